#include "core/formats/read/OffsetUnits.h"
#include "core/formats/read/Readers.h"
#include "core/formats/read/Rows.h"

#include <algorithm>
#include <map>

namespace spanbench {

namespace {

/// In the old shape, each span names its user.
void addByUser(const Record& whole, ReadContext& context, std::vector<Record>& records)
{
    std::map<QString, Record> byUser;
    for (RecordSpan span : whole.spans) {
        Json extra = parseJson('{' + span.extra + '}');
        const QString user = scalarOf(member(extra, "user"));
        Record& own = byUser.try_emplace(user, whole).first->second;
        if (own.spans.size() == whole.spans.size() && !own.sameDocument)
            own.spans.clear();
        own.sameDocument = true;
        if (!user.isEmpty()) {
            own.part = tr("user %1").arg(user);
            own.role = Role::Annotator;
            span.extra.clear();
        }
        if (span.start == -1 && span.end == -1)
            context.note(tr("Entries with the offsets -1, -1 were read as “no spans”: %1."), whole.line);
        else
            own.spans.push_back(std::move(span));
    }
    if (byUser.empty())
        records.push_back(whole);
    for (auto& [user, own] : byUser) {
        own.sameDocument = user != byUser.begin()->first;
        records.push_back(std::move(own));
    }
}

} // namespace

void readDoccano(ReadContext& context)
{
    const std::vector<SourceFile>& files = context.source().files();
    // Files named for splits are parts of one layer, not people.
    const bool members = files.size() > 1 && std::ranges::all_of(files, [](const SourceFile& file) {
                             return splitInName(file.name).empty();
                         });
    std::vector<Record> all;
    std::vector<Record> idle;
    for (const SourceFile& file : files) {
        if (files.size() > 1 && !file.suffix().contains(u"json"))
            continue;
        std::vector<Record> records;
        RowMapper mapper(context);
        std::optional<OffsetUnit> unit = context.options().offsets;
        forEachJsonRow(context, file, [&](Json& row, qint64 line) {
            // Doccano hands our mark back with whatever its users have added, so only a file that it did not write is
            // believed.
            if (!unit && member(row, "offset_unit") == "code-points" && !row.contains("comments"))
                unit = OffsetUnit::CodePoints;
            row.erase("offset_unit");
            if (!member(row, "comments").empty())
                context.note(tr("Comments are kept as an unknown key: %1."), line, std::ssize(row["comments"]));
            for (const char* key : {"comments", "relations"}) {
                if (member(row, key).empty())
                    row.erase(key);
            }
            Record record = mapper.map(std::move(row), line);
            record.file = files.size() > 1 ? file.name : QString();
            record.split = record.split.empty() ? splitInName(file.name) : record.split;
            if (members) {
                record.part = file.stem();
                record.role = Role::Annotator;
            }
            addByUser(record, context, records);
        });
        if (members && std::ranges::all_of(
                           records, [](const Record& record) { return record.spans.empty() && record.isValid(); })) {
            context.note(tr("“%1” marked nothing, and gets no layer.").arg(file.stem()));
            idle = records.size() > idle.size() ? records : idle;
            continue;
        }
        convertOffsets(records, unit, context, files.size() > 1 ? file.name : QString());
        std::ranges::move(records, std::back_inserter(all));
    }
    for (Record& record : idle)
        record.annotation.state = State::Untouched;
    giveAll(context, all.empty() ? idle : all);
}

} // namespace spanbench
