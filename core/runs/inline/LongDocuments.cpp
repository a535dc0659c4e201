#include "core/runs/inline/LongDocuments.h"

#include "core/model/Remarks.h"
#include "core/runs/method/Passage.h"
#include "core/store/Documents.h"

namespace spanbench {

namespace {

bool cutsDocuments(const RunSettings& settings, Structure structure)
{
    return settings.cutAt > 0 && settings.preset != ssaPreset && structure != Structure::WholeDocument;
}

} // namespace

std::vector<Range> partsToSend(const Text& text, const RunSettings& settings, Structure structure)
{
    std::vector<Range> parts;
    if (cutsDocuments(settings, structure) && text.length() > settings.cutAt) {
        // A chunk may be a quarter longer than is asked for.
        for (const Chunk& chunk : Passage({{.text = text}}).chunks(settings.cutAt / 5 * 4, 0))
            parts.push_back(chunk.own);
    }
    return parts.size() < 2 ? std::vector{text.whole()} : parts;
}

QString stageOf(const std::vector<Range>& parts, size_t part)
{
    return parts.size() == 1 ? QString() : u"part %1"_s.arg(part + 1);
}

Annotation joinParts(const std::vector<Range>& parts, const std::vector<Annotation>& annotations)
{
    if (parts.size() == 1)
        return annotations.front();
    Annotation whole{annotations.front().state};
    Remarks all;
    for (size_t i = 0; i < parts.size(); ++i) {
        const Annotation& part = annotations[i];
        const int start = parts[i].start;
        whole.state = whole.state == part.state ? whole.state : State::Partial;
        whole.fidelity = std::max(whole.fidelity, part.fidelity);
        for (Span span : part.spans) {
            span.start += start;
            span.end += start;
            whole.spans.push_back(std::move(span));
        }
        const Remarks remarks = Remarks::of(part);
        const auto placed = [&](const QString& remark) {
            return tr("Part %1: %2").arg(QString::number(i + 1), remark);
        };
        if (all.error.isEmpty() && !remarks.error.isEmpty())
            all.error = placed(remarks.error);
        std::ranges::transform(remarks.repairs, std::back_inserter(all.repairs), placed);
        for (DroppedSpan dropped : remarks.dropped) {
            if (auto& match = dropped.nearMatch)
                match = {match->start + start, match->end + start};
            all.dropped << dropped;
        }
    }
    all.storeIn(whole);
    return whole;
}

void planParts(Database& db, RunPlan& plan, Structure structure)
{
    const bool cuts = cutsDocuments(plan.settings, structure);
    const int limit = cuts ? plan.settings.cutAt : RunSettings::defaultCut;
    std::vector<DocumentIndex> documents;
    std::ranges::set_intersection(store::documentsLongerThan(db, plan.dataset, limit), plan.documents,
                                  std::back_inserter(documents));
    if (documents.empty())
        return;
    for (const DocumentIndex index : documents)
        plan.chunkCount +=
            std::ssize(partsToSend(store::document(db, plan.dataset, index).text, plan.settings, structure)) - 1;
    const QString warning = cuts ? tr("Over %1 characters long, and so sent in parts: %2.")
                            : plan.settings.preset == ssaPreset
                                ? tr("Over %1 characters long, and sent whole, since the SSA preset forbids cutting: "
                                     "%2. Replies may be cut short.")
                                : tr("Over %1 characters long, and sent whole: %2. Replies may be cut short.");
    plan.warnings << warning.arg(grouped(limit), countedDocuments(std::ssize(documents)));
}

} // namespace spanbench
