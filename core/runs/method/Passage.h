#pragma once

#include "core/model/Dataset.h"

namespace spanbench {

class Database;

/// What one extraction reads: its own stretch, within a window that adds the context.
struct Chunk {
    Range own;
    Range window;
    /// Its end was forced in the middle of a sentence, so it may cut an entity.
    bool cutsSentence = false;
};

/// Records of one group as one text, with a line end between them.
class Passage {
public:
    /// If `wanted` is given, it holds the indexes of those that are to be annotated, in order. The others are only
    /// read.
    explicit Passage(const std::vector<Document>& documents, const std::vector<DocumentIndex>& wanted = {});

    const Text& text() const { return m_text; }
    /// Where each record stands in the text.
    const std::vector<Range>& records() const { return m_records; }
    /// Whether a record that is to be annotated overlaps it.
    bool isWanted(Range range) const;

    /// Chunks of about `length`, cut at the nearest sentence end, else between words. Each has some wanted text.
    std::vector<Chunk> chunks(int length, int context) const;
    /// Without their white space.
    std::vector<Range> sentencesIn(Range range) const;

private:
    Text m_text;
    std::vector<Range> m_records;
    std::vector<Range> m_wanted;
};

/// Divides documents into runs of neighbours that share a group. Each run takes in further neighbours of its group and
/// split, for about `reach` characters on each side, so that a sampled document is read in its context. Labels for
/// whole documents keep each apart.
std::vector<Range> passagesOf(Database& db, DatasetId dataset, const std::vector<DocumentIndex>& documents, int reach);

} // namespace spanbench
