#include "core/base/Patterns.h"
#include "core/formats/ReadContext.h"
#include "core/formats/read/Inception.h"
#include "core/formats/read/Readers.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <map>

namespace spanbench {

namespace {

QString unescapedTsv(const QString& text)
{
    static const QRegularExpression escape(uR"(\\(?:u([0-9A-Fa-f]{4})|(.)))"_s);
    return replaceMatches(text, escape, [](const QRegularExpressionMatch& match) {
        if (match.capturedLength(1) > 0)
            return QString(QChar(match.captured(1).toUShort(nullptr, 16)));
        const qsizetype control = u"tnrf"_s.indexOf(match.captured(2));
        return control < 0 ? match.captured(2) : QString(u"\t\n\r\f"_s.at(control));
    });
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
        if (!line.startsWith(u"#T_SP") || tagsSingleWords(layer)) {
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

    void addToken(const QStringList& cells)
    {
        constexpr int longestGap = 100'000;
        const Range place{cells.value(1).section(u'-', 0, 0).toInt(), cells.value(1).section(u'-', 1).toInt()};
        if (!m_sentence.isEmpty() && place.start >= m_text.size() && place.start - m_text.size() < longestGap) {
            // What stood between sentences is not recorded.
            m_text += QString(place.start - m_text.size(), u'\n') + std::exchange(m_sentence, {}).join(u'\n');
        }
        if (cells.value(1).contains(u'-') && place.start == place.end)
            return m_context.note(tr("Spans of no width were left out: %1."), m_line);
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

} // namespace

void readWebAnno(ReadContext& context)
{
    readInceptionFiles(context, {u"tsv"_s}, [&](const SourceFile& file) { return WebAnnoReader(context).read(file); });
}

} // namespace spanbench
