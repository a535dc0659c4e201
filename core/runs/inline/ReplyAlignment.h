#pragma once

#include "core/model/Remarks.h"
#include "core/runs/matching/TaggedReply.h"
#include "core/text/Alignment.h"

namespace spanbench {

/// The whole of an untagged reply laid against its source.
class ReplyAlignment {
public:
    /// How much of each the other accounts for, in folded units.
    struct Coverage {
        int source = 0;
        int equal = 0;
        int stretch = 0;     // of the reply, from its first aligned unit to its last
        int talk = 0;        // of the reply, outside that stretch
        int missingHead = 0; // of the source
        int missingTail = 0;
    };

    ReplyAlignment(const Text& source, const FoldedText& foldedSource, const TaggedReply& reply,
                   const Progress& progress);

    const Coverage& coverage() const { return m_coverage; }
    /// The part of the reply that is the document, from its first aligned word to its last.
    Range copy() const;
    /// What the model put into its copy, or beside it on the same lines, in whole words.
    std::vector<Range> additions() const;
    /// Whether every unit of this part of the reply is the source's own.
    bool isCopied(Range inReply) const;
    /// Whether this part of the reply holds all that was aligned.
    bool enclosesAll(Range inReply) const;
    /// Where a part of the reply lies in the source, or why it lies nowhere.
    std::variant<Range, DroppedSpan> place(Range inReply) const;

private:
    void align(const Progress& progress);
    bool alignWithoutEcho(const std::vector<bool>& cohesive, const Progress& progress);
    void measure();
    bool isEqual(int unit) const;
    Range unitsOf(Range inReply) const { return {m_copy.unitAt(inReply.start), m_copy.unitAt(inReply.end)}; }
    Range wholeWordsOf(Range units) const;
    Range widenedToWords(Range units, Range inSource) const;

    const Text& m_source;
    const FoldedText& m_foldedSource;
    const TaggedReply& m_reply;
    FoldedText m_copy;
    std::vector<int> m_places;
    std::vector<Range> m_echoes;
    Range m_stretch;
    Coverage m_coverage;
};

} // namespace spanbench
