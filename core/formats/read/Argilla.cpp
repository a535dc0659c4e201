#include "core/formats/read/Readers.h"
#include "core/formats/read/RowMapper.h"

#include <map>

namespace spanbench {

void readArgilla(ReadContext& context, const SourceFile& file)
{
    std::vector<Record> records;
    RowMapper mapper(context, [&](Record& record) { records.push_back(std::move(record)); });
    forEachJsonRow(context, file, [&](const Json& item, qint64 line) {
        // Responses and suggestions are keyed by question. Of those, the span questions are read.
        std::map<std::pair<Role, QString>, Json> layers;
        const auto add = [&](const Json& answer, Role role, const QString& part) {
            const Json& value = member(answer, "value");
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
