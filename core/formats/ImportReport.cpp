#include "core/formats/ImportReport.h"

namespace spanbench {

void ImportReport::countReply(const Annotation& annotation)
{
    failedReplies += annotation.state == State::Failed;
    partialReplies += annotation.state == State::Partial;
    droppedSpans += annotation.droppedCount;
}

std::optional<Problem> ImportReport::noteOnReplies() const
{
    if (failedReplies + partialReplies + droppedSpans == 0)
        return std::nullopt;
    return Problem{Problem::Note, 0,
                   tr("Replies that failed: %1. Partial ones: %2. Spans dropped from replies: %3.")
                       .arg(grouped(failedReplies), grouped(partialReplies), grouped(droppedSpans)),
                   tr("Compare shows the reasons, and unified JSONL has them under “error” and “dropped”.")};
}

QString ImportReport::summary() const
{
    QStringList facts{tr("%Ln record(s)", nullptr, records), tr("%1 annotated").arg(grouped(annotated)),
                      tr("%Ln span(s)", nullptr, spans)};
    if (layers.size() > 1)
        facts << tr("%1 layers").arg(layers.size());
    if (unchanged > 0)
        facts << tr("%1 known already").arg(grouped(unchanged));
    if (invalid > 0)
        facts << tr("%1 bad").arg(grouped(invalid));
    return facts.join(u", "_s);
}

} // namespace spanbench
