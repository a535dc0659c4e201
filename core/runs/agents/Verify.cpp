#include "core/runs/agents/Verify.h"

#include "core/llm/ServerErrors.h"
#include "core/runs/matching/Dictionary.h"
#include "core/runs/matching/Framing.h"
#include "core/runs/matching/LooseJson.h"
#include "core/runs/matching/TaggedReply.h"
#include "core/runs/method/Passage.h"
#include "core/text/Boundaries.h"

#include <algorithm>

namespace spanbench {

namespace {

void raiseFlag(Entity& entity, Flag flag)
{
    if (std::ranges::count(entity.flags, flag.issue, &Flag::issue) > 0)
        return;
    entity.tell(Stage::Verify, tr("Flagged (%1). %2").arg(flag.issue, flag.description));
    entity.flags.push_back(std::move(flag));
}

} // namespace

void checkInCode(Findings& findings, const Passage& passage, const SpanList& declined, const Ontology& ontology)
{
    if (ontology.structure == Structure::WholeDocument)
        return;
    const Text& text = passage.text();
    QHash<QString, std::map<LabelId, int>> labelsOfName;
    std::vector<bool> covered(text.length());
    SpanList marked;
    for (const Entity& entity : findings.entities) {
        std::fill(covered.begin() + entity.span.start, covered.begin() + entity.span.end, true);
        if (entity.candidate)
            continue;
        ++labelsOfName[text.slice(entity.span.range())][entity.span.label];
        marked.push_back(entity.span);
    }
    // The descriptions go into prompts, so they are not translated.
    for (Entity& entity : findings.entities) {
        const Span& span = entity.span;
        if (entity.candidate || entity.upheld)
            continue;
        const auto record = std::ranges::upper_bound(passage.records(), span.start, {}, &Range::end);
        if (splitsWord(text, span.start) || splitsWord(text, span.end) || span.end > record->end)
            raiseFlag(entity, {u"offsets"_s, u"An edge lies inside a word, or it reaches into the next line."_s});
        const auto& counts = labelsOfName[text.slice(span.range())];
        for (const auto& [label, count] : counts) {
            if (label != span.label && count >= counts.at(span.label))
                raiseFlag(entity, {u"two_labels"_s, u"Elsewhere the same text is %1."_s.arg(ontology.label(label).name),
                                   ontology.label(label).name});
        }
    }
    Dictionary names;
    names.learn(text, marked);
    for (const Span& span : names.tag(text)) {
        const bool free = std::none_of(covered.begin() + span.start, covered.begin() + span.end, std::identity());
        if (!free || !labelsOfName.contains(text.slice(span.range())) || !overlapping(declined, span.range()).empty())
            continue;
        raiseFlag(findings.entities.emplace_back(Entity{.span = span, .candidate = true, .checked = true}),
                  {u"unmarked"_s, u"Elsewhere the same text is marked as %1."_s.arg(ontology.label(span.label).name)});
    }
}

Json wholeAnswer(const ChatReply& reply, std::initializer_list<const char*> keys, const Ontology& ontology)
{
    if (const QString lack = reply.lackOfText(); !lack.isEmpty())
        throw Error(Error::External, lack);
    const QString answer = withoutThinking(reply.text, {}, ontology);
    const std::string bytes = answer.toStdString();
    LooseJson found;
    forEachJson(bytes, [&](const LooseJson& each) {
        if (std::ranges::any_of(keys, [&](const char* key) { return member(each.value, key).is_array(); }))
            found = each;
        return found.value.is_null();
    });
    if (found.cutShort || (found.value.is_null() && reply.outcome == Outcome::CutShort))
        throw Error(Error::External, tr("The reply was cut short."));
    const bool empty = std::ranges::all_of(keys, [&](const char* key) { return member(found.value, key).empty(); });
    if (const QString failure = failureIn(found.value); empty && !failure.isEmpty())
        throw Error(Error::External, tr("The reply reports a failure: “%1”").arg(failure));
    if (found.value.is_null() ||
        (empty && !isGivenAsAnswer(fromUtf8(bytes.substr(0, found.start)), fromUtf8(bytes.substr(found.end)))))
        throw Error(Error::External,
                    tr("The reply is not the JSON that was asked for: “%1”").arg(excerpt(answer, 100)));
    return found.value;
}

Entity* entityOf(const Json& item, std::span<Entity* const> batch)
{
    const Json& id = member(item, "entity_id");
    const qint64 number =
        id.is_string() ? stringOf(id).removeIf([](QChar c) { return !c.isDigit(); }).toLongLong() : integerOf(id);
    return number >= 1 && number <= std::ssize(batch) ? batch[number - 1] : nullptr;
}

Findings noteUnknownIds(const Json& answer, std::initializer_list<const char*> keys, std::span<Entity* const> batch)
{
    qint64 unknown = 0;
    for (const char* key : keys)
        unknown += std::ranges::count_if(member(answer, key), [&](const Json& item) { return !entityOf(item, batch); });
    if (unknown == 0)
        return {};
    return {.notes = {{batch.front()->span.range(),
                       tr("Findings or corrections that name no entity were passed over: %1.").arg(grouped(unknown))}}};
}

Findings applyVerification(const Json& answer, std::span<Entity* const> batch)
{
    for (const Json& finding : member(answer, "detailed_findings")) {
        const auto field = [&](const char* key) {
            const Json& value = member(finding, key);
            return excerpt(value.is_structured() ? fromUtf8(dumpJson(value)) : stringOf(value), 300);
        };
        Entity* entity = entityOf(finding, batch);
        if (entity && !mentions(field("issue_type"), "^(none|ok|correct|valid)$"))
            raiseFlag(*entity, {field("issue_type"), field("description"), field("suggested_fix")});
    }
    for (Entity* entity : batch) {
        entity->checked = true;
        if (entity->flags.empty())
            entity->tell(Stage::Verify, tr("Passed."));
    }
    return noteUnknownIds(answer, {"detailed_findings"}, batch);
}

} // namespace spanbench
