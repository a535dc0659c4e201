#include "core/runs/agents/Correct.h"

#include "core/llm/ServerErrors.h"
#include "core/runs/agents/AgentPrompts.h"
#include "core/runs/agents/Consolidate.h"
#include "core/runs/agents/Verify.h"
#include "core/runs/matching/Quotes.h"

namespace spanbench {

Findings applyCorrection(const Json& answer, std::span<Entity* const> batch, const RunPlan& plan, const Text& text,
                         const Ontology& ontology)
{
    Findings findings = noteUnknownIds(answer, {"corrections", "rebuttals"}, batch);
    const auto reasonOf = [](const Json& item) { return excerpt(stringOf(member(item, "reason")), 300); };
    const auto remove = [&](Entity& entity, const QString& reason) {
        if (!entity.candidate)
            findings.notes.push_back(
                {entity.span.range(),
                 tr("The corrector removed %1. %2").arg(describeEntity(entity.span, text, ontology), reason)});
        entity.span.label = noLabel;
        entity.flags.clear();
    };
    for (const Json& item : member(answer, "corrections")) {
        Entity* entity = entityOf(item, batch);
        if (!entity || entity->flags.empty())
            continue;
        if (mentions(stringOf(member(item, "action")), "remove|delete|drop")) {
            remove(*entity, reasonOf(item));
            continue;
        }
        const Span old = entity->span;
        const Range window = correctionWindow(plan, text, old.range());
        const Range place{old.start - window.start, old.end - window.start};
        Quote quote{stringOf(member(item, "text_span")), stringOf(member(item, "type")), place.start, old.confidence};
        quote.text = quote.text.isEmpty() ? text.slice(old.range()) : quote.text;
        quote.label = quote.label.isEmpty() ? ontology.label(old.label).name : quote.label;
        Remarks remarks;
        const auto placed =
            placeEachQuote(Text(text.slice(window)), place, {quote}, ontology, remarks, Progress()).front();
        if (!placed) {
            entity->tell(Stage::Correct, tr("“%1” as %2 could not be used. %3")
                                             .arg(excerpt(quote.text), quote.label, remarks.dropped.value(0).reason));
            continue;
        }
        entity->span = {placed->start + window.start, placed->end + window.start, placed->label, old.confidence};
        const bool same = entity->span == old;
        entity->tell(Stage::Correct, (entity->candidate ? tr("Added.")
                                      : same            ? tr("Upheld.")
                                             : tr("Changed from %1.").arg(describeEntity(old, text, ontology))) +
                                         u' ' + reasonOf(item));
        entity->checked = same && !entity->candidate;
        entity->candidate = false;
        entity->upheld = true;
        entity->flags.clear();
    }
    for (const Json& item : member(answer, "rebuttals")) {
        Entity* entity = entityOf(item, batch);
        if (!entity || entity->flags.empty())
            continue;
        if (entity->candidate)
            remove(*entity, {});
        entity->tell(Stage::Correct, tr("The flag was rebutted. %1").arg(reasonOf(item)));
        entity->upheld = true;
        entity->flags.clear();
    }
    return findings;
}

} // namespace spanbench
