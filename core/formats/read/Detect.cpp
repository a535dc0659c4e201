#include "core/formats/JsonSplitter.h"
#include "core/formats/read/Formats.h"
#include "core/formats/read/Inception.h"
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
    return has("annotator") && has("annotation_id") ? "label-studio" : otherwise;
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
    // In a flat export, a task that nobody has annotated has no annotator.
    if (member(row, "data").is_object() || finds(head, uR"("annotator"\s*:[^"]*"annotation_id"\s*:)"_s))
        return "label-studio";
    if ((member(row, "fields").is_object() && (has("responses") || has("suggestions"))) ||
        finds(head, uR"re("\w+\.(responses\.users|suggestion\.agent)"\s*:)re"_s))
        return "argilla";
    if (has("passages") || has("pubtator3") || (has("documents") && head.contains(u"\"passages\"")))
        return "bioc";
    if (member(row, "messages").is_array() && !has("text"))
        throw Error(Error::BadInput, tr("%1 is a chat for fine-tuning, which has no documents. Write each text as "
                                        "“doc_text”, with the tagged answer as “reply”.")
                                         .arg(file.name));
    if (has("%feature_structures") || has("_referenced_fss"))
        throw Error(
            Error::BadInput,
            tr("%1 is UIMA CAS JSON. Export it from INCEpTION as UIMA CAS XMI, or as WebAnno TSV 3.").arg(file.name));
    if (has("tokens") && has("ner_tags") && !has("text")) {
        // Integer tags say nothing of their labels, and FiNER's rows have just these three keys.
        const bool named = finds(head, uR"re("ner_tags"\s*:\s*\[\s*")re"_s);
        return (named ? finds(head, uR"("B-([A-Z][a-z]+){4})"_s)
                      : row.size() == 3 && finds(head, uR"re("ner_tags"\s*:\s*\[[^\]]*\b[3-9]\d\b)re"_s))
                   ? "finer"
                   : "json";
    }
    // Doccano has triples, objects with "start_offset", or names. It has no tokens.
    const bool foreign = has("tokens") || has("words") || !member(row, has("text") ? "text" : "data").is_string() ||
                         member(row, "label").is_object() ||
                         (finds(head, uR"re("(entities|annotations|labels?)"\s*:\s*\[\s*\{)re"_s) &&
                          !head.contains(u"\"start_offset\"")) ||
                         finds(head, uR"re("label"\s*:\s*"[BI]-)re"_s);
    if (!foreign && !first.is_array() &&
        (has("label") || has("labels") || has("entities") || has("annotations") || has("comments")) && !has("spans"))
        return "doccano";
    return rowFormat(row, has("text") && (has("spans") || has("ents") || has("entities")) ? "spacy" : "json");
}

const char* fileFormat(const SourceFile& file, const QString& encoding)
{
    const QString head = headOf(file, encoding).left(1 << 18);
    if (file.origin == SourceFile::Document)
        return "text";
    if (file.origin == SourceFile::Sheet)
        return rowFormat(tableHeader(head), "csv");
    if (head.left(64).count(QChar::Null) > 2)
        throw Error(Error::BadInput, tr("%1 is not a text file.").arg(file.name));
    const QString suffix = file.suffix();
    if (startsAsPythonList(head))
        return "spacy";
    if (finds(head, uR"(\A[\s\x{FEFF}]*(\{\s*(["}]|\z)|\[\s*[{\["\]]))"_s) || suffix == u"jsonl" || suffix == u"json" ||
        suffix == u"ndjson")
        return jsonFormat(file, head, encoding);
    if (head.startsWith(u"#FORMAT=WebAnno"))
        return "webanno";
    if (suffix == u"srt" ||
        finds(head.left(200), uR"(\d\d:\d\d[,.]\d+\s*-->|\A\s*(WEBVTT|\[Script Info\]|\d+:\d\d:\d\d\.\d+,\d+:))"_s) ||
        ((suffix == u"ass" || suffix == u"ssa") && head.contains(u"Dialogue:")))
        return "srt";
    if (finds(head.left(1000), uR"(\A\s*[^|\t\n]{1,100}\|t\|)"_s))
        return "pubtator";
    // The file of types that comes with XMI is often larger than the documents.
    if (finds(head.left(2000), uR"(<(xmi:XMI|typeSystemDescription)\b)"_s) && head.contains(u"uima"))
        return "xmi";
    if (finds(head.left(2000), u"<collection[ >]"_s) && head.contains(u"<passage"))
        return "bioc";
    if (suffix == u"xml" || finds(head, uR"(\A\s*<(\?xml|documents|!DOCTYPE))"_s))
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
    if (exported != source.files().end()) {
        const QString name = QLatin1StringView(fileFormat(*exported, encoding));
        if (name == u"webanno" || name == u"xmi")
            return formatNamed(name);
    }

    // By the bulk of the data, so that a list of labels beside it does not decide.
    constexpr size_t mostLooked = 30;
    QMap<QString, qint64> bulk;
    for (size_t i = 0; i < source.files().size(); i += source.files().size() / mostLooked + 1) {
        const SourceFile& file = source.files()[i];
        // Guidelines and lists often come along as PDF, Word or Excel, and may be larger than the data.
        const bool aside = file.origin == SourceFile::Document || file.origin == SourceFile::Sheet;
        if (const auto name = attempt([&] { return fileFormat(file, encoding); }))
            bulk[QLatin1StringView(*name)] += aside ? 0 : Source(std::vector{file}).size();
    }
    if (bulk.isEmpty() && !source.files().front().fault.isEmpty())
        throw Error(Error::BadInput, source.files().front().fault);
    if (bulk.isEmpty())
        throw Error(Error::BadInput, tr("None of its files is a text file."));
    return formatNamed(std::max_element(bulk.begin(), bulk.end()).key());
}

} // namespace spanbench
