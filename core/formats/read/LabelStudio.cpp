#include "core/formats/read/Readers.h"
#include "core/formats/read/RowKeys.h"
#include "core/formats/read/RowMapper.h"

#include <QRegularExpression>
#include <QSet>

namespace spanbench {

namespace {

Json spansOfResult(const Json& result, ReadContext& context, qint64 line)
{
    Json spans = Json::array();
    for (const Json& item : result) {
        Json value = member(item, "value");
        if (member(value, "labels").is_array() && value.contains("start")) {
            if (member(item, "score").is_number())
                value["score"] = item["score"];
            spans.push_back(value);
        } else if (member(value, "choices").is_array() && !value.contains("start")) {
            spans.insert(spans.end(), value["choices"].begin(), value["choices"].end());
        } else {
            context.note(tr("Results of the type “%2” were not imported: %1.")
                             .replace(u"%2"_s, excerpt(stringOf(member(item, "type")))),
                         line);
        }
    }
    return spans;
}

/// A row of JSON-MIN or CSV is one person's work on one task. Its spans stand under the names of the project's
/// controls.
void addFlatRow(Json row, qint64 line, RowMapper& mapper)
{
    const Json annotator = member(row, "annotator");
    const QString person = annotator.is_object() ? stringOf(member(annotator, "email")) : scalarOf(annotator);
    if (!person.isEmpty() && !hasKeyForSpans(row)) {
        Json spans = Json::array();
        for (auto item = row.begin(); item != row.end();) {
            const Json list = looksLikeSpans(*item) ? structureInCell(*item) : Json();
            std::ranges::copy(list, std::back_inserter(spans));
            item = list.is_null() ? std::next(item) : row.erase(item);
        }
        row["annotations"] = spans;
    }
    if (annotator == Json("")) {
        row.erase("label");
        row.erase("labels");
    }
    Record& record = mapper.add(std::move(row), line);
    if (!person.isEmpty()) {
        record.part = person.contains(u'@') ? person : tr("annotator %1").arg(person);
        record.role = Role::Annotator;
    }
}

/// Label Studio keeps an uploaded file apart, and exports only where it is.
void refuseAddress(Record& record)
{
    static const QRegularExpression address(
        uR"(\A(/data/(upload|local-files)/|upload/\d+/|(s3|gs|azure-blob)://|https?://\S+\.txt(\?|\z))\S*\z)"_s);
    if (!record.text || record.text->size() > 2000 || !fromUtf8(*record.text).contains(address))
        return;
    record.readable = false;
    record.problems.clear();
    record.reject(tr("The text is only the address of a file: %1").arg(excerpt(fromUtf8(*record.text), 120)),
                  tr("Put that file's contents in its place."));
}

} // namespace

void readLabelStudio(ReadContext& context, const SourceFile& file)
{
    std::vector<Record> records;
    RowMapper mapper(context, [&](Record& record) {
        refuseAddress(record);
        records.push_back(std::move(record));
    });
    forEachRow(context, file, [&](const Json& task, qint64 line) {
        if (!member(task, "data").is_object())
            return addFlatRow(task, line, mapper);
        Json row = asRow(member(task, "data"));
        // A project may call its one field anything, and an uploaded text is under "$undefined$".
        if (row.size() == 1 && row.front().is_string() &&
            !hasOneOf(row, rowKeys::text + QByteArrayList{"image", "audio", "video"}) &&
            !context.options().fields.contains(u"text"_s))
            row = {{"text", row.front()}};
        if (!row.contains("doc_id") && !row.contains("id"))
            row["id"] = member(task, "id");
        QSet<QString> seen;
        const auto add = [&](const Json& result, const QString& part, Role role) {
            row["annotations"] = result.is_null() ? Json() : spansOfResult(result, context, line);
            Record& record = mapper.add(row, line);
            record.sameDocument = !seen.isEmpty();
            record.part = seen.contains(part) ? u"%1 (%2)"_s.arg(part).arg(seen.size() + 1) : part;
            record.role = result.is_null() ? std::nullopt : std::optional(role);
            seen << record.part;
        };
        for (const Json& each : member(task, task.contains("completions") ? "completions" : "annotations")) {
            const Json& author = member(each, "completed_by");
            if (member(each, "was_cancelled") == true)
                context.note(tr("Skipped annotations were not imported: %1."), line);
            else
                add(member(each, "result"),
                    author.is_object() ? stringOf(member(author, "email"))
                                       : tr("annotator %1").arg(scalarOf(author)).trimmed(),
                    Role::Annotator);
        }
        for (const Json& each : member(task, "predictions")) {
            if (each.is_object())
                add(member(each, "result"), tr("prediction %1").arg(scalarOf(member(each, "model_version"))).trimmed(),
                    Role::Model);
            else
                context.note(tr("Predictions of which the file has only the number were not imported: %1."), line);
        }
        if (!member(task, "drafts").empty())
            context.note(tr("Drafts were not imported: %1."), line, std::ssize(member(task, "drafts")));
        if (seen.isEmpty())
            add({}, {}, Role::Gold);
    });
    mapper.flush();
    giveAll(context, records);
}

} // namespace spanbench
