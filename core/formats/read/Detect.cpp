#include "core/formats/JsonSplitter.h"
#include "core/formats/read/Formats.h"
#include "core/formats/read/Readers.h"
#include "core/formats/read/Tables.h"

#include <QRegularExpression>

#include <algorithm>

namespace spanbench {

namespace {

bool finds(const QString& text, const QString& pattern)
{
    return text.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

const char* rowFormat(const Json& row, const char* otherwise)
{
    const auto has = [&](const char* key) { return row.contains(key); };
    if (has("generated_text") && has("pii_spans"))
        return "gretel";
    if (has("text") && has("spans") && (has("text_tagged") || (has("uid") && has("locale"))))
        return "nemotron";
    return otherwise;
}

const char* jsonFormat(const SourceFile& file, const QString& head, const QString& encoding)
{
    if (finds(head.left(4096), uR"("\s*doc_(text|id)\s*"\s*:)"_s) &&
        !finds(head, uR"re("(start|start_offset|label)"\s*:\s*\[|"(data|spans|ents|entities)"\s*:)re"_s))
        return "unified";
    JsonSplitter splitter{Utf8Stream(file, encoding)};
    Json first;
    for (int tries = 0; tries < 20 && !first.is_structured(); ++tries) {
        const auto piece = attempt([&] { return splitter.next(); });
        first = parseJson(piece && *piece ? **piece : "");
    }
    if (!first.is_structured())
        return "unified";
    const Json row = asRow(first);
    const auto has = [&](const char* key) { return row.contains(key); };
    if (has("doc_text") || (has("doc_id") && !has("text")))
        return "unified";
    if (member(row, "data").is_object())
        return "label-studio";
    if (has("tokens") && has("ner_tags") && !has("text")) {
        // Integer tags say nothing of their labels, and FiNER's rows have just these three keys.
        const bool named = finds(head, uR"re("ner_tags"\s*:\s*\[\s*")re"_s);
        return (named ? finds(head, uR"("B-([A-Z][a-z]+){4})"_s)
                      : row.size() == 3 && finds(head, uR"re("ner_tags"\s*:\s*\[[^\]]*\b[3-9]\d\b)re"_s))
                   ? "finer"
                   : "json";
    }
    if ((has("text") || has("data")) && !first.is_array() &&
        (has("label") || has("labels") || has("entities") || has("annotations") || has("comments")) && !has("spans"))
        return "doccano";
    return rowFormat(row, has("text") && (has("spans") || has("ents") || has("entities")) ? "spacy" : "json");
}

const char* fileFormat(const SourceFile& file, const QString& encoding)
{
    std::string bytes;
    Utf8Stream(file, encoding).appendTo(bytes);
    const QString head = fromUtf8(std::string_view(bytes).substr(0, 1 << 18));
    if (head.left(64).count(QChar::Null) > 2 || head.startsWith(u"%PDF"))
        throw Error(Error::BadInput, tr("%1 is not a text file.").arg(file.name));
    const QString suffix = file.suffix();
    if (finds(head, uR"(\A[\s\x{FEFF}]*(\{\s*(["}]|\z)|\[\s*[{\["\]]))"_s) || suffix == u"jsonl" || suffix == u"json" ||
        suffix == u"ndjson")
        return jsonFormat(file, head, encoding);
    if (head.startsWith(u"#FORMAT=WebAnno"))
        return "webanno";
    if (suffix == u"srt" || finds(head.left(200), uR"(\d\d:\d\d[,.]\d+\s*-->)"_s))
        return "srt";
    if (suffix == u"xml" || finds(head, uR"(\A\s*<(\?xml|documents))"_s))
        return "inline";
    if (suffix != u"csv" && looksLikeConll(head))
        return "conll";
    if (finds(head, uR"(\A\s*(.+\t\d\d?(,\d\d?)*\t\w{7}\s*(\r?\n|\z)){2})"_s))
        return "goemotions";
    if (const Json header = tableHeader(head); suffix == u"csv" || suffix == u"tsv" || header.size() > 1)
        return rowFormat(header, "csv");
    return finds(head, uR"(<([^\s<>/]+)[^<>]*>[^<>]+</\1>)"_s) ? "inline" : "text";
}

} // namespace

const Format& detectFormat(const Source& source, const QString& encoding)
{
    const auto holds = [&](QStringView suffix) {
        return std::ranges::any_of(source.files(), [&](const SourceFile& file) { return file.suffix() == suffix; });
    };
    if (holds(u"ann"))
        return formatNamed(holds(u"tokens") ? u"ebm-nlp"_s : u"brat"_s);
    if (source.files().size() == 1)
        return formatNamed(QLatin1StringView(fileFormat(source.files().front(), encoding)));
    // In INCEpTION's export, the source texts, logs and backups may outweigh the annotations.
    const auto exported = std::ranges::find_if(source.files(), isInInceptionExport);
    if (exported != source.files().end() && fileFormat(*exported, encoding) == std::string_view("webanno"))
        return formatNamed(u"webanno"_s);
    // By the bulk of the data, so that a list of labels beside it does not decide.
    constexpr size_t mostLooked = 30;
    QMap<QString, qint64> bulk;
    for (size_t i = 0; i < source.files().size(); i += source.files().size() / mostLooked + 1) {
        if (const auto name = attempt([&] { return fileFormat(source.files()[i], encoding); }))
            bulk[QLatin1StringView(*name)] += Source(std::vector{source.files()[i]}).size();
    }
    if (bulk.isEmpty())
        throw Error(Error::BadInput, tr("None of its files is a text file."));
    return formatNamed(std::max_element(bulk.begin(), bulk.end()).key());
}

} // namespace spanbench
