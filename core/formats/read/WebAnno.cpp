#include "core/formats/ReadContext.h"
#include "core/formats/read/Readers.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <map>

namespace spanbench {

namespace {

QString unescapedTsv(const QString& text)
{
    QString plain;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const bool escaped = text[i] == u'\\' && i + 1 < text.size();
        i += escaped ? 1 : 0;
        const qsizetype control = escaped ? u"tnrf"_s.indexOf(text[i]) : -1;
        plain += control < 0 ? text[i] : u"\t\n\r\f"_s.at(control);
    }
    return plain;
}

class WebAnnoReader {
public:
    explicit WebAnnoReader(ReadContext& context) : m_context(context) {}

    Record read(const SourceFile& file)
    {
        Utf8Stream stream = m_context.open(file);
        for (std::string bytes; stream.nextLine(bytes);) {
            const QString line = fromUtf8(bytes);
            m_line = stream.lineNumber();
            if (line.startsWith(u"#T_"))
                declare(line);
            else if (line.startsWith(u"#Text="))
                m_sentence << unescapedTsv(line.mid(6));
            else if (!line.startsWith(u'#') && !line.trimmed().isEmpty())
                addToken(line.split(u'\t'));
        }
        const Text text(m_text);
        m_record.text = m_text.toStdString();
        for (RecordSpan& span : m_record.spans) {
            span.start = text.fromUtf16({int(span.start)});
            span.end = text.fromUtf16({int(span.end)});
        }
        return m_record;
    }

private:
    void declare(const QString& line)
    {
        QStringList features = line.mid(6).trimmed().split(u'|', Qt::SkipEmptyParts);
        const QString layer = features.isEmpty() ? QString() : features.takeFirst().section(u'.', -1);
        if (!line.startsWith(u"#T_SP") || mentionsAny(layer, u"POS|Lemma|Morph|Stem|SurfaceForm"_s)) {
            m_context.note(
                tr("The layer “%1” holds relations, chains or tags of single words, and was not imported.").arg(layer),
                m_line);
        } else {
            const qsizetype named =
                features.indexOf(QRegularExpression(u"value|label"_s, QRegularExpression::CaseInsensitiveOption));
            const qsizetype chosen = named >= 0 ? named : 0;
            m_layers.emplace_back(m_columns + int(chosen), layer);
            if (features.size() > 1)
                m_context.note(tr("Of the features of “%1”, “%2” gives the label; the others were not imported.")
                                   .arg(layer, features[chosen]),
                               m_line);
        }
        m_columns += std::max(1, int(features.size()));
    }

    static bool mentionsAny(const QString& text, const QString& words)
    {
        return text.contains(QRegularExpression(u"^(%1)"_s.arg(words)));
    }

    void addToken(const QStringList& cells)
    {
        constexpr int longestGap = 100'000;
        const Range place{cells.value(1).section(u'-', 0, 0).toInt(), cells.value(1).section(u'-', 1).toInt()};
        if (!m_sentence.isEmpty() && place.start >= m_text.size() && place.start - m_text.size() < longestGap) {
            // What stood between sentences is not recorded.
            m_text += QString(place.start - m_text.size(), u'\n') + std::exchange(m_sentence, {}).join(u'\n');
        }
        if (cells.size() < 3 || place.start < 0 || place.isEmpty() || place.end > m_text.size()) {
            if (m_record.isValid())
                m_record.problems.push_back({Problem::Invalid, m_line,
                                             tr("This token lies outside its sentence's #Text."),
                                             tr("Export the file again.")});
            return;
        }
        static const QRegularExpression stacked(uR"((?<!\\)\|)"_s);
        static const QRegularExpression numbered(uR"((?<!\\)\[(\d+)\]$)"_s);
        for (const auto& [column, layer] : m_layers) {
            for (QString value : cells.value(column).split(stacked, Qt::SkipEmptyParts)) {
                const QString id = numbered.match(value).captured(1);
                value.remove(numbered);
                if (value.trimmed() == u"_")
                    continue;
                const size_t index = id.isEmpty()
                                         ? m_record.spans.size()
                                         : m_spanOfId.try_emplace({column, id}, m_record.spans.size()).first->second;
                if (index == m_record.spans.size())
                    m_record.spans.push_back(
                        {place.start, place.end, (value == u"*" ? layer : unescapedTsv(value)).toStdString()});
                m_record.spans[index].end = place.end;
            }
        }
    }

    ReadContext& m_context;
    Record m_record{.annotation = {State::Finished}};
    std::vector<std::pair<int, QString>> m_layers;
    std::map<std::pair<int, QString>, size_t> m_spanOfId;
    int m_columns = 3;
    QStringList m_sentence;
    QString m_text;
    qint64 m_line = 0;
};

bool isCurated(const SourceFile& file)
{
    return file.stem().startsWith(u"CURATION_USER");
}

/// The document as it was uploaded, before anyone worked on it.
bool isInitialState(const SourceFile& file)
{
    return file.stem() == u"INITIAL_CAS";
}

QString folderOf(const SourceFile& file)
{
    return file.name.section(u'/', -2, -2);
}

std::vector<SourceFile> annotatedFiles(ReadContext& context)
{
    const std::vector<SourceFile>& all = context.source().files();
    const bool exported = std::ranges::any_of(all, isInInceptionExport);
    const bool worked = std::ranges::any_of(
        all, [](const SourceFile& file) { return file.suffix() == u"tsv" && !isInitialState(file); });
    std::vector<SourceFile> files;
    for (const SourceFile& file : all) {
        if (all.size() > 1 && file.suffix() != u"tsv")
            continue;
        if (worked && isInitialState(file))
            context.skip(file, tr("INCEpTION's copy from before anyone annotated"));
        else if (!exported || folderOf(file) != u"source" || isInInceptionExport(file))
            files.push_back(file);
    }
    return files;
}

} // namespace

bool isInInceptionExport(const SourceFile& file)
{
    const QString top = file.name.section(u'/', -3, -3);
    return (top == u"annotation" || top == u"curation") && file.suffix() == u"tsv";
}

void readWebAnno(ReadContext& context)
{
    const std::vector<SourceFile> files = annotatedFiles(context);
    QSet<QString> stems;
    for (const SourceFile& file : files)
        stems << file.stem();
    const bool repeats = stems.size() < std::ssize(files);
    // People tend to keep USER/DOCUMENT.tsv. INCEpTION's own files show its layout, also in a part of its export.
    const bool foldersAreDocuments = std::ranges::any_of(
        context.source().files(), [](const SourceFile& file) { return isCurated(file) || isInitialState(file); });
    std::vector<Record> records;
    for (const SourceFile& file : files) {
        Record& record = records.emplace_back(WebAnnoReader(context).read(file));
        const QString folder = folderOf(file);
        const bool byDocument = isInInceptionExport(file) || (foldersAreDocuments && files.size() > 1);
        record.name = (byDocument && !folder.isEmpty() ? folder
                       : byDocument                    ? u"document"_s
                                                       : file.stem())
                          .toStdString();
        record.file = context.source().files().size() > 1 ? file.name : QString();
        record.looseName = true;
        if (isCurated(file)) {
            // Gold is the main layer, which --part still finds by INCEpTION's name.
            record.part = context.options().part == u"CURATION_USER"_s ? *context.options().part : QString();
            record.role = Role::Gold;
            context.note(tr("Documents whose CURATION_USER was read as gold: %1."));
        } else if (byDocument || repeats) {
            record.part = byDocument ? file.stem() : folder;
            record.role = Role::Annotator;
        }
    }
    giveAll(context, records);
}

} // namespace spanbench
