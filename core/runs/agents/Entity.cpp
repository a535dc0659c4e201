#include "core/runs/agents/Entity.h"

#include "core/base/Json.h"
#include "core/runs/method/Passage.h"

#include <algorithm>

namespace spanbench {

namespace {

QByteArray storyMember(const Entity& entity)
{
    Json story = Json::array();
    for (const auto& [stage, note] : entity.story)
        story.push_back({{"stage", stageName(stage)}, {"note", note}});
    return "\"story\": " + QByteArray::fromStdString(dumpJson(story));
}

} // namespace

QString stageName(Stage stage)
{
    return std::array{u"extract"_s, u"consolidate"_s, u"verify"_s, u"correct"_s}.at(size_t(stage));
}

std::vector<Annotation> annotationsOf(const Findings& findings, const Passage& passage, bool withoutFlagged)
{
    const std::vector<Range>& records = passage.records();
    std::vector<Annotation> annotations(records.size(), {State::Finished});
    std::vector<Remarks> remarks(records.size());
    std::vector<int> unread(records.size());
    const auto forRecords = [&](Range place, const auto& visit) {
        for (auto record = std::ranges::upper_bound(records, place.start, {}, &Range::end);
             record != records.end() && record->start < place.end; ++record)
            visit(size_t(record - records.begin()),
                  Range{std::max(place.start, record->start), std::min(place.end, record->end)});
    };
    for (const Entity& entity : findings.entities) {
        if (entity.candidate || (withoutFlagged && !entity.flags.empty()))
            continue;
        forRecords(entity.span.range(), [&](size_t i, Range part) {
            part = part == entity.span.range() ? part : passage.text().trimmed(part);
            if (!part.isEmpty())
                annotations[i].spans.push_back({part.start - records[i].start, part.end - records[i].start,
                                                entity.span.label, entity.span.confidence, storyMember(entity)});
        });
    }
    for (const Findings::Note& note : findings.notes) {
        forRecords(note.place, [&](size_t i, Range) {
            if (note.failure)
                remarks[i].error = note.text;
            else
                remarks[i].repairs << note.text;
        });
    }
    for (const auto& entry : findings.dropped) {
        bool told = false;
        forRecords(entry.second.nearMatch.value_or(entry.first), [&](size_t i, Range part) {
            if (std::exchange(told, true))
                return;
            remarks[i].dropped << entry.second;
            if (auto& near = remarks[i].dropped.last().nearMatch)
                near = {part.start - records[i].start, part.end - records[i].start};
        });
    }
    for (const Range chunk : findings.unread)
        forRecords(chunk, [&](size_t i, Range part) { unread[i] += part.length(); });
    for (size_t i = 0; i < records.size(); ++i) {
        Annotation& annotation = annotations[i];
        normalize(annotation.spans);
        if (!remarks[i].error.isEmpty())
            annotation.state =
                unread[i] == records[i].length() && annotation.spans.empty() ? State::Failed : State::Partial;
        else
            annotation.fidelity = remarks[i].dropped.isEmpty() ? Fidelity::Verbatim : Fidelity::Repaired;
        remarks[i].storeIn(annotation);
    }
    return annotations;
}

QStringList storyOf(const Span& span)
{
    QStringList lines;
    const Json extra = parseJson(viewOf('{' + span.extra + '}'));
    for (const Json& step : member(extra, "story"))
        lines << u"%1: %2"_s.arg(stringOf(member(step, "stage")), stringOf(member(step, "note")));
    if (span.confidence)
        lines << tr("confidence: %1").arg(*span.confidence, 0, 'f', 2);
    return lines;
}

} // namespace spanbench
