#include "core/formats/read/OffsetUnits.h"
#include "core/formats/read/Readers.h"
#include "core/formats/read/RowMapper.h"

#include <QSet>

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
        own.emptyOnPurpose = span.start == -1 && span.end == -1;
        if (own.emptyOnPurpose)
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

bool isFinishedEmpty(const Record& record)
{
    return record.spans.empty() && !record.emptyOnPurpose && record.annotation.state == State::Finished &&
           record.isValid();
}

std::string_view textOf(const Record& record)
{
    return record.text ? std::string_view(*record.text) : std::string_view();
}

/// Doccano writes every document for every member, opened or not. Signs of unopened ones are spans that others have
/// there, and a long run of empty documents at the end.
void warnOfUnopened(const std::vector<Record>& records, ReadContext& context)
{
    struct Counts {
        qint64 all = 0;
        qint64 empty = 0;
        qint64 markedByOthers = 0;
        qint64 emptyAtEnd = 0;
    };
    QHash<std::string_view, QString> markedBy;
    for (const Record& record : records) {
        if (!record.spans.empty())
            markedBy.insert(textOf(record), record.part);
    }
    std::map<QString, Counts> members;
    for (const Record& record : records) {
        Counts& counts = members[record.part];
        const bool empty = isFinishedEmpty(record);
        ++counts.all;
        counts.empty += empty;
        counts.markedByOthers += empty && markedBy.value(textOf(record), record.part) != record.part;
        counts.emptyAtEnd = empty ? counts.emptyAtEnd + 1 : 0;
    }
    for (const auto& [name, counts] : members) {
        if (counts.markedByOthers == 0 && (counts.emptyAtEnd < 3 || counts.emptyAtEnd * 5 < counts.all))
            continue;
        const QString whose =
            name.isEmpty() ? tr("Documents without spans: %1 of %2.").arg(grouped(counts.empty), grouped(counts.all))
                           : tr("Documents in which “%1” has no spans: %2 of %3.")
                                 .arg(name, grouped(counts.empty), grouped(counts.all));
        context.warn(whose + u' ' + tr("They count as finished, but may never have been opened: Doccano does not say."),
                     tr("If so, choose “Empty means not annotated” (--empty-unannotated)."));
    }
}

void leaveEmptyUnannotated(std::vector<Record>& records, ReadContext& context)
{
    qint64 count = 0;
    for (Record& record : records) {
        if (!isFinishedEmpty(record))
            continue;
        record.annotation.state = State::Untouched;
        ++count;
    }
    if (count > 0)
        context.warn(tr("Records without spans that count as not annotated: %1.").arg(grouped(count)));
}

void noteDocumentsOfIdleOnly(const std::vector<Record>& idle, const std::vector<Record>& others, ReadContext& context)
{
    QSet<std::string_view> texts;
    for (const Record& record : idle)
        texts << textOf(record);
    for (const Record& record : others)
        texts.remove(textOf(record));
    if (!texts.isEmpty())
        context.warn(
            tr("Documents left out because only a member who marked nothing has them: %1.").arg(grouped(texts.size())));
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
        RowMapper mapper(context, [&](const Record& record) { addByUser(record, context, records); });
        mapper.offsets().leaveCharactersOpen();
        std::optional<OffsetUnit> unit = context.options().offsets;
        forEachJsonRow(context, file, [&](Json& row, qint64 line) {
            // Doccano hands our mark back with whatever its users have added, so only a file that it did not write is
            // believed.
            if (!unit && member(row, "offset_unit") == "code-points" && !row.contains("comments"))
                unit = OffsetUnit::CodePoints;
            const bool ours = row.erase("offset_unit") > 0;
            // Doccano wants the same keys in every row, so our files have them even where they say nothing.
            if (ours && takeAny(row, {"annotated"}) == false && member(row, "label").empty())
                row.erase("label");
            for (const char* key : {"start_time", "end_time"}) {
                if (ours && member(row, key) == Json(""))
                    row.erase(key);
            }
            if (!member(row, "comments").empty())
                context.note(tr("Comments are kept as an unknown key: %1."), line, std::ssize(row["comments"]));
            for (const char* key : {"comments", "relations"}) {
                if (member(row, key).empty())
                    row.erase(key);
            }
            Record& record = mapper.add(std::move(row), line);
            record.file = files.size() > 1 ? file.name : QString();
            record.split = record.split.empty() ? splitInName(file.name) : record.split;
            if (members) {
                record.part = file.stem();
                record.role = Role::Annotator;
            }
        });
        mapper.flush();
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
    if (!all.empty())
        noteDocumentsOfIdleOnly(idle, all, context);
    if (context.options().emptyIsUnannotated)
        leaveEmptyUnannotated(all, context);
    else
        warnOfUnopened(all, context);
    giveAll(context, all.empty() ? idle : all);
}

} // namespace spanbench
