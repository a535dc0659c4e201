#include "core/formats/read/Formats.h"

#include "core/base/Progress.h"
#include "core/formats/ImportRequest.h"
#include "core/formats/OntologyFile.h"
#include "core/formats/RecordCutter.h"
#include "core/formats/read/Conversions.h"
#include "core/formats/read/Readers.h"

#include <QRegularExpression>

namespace spanbench {

bool Format::isRawText() const
{
    return readFile == readPlainText || readFile == readPlainLines || readFile == readSubtitles;
}

const std::vector<Format>& readableFormats()
{
    static const std::vector<Format> formats = {
        {"unified", QT_TR_NOOP("Unified JSONL"), readUnified, nullptr},
        {"doccano", QT_TR_NOOP("Doccano"), nullptr, readDoccano},
        {"label-studio", QT_TR_NOOP("Label Studio"), readLabelStudio, nullptr},
        {"argilla", QT_TR_NOOP("Argilla"), readArgilla, nullptr},
        {"conll", QT_TR_NOOP("CoNLL"), readConll, nullptr},
        {"brat", QT_TR_NOOP("brat"), nullptr, readBrat},
        {"spacy", QT_TR_NOOP("spaCy or Prodigy JSONL"), readJsonRows, nullptr},
        {"webanno", QT_TR_NOOP("WebAnno TSV 3"), nullptr, readWebAnno},
        {"xmi", QT_TR_NOOP("UIMA XMI"), nullptr, readUimaXmi},
        {"pubtator", QT_TR_NOOP("PubTator"), readPubTator, nullptr},
        {"bioc", QT_TR_NOOP("BioC"), readBioC, nullptr},
        {"inline", QT_TR_NOOP("Inline XML"), readInlineXml, nullptr},
        {"csv", QT_TR_NOOP("A table: CSV, TSV or Excel"), readTable, nullptr},
        {"json", QT_TR_NOOP("Other JSON"), readJsonRows, nullptr},
        {"text", QT_TR_NOOP("Plain text: a document a file"), readPlainText, nullptr},
        {"lines", QT_TR_NOOP("Plain text: a document a line"), readPlainLines, nullptr},
        {"srt", QT_TR_NOOP("Subtitles: SRT, WebVTT or ASS"), readSubtitles, nullptr},
        {"goemotions", QT_TR_NOOP("GoEmotions"), readGoEmotions, nullptr, "goemotions"},
        {"ebm-nlp", QT_TR_NOOP("EBM-NLP"), nullptr, readEbmNlp, "ebm-nlp"},
        {"finer", QT_TR_NOOP("FiNER-139"), readFiner, nullptr, "finer-139"},
        {"gretel", QT_TR_NOOP("Gretel PII Finance"), readGretel, nullptr, "gretel-pii-finance"},
        {"nemotron", QT_TR_NOOP("Nemotron-PII"), readNemotron, nullptr, "nemotron-pii"},
    };
    return formats;
}

const Format& formatNamed(const QString& name)
{
    QStringList names;
    for (const Format& format : readableFormats()) {
        names << QLatin1StringView(format.name);
        if (names.last() == name)
            return format;
    }
    throw Error(Error::BadInput, tr("There is no format “%1”. Choose one of: %2.").arg(name, names.join(u", "_s)));
}

OpenSource::OpenSource(const QString& path, ReadOptions options, Progress& progress)
    : m_name(nameOfFile(path)), m_source(options.together.isEmpty() ? QStringList{path} : options.together, progress),
      m_options(std::move(options))
{
    convertBinaryFiles(m_source, progress);
    m_format =
        m_options.format.isEmpty() ? &detectFormat(m_source, m_options.encoding) : &formatNamed(m_options.format);
}

std::optional<Ontology> OpenSource::ontology() const
{
    const bool fits = *m_format->ontology && m_options.labels.isEmpty() &&
                      (m_format->readAll != readEbmNlp || hasFineEbmLabels(m_source));
    return fits ? std::optional(readOntologyFile(builtInOntologyPath(QLatin1StringView(m_format->ontology))))
                : std::nullopt;
}

ReadSummary OpenSource::read(const std::function<void(Record&)>& sink, Progress& progress) const
{
    if (m_options.cut == Cut::None)
        return readSource(m_source, *m_format, m_options, sink, progress);
    RecordCutter cutter(m_options.cut, m_name);
    readSource(
        m_source, *m_format, m_options, [&](const Record& record) { cutter.study(record); }, progress);
    ReadSummary summary = readSource(
        m_source, *m_format, m_options, [&](Record& record) { cutter.cut(record, sink); }, progress);
    if (cutter.sparedCuts() > 0)
        summary.notes.push_back({Problem::Note, 0,
                                 tr("Cuts that were not made, because they would fall inside a span: %1.")
                                     .arg(grouped(cutter.sparedCuts()))});
    return summary;
}

ReadSummary readSource(const Source& source, const Format& format, const ReadOptions& options,
                       const std::function<void(Record&)>& sink, Progress& progress)
{
    ReadContext context(source, options, sink, progress);
    const bool plain = format.readFile == readPlainText || format.readFile == readPlainLines;
    try {
        if (format.readAll)
            format.readAll(context);
        for (const SourceFile& file : format.readAll ? std::vector<SourceFile>() : source.files()) {
            const auto own = attempt([&] {
                return source.files().size() == 1 || !options.format.isEmpty()
                           ? &format
                           : &detectFormat(Source(std::vector{file}), options.encoding);
            });
            // Unlike a folder's other files, one that the user chose is meant to be read.
            const bool chosen = own && !options.together.isEmpty() && (*own)->readFile;
            if (!own || (!chosen && *own != &format && (!plain || file.suffix() != u"txt"))) {
                context.skip(file, own ? tr("another format") : tr("no text, or unreadable"));
                if (!file.fault.isEmpty() && (plain || file.origin == SourceFile::Sheet))
                    context.note(file.fault);
                continue;
            }
            const Format& used = chosen ? **own : format;
            context.split = used.isRawText() || used.readFile == readUnified ? std::string() : splitInName(file.name);
            used.readFile(context, file);
        }
    } catch (const ReadContext::Enough&) {
        // The summary says so.
    }
    ReadSummary summary = context.finish();
    summary.format = QLatin1StringView(format.name);
    return summary;
}

QStringList parseTagNames(const QString& text)
{
    static const QRegularExpression separator(uR"(['"\s]*[,\[\]]['"\s]*)"_s);
    return text.trimmed().split(separator, Qt::SkipEmptyParts);
}

QMap<QString, QString> parseLabelMap(const QString& text)
{
    if (text == u"spacy")
        return parseLabelMap(spacyToMythNer + ",*="_L1);
    QMap<QString, QString> map;
    for (const QString& pair : text.split(u',', Qt::SkipEmptyParts)) {
        if (!pair.contains(u'='))
            throw Error(Error::BadInput, tr("“%1” is not of the form OLD=NEW.").arg(pair));
        map.insert(pair.section(u'=', 0, 0).trimmed(), pair.section(u'=', 1).trimmed());
    }
    return map;
}

} // namespace spanbench
