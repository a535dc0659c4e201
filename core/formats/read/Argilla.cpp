#include "core/formats/read/Readers.h"
#include "core/formats/read/RowMapper.h"

#include <map>

namespace spanbench {

namespace {

/// A flat record, as on the Hugging Face Hub, has keys such as "ner.responses" and "ner.suggestion" beside its fields.
Json asNested(const Json& record)
{
    if (member(record, "fields").is_object())
        return record;
    Json nested = {{"id", member(record, "id")}};
    for (const auto& [key, value] : record.items()) {
        if (key.ends_with(".responses") && value.is_array()) {
            const Json& users = member(record, (key + ".users").c_str());
            const Json& states = member(record, (key + ".status").c_str());
            const auto at = [](const Json& list, size_t i) {
                return list.is_array() && i < list.size() ? list[i] : Json();
            };
            for (size_t i = 0; i < value.size(); ++i)
                nested["responses"][key].push_back(
                    {{"value", value[i]}, {"user_id", at(users, i)}, {"status", at(states, i)}});
        } else if (key.ends_with(".suggestion") && !value.is_null()) {
            nested["suggestions"][key] = {{"value", value}, {"agent", member(record, (key + ".agent").c_str())}};
        } else if (key.find(".responses") == std::string::npos && key.find(".suggestion") == std::string::npos &&
                   key != "status" && key != "_server_id") {
            nested["fields"][key] = value;
        }
    }
    return nested;
}

} // namespace

void readArgilla(ReadContext& context, const SourceFile& file)
{
    std::vector<Record> records;
    RowMapper mapper(context, [&](Record& record) { records.push_back(std::move(record)); });
    forEachJsonRow(context, file, [&](const Json& given, qint64 line) {
        const Json item = asNested(given);
        // Responses and suggestions are keyed by question. Of those, the span questions are read.
        std::map<std::pair<Role, QString>, Json> layers;
        const auto add = [&](const Json& answer, Role role, const QString& part) {
            const Json& value = member(answer, "value");
            if (member(answer, "status") == "discarded")
                return context.note(tr("Skipped annotations were not imported: %1."), line);
            if (!value.is_array() || (!value.empty() && !looksLikeSpans(value)))
                return context.note(tr("Answers to other questions than those for spans were not imported: %1."), line);
            Json& spans = layers.try_emplace({role, part}, Json::array()).first->second;
            spans.insert(spans.end(), value.begin(), value.end());
        };
        for (const Json& answers : member(item, "responses")) {
            for (const Json& answer : answers)
                add(answer, Role::Annotator, tr("user %1").arg(scalarOf(member(answer, "user_id"))).trimmed());
        }
        for (const Json& answer : member(item, "suggestions"))
            add(answer, Role::Model, tr("prediction %1").arg(scalarOf(member(answer, "agent"))).trimmed());

        Json row = asRow(member(item, "fields"));
        row["id"] = member(item, "id");
        if (layers.empty())
            mapper.add(row, line);
        for (const auto& [layer, spans] : layers) {
            row["annotations"] = spans;
            Record& record = mapper.add(row, line);
            record.sameDocument = layer != layers.begin()->first;
            std::tie(record.role, record.part) = layer;
        }
    });
    mapper.flush();
    giveAll(context, records);
}

} // namespace spanbench
