#include "core/formats/BratLines.h"
#include "core/formats/read/Readers.h"
#include "core/formats/read/RowSpans.h"
#include "core/model/SpanDetails.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace spanbench {

namespace {

struct BratSpan {
    qint64 line = 0;
    QString label;
    std::vector<Range> fragments;
    QString quote;
    SpanDetails details;
};

/// A line that says more about a span: an attribute (A, once M), a reference (N) or a comment (#).
struct BratDetail {
    qint64 line = 0;
    QChar kind;
    QString name;
    QString target;
    QString value;
    QString tail;
};

/// False if the span has that detail already, and it cannot be added to.
bool addBratDetail(BratSpan& span, const BratDetail& detail, const Json& respelt)
{
    const auto original = [&](const QString& written) {
        const Json& known = member(respelt, written.toUtf8().constData());
        return known.is_string() ? stringOf(known) : written;
    };
    const bool isComment = detail.kind == u'#';
    const Json value = isComment                ? Json(detail.tail)
                       : detail.value.isEmpty() ? Json(true)
                                                : Json(original(detail.value));
    const auto [known, isNew] = span.details.try_emplace(
        isComment && detail.name == u"AnnotatorNotes" ? QString(noteName) : original(detail.name), value);
    if (isNew || !known->second.is_string() || !value.is_string() || (!isComment && detail.kind != u'N'))
        return known->second == value;
    known->second.get_ref<std::string&>() += (isComment ? '\n' : ' ') + value.get<std::string>();
    return true;
}

std::vector<BratSpan> readStandoff(ReadContext& context, const SourceFile& file, Record& record, const Json& respelt)
{
    static const QRegularExpression bound(uR"(^T\S*\s+(\S+) +((?:\d{1,9} \d{1,9};? *)+)(?:\t(.*))?$)"_s);
    static const QRegularExpression attached(uR"(^([AMN#])\S*\s+(\S+) +(T\S*)(?: +([^\t]*?))? *(?:\t(.*))?$)"_s,
                                             QRegularExpression::DotMatchesEverythingOption);

    QHash<QString, size_t> placeOfId;
    std::vector<BratDetail> details;
    std::vector<BratSpan> spans;
    Utf8Stream stream = context.open(file);
    for (std::string bytes; stream.nextLine(bytes);) {
        const QString line = fromUtf8(bytes);
        if (line.trimmed().isEmpty())
            continue;
        if (const auto match = bound.match(line); match.hasMatch()) {
            placeOfId.insert(line.simplified().section(u' ', 0, 0), spans.size());
            BratSpan& span =
                spans.emplace_back(BratSpan{stream.lineNumber(), match.captured(1), {}, match.captured(3)});
            for (const QString& fragment : match.captured(2).split(u';', Qt::SkipEmptyParts))
                span.fragments.push_back(
                    {fragment.trimmed().section(u' ', 0, 0).toInt(), fragment.trimmed().section(u' ', 1, 1).toInt()});
        } else if (line.startsWith(u'T')) {
            record.problems.push_back({Problem::Invalid, stream.lineNumber(),
                                       tr("This is no span: “%1”.").arg(excerpt(line)),
                                       tr("Write it as T1, a tab, LABEL START END, a tab and the text.")});
        } else if (const auto parts = attached.match(line); parts.hasMatch()) {
            // A comment's tab may have been typed as a space.
            const bool spaced = line[0] == u'#' && parts.capturedLength(4) > 0;
            details.push_back({stream.lineNumber(), line[0], parts.captured(2), parts.captured(3), parts.captured(4),
                               spaced ? line.mid(parts.capturedStart(4)) : parts.captured(5)});
        } else {
            context.note(tr("Lines that are relations or events, or cannot be read, were not imported: %1."),
                         stream.lineNumber());
        }
    }
    for (const BratDetail& detail : details) {
        if (!placeOfId.contains(detail.target))
            context.note(tr("Notes and attributes of a span that is not in the file were not imported: %1."),
                         detail.line);
        else if (!addBratDetail(spans[placeOfId[detail.target]], detail, respelt))
            context.note(tr("Second values of a span's attribute were not imported: %1."), detail.line);
        else if (detail.kind == u'N' && !detail.tail.trimmed().isEmpty())
            context.note(tr("References keep their ids, but not the entries' names: %1."), detail.line);
    }
    return spans;
}

/// How the annotating tool counted, as a way from its offsets to ours.
struct Counting {
    QString note;
    std::function<int(int)> convert;
};

std::vector<Counting> countingsOf(const Text& text, bool hadMark)
{
    std::vector<int> withoutReturns;
    for (int offset = 0; offset <= text.length(); ++offset) {
        if (offset == 0 || offset == text.length() || text.at(offset) != U'\n' || text.at(offset - 1) != U'\r')
            withoutReturns.push_back(offset);
    }
    std::vector<Counting> all{
        {hadMark ? tr("The offsets do not count the text's byte order mark.") : QString(), std::identity()},
        {tr("The offsets count CRLF as one character, and were converted."),
         [withoutReturns](int offset) {
             return offset < std::ssize(withoutReturns) ? withoutReturns[offset] : offset;
         }},
        {tr("The offsets count UTF-16 units, and were converted."),
         [&text](int offset) { return offset <= text.string().size() ? text.fromUtf16({offset}) : offset; }}};
    if (hadMark)
        all.push_back({tr("The offsets count the text's byte order mark, and were converted."),
                       [](int offset) { return offset - 1; }});
    return all;
}

int quotesThatFit(const std::vector<BratSpan>& spans, const Text& text, const Counting& counting)
{
    return int(std::ranges::count_if(spans, [&](const BratSpan& span) {
        const Range range{counting.convert(span.fragments[0].start), counting.convert(span.fragments[0].end)};
        return range.start >= 0 && !range.isEmpty() && range.end <= text.length() &&
               text.slice(range).simplified() ==
                   span.quote.left(span.fragments.size() > 1 ? text.slice(range).size() : -1).simplified();
    }));
}

/// brat cuts a span into fragments at each line end, which it cannot hold.
std::vector<Range> joinedAtLineEnds(const std::vector<Range>& fragments, const Text& text, const Counting& counting)
{
    std::vector<Range> joined;
    for (const Range fragment : fragments) {
        const Range range{counting.convert(fragment.start), counting.convert(fragment.end)};
        const Range gap{joined.empty() ? -1 : joined.back().end, range.start};
        if (gap.start >= 0 && !gap.isEmpty() && gap.end <= text.length() && gap.length() < 10'000 &&
            text.slice(gap).contains(bratLineEnd()) && text.slice(gap).remove(bratLineEnd()).trimmed().isEmpty())
            joined.back().end = range.end;
        else
            joined.push_back(range);
    }
    return joined;
}

void readBratPair(ReadContext& context, const SourceFile& textFile, const SourceFile* standoff, const Json& entry,
                  const Json& manifest)
{
    const Json& labels = member(manifest, "labels");
    const bool ours = entry.is_object();
    Utf8Stream stream = context.open(textFile, ours ? u"UTF-8"_s : QString());
    const Text text((ours && stream.hadByteOrderMark() ? u"\uFEFF"_s : QString()) + fromUtf8(stream.readAll()));
    Record record = recordOf(text.string(), 0, ours ? stringOf(member(entry, "doc_id")) : textFile.name.chopped(4));
    record.split = ours ? stringOf(member(entry, "split")).toStdString() : splitInName(QFileInfo(textFile.name).path());
    record.group = stringOf(member(entry, "group")).toStdString();
    record.looseName = true;
    record.annotation.state = standoff ? State::Finished : State::Untouched;
    const std::vector<BratSpan> spans =
        standoff ? readStandoff(context, *standoff, record, member(manifest, "attributes")) : std::vector<BratSpan>();
    const std::vector<Counting> countings = countingsOf(text, stream.hadByteOrderMark());
    const Counting& counting =
        ours ? countings[0] : *std::ranges::max_element(countings, {}, [&](const Counting& each) {
            return quotesThatFit(spans, text, each);
        });
    if (!ours && !counting.note.isEmpty() && !spans.empty())
        context.note(counting.note);
    for (const BratSpan& span : spans) {
        const std::string name = span.label.toStdString();
        const std::string label = member(labels, name.c_str()).is_string() ? labels[name].get<std::string>() : name;
        const std::vector<Range> fragments = joinedAtLineEnds(span.fragments, text, counting);
        // A quote that fits has no more to say; one that does not is reported with the record.
        const bool quoted =
            !ours && fragments.size() == 1 && !span.quote.isEmpty() &&
            (fragments[0].start < 0 || fragments[0].end > text.length() || !isQuoteOf(span.quote, text, fragments[0]));
        Span detailed;
        changeDetails(detailed, span.details);
        for (const Range fragment : fragments)
            record.spans.push_back({fragment.start, fragment.end, label,
                                    quoted ? std::optional(span.quote.toStdString()) : std::nullopt, std::nullopt,
                                    detailed.extra.toStdString()});
        if (fragments.size() > 1)
            context.note(tr("Discontinuous spans became a span for each fragment: %1."), span.line);
    }

    context.give(record);
}

} // namespace

void readBrat(ReadContext& context)
{
    QHash<QString, const SourceFile*> byName;
    Json manifest;
    QString folder;
    for (const SourceFile& file : context.source().files()) {
        byName.insert(file.name, &file);
        if (QFileInfo(file.name).fileName() == u"spanbench.json") {
            manifest = parseJson(context.open(file).readAll());
            folder = file.name.chopped(14);
            if (!manifest.is_object())
                context.note(tr("It is not valid JSON, so the ids and label names that it keeps were not used."));
        }
    }
    const auto read = [&](const QString& base, const Json& entry) {
        if (const SourceFile* text = byName.take(base + ".txt"_L1))
            readBratPair(context, *text, byName.take(base + ".ann"_L1), entry, manifest);
        else if (entry.is_object())
            context.note(tr("Documents that spanbench.json lists, and whose text is missing: %1."));
    };
    for (const Json& entry : member(manifest, "documents"))
        read(folder + stringOf(member(entry, "file")), entry);
    for (const SourceFile& file : context.source().files()) {
        if (file.name.endsWith(u".txt"))
            read(file.name.chopped(4), {});
    }
    for (const SourceFile& file : context.source().files()) {
        if (!file.name.endsWith(u".ann") || !byName.contains(file.name))
            continue;
        Record record{.readable = false, .file = file.name};
        context.open(file);
        record.reject(tr("It has no text."), tr("Put %1.txt beside it.").arg(file.stem()));
        context.give(record);
    }
}

} // namespace spanbench
