#include "core/runs/inline/StrayMarks.h"

#include "core/runs/matching/Framing.h"

#include <QRegularExpression>

namespace spanbench {
namespace {

/// The label that stands between signs somewhere in `text`, or in capitals, or with a prefix such as B-.
std::optional<LabelId> labelAmongSigns(const QString& text, const LabelResolver& labels)
{
    static const QRegularExpression signs(uR"([^\p{L}\p{M}\p{N} _-]+| - |(?<![\p{L}\p{N}])[BS]-)"_s);
    const QStringList pieces = text.split(signs);
    const bool plainWords = pieces.size() == 1 && !text.contains(u'_') && text != text.toUpper();
    for (const QString& piece : plainWords ? QStringList() : pieces) {
        if (const auto label = labels.resolve(piece.trimmed()))
            return label;
    }
    return std::nullopt;
}

QString leadingUpTo(const Text& text, Range addition)
{
    constexpr int shownBefore = 30;
    return excerpt(text.slice({std::max(0, addition.start - shownBefore), addition.end}), 200);
}

QList<DroppedSpan> signedWords(const Text& text, const std::vector<Range>& additions, const ReplyAlignment& alignment)
{
    static const QRegularExpression marker(uR"(^[\s*`@#=_~^|\[\]{}<>【】⟦⟧]+$)"_s);
    static const QRegularExpression bracketedWord(uR"(^[(（\[{]([\p{L}_-]+)[)）\]}]$)"_s);
    QList<DroppedSpan> dropped;
    std::optional<int> start;
    for (const Range addition : additions) {
        if (addition.overlaps(alignment.copy()) && text.slice(addition).contains(bracketedWord))
            dropped.append({leadingUpTo(text, addition), {}, tr("The label is not in the ontology.")});
        if (!text.slice(addition).contains(marker))
            continue;
        if (!start) {
            start = addition.end;
            continue;
        }
        if (const Range words{*start, addition.start}; !alignment.enclosesAll(words))
            dropped.append({excerpt(text.slice(words), 200), {}, tr("It has no label.")});
        start.reset();
    }
    return dropped;
}

} // namespace

QList<DroppedSpan> strayMarks(const TaggedReply& reply, const ReplyAlignment& alignment, const Ontology& ontology)
{
    const Text& text = reply.text;
    const LabelResolver labels(ontology);
    const std::vector<Range> additions = alignment.additions();
    QList<DroppedSpan> dropped;
    for (const Range addition : additions) {
        const QString added = text.slice(addition);
        const auto label = labelAmongSigns(added, labels);
        // Beside the copy, more words than the label's are talk.
        if (!label ||
            (!addition.overlaps(alignment.copy()) && wordCount(added) > wordCount(ontology.label(*label).name) + 1))
            continue;
        dropped.append({leadingUpTo(text, addition), ontology.label(*label).name,
                        tr("It is marked in a way that does not show its edges.")});
    }
    return dropped.isEmpty() && reply.marks.empty() ? signedWords(text, additions, alignment) : dropped;
}

bool listsLabels(const QString& talk, const Ontology& ontology)
{
    return labelAmongSigns(talk, LabelResolver(ontology)).has_value();
}

} // namespace spanbench
