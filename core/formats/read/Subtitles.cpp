#include "core/base/Json.h"
#include "core/formats/read/InlineMarkup.h"
#include "core/formats/read/PlainText.h"
#include "core/formats/read/Readers.h"
#include "core/model/TimeCodes.h"

#include <QRegularExpression>

namespace spanbench {

namespace {

struct Cue {
    qint64 line = 0;
    TimeCodes times;
    QString speaker;
    QStringList lines;
};

class SubtitleReader {
public:
    SubtitleReader(ReadContext& context, const SourceFile& file) : m_context(context), m_name(withoutSuffix(file)) {}

    void add(const QString& line, qint64 number)
    {
        static const QRegularExpression timing(
            uR"(^\s*\[?([\d:]+[,.]\d+)\s*(?:-->|,(?=\d+:\d\d:))\s*([\d:]+[,.]\d+)(?:\]\s*(.*))?)"_s);
        static const QRegularExpression counter(uR"(^\s*\d+\s*$)"_s);
        if (m_kind == Unknown && !line.trimmed().isEmpty())
            m_kind = line.startsWith(u"WEBVTT")                                  ? WebVtt
                     : line.trimmed().startsWith(u'[') && !line.contains(timing) ? Ass
                                                                                 : Srt;
        if (const auto match = timing.match(line); match.hasMatch()) {
            if (m_kind == Srt && !m_cue.lines.isEmpty() && m_cue.lines.last().contains(counter))
                m_cue.lines.removeLast();
            flush();
            m_cue = {number, {match.captured(1), match.captured(2)}};
            // Whisper prints the text behind the times.
            if (match.capturedLength(3) > 0)
                m_cue.lines << match.captured(3);
        } else if (m_kind == Ass) {
            addEvent(line, number);
        } else if (m_kind == WebVtt && line.isEmpty()) {
            flush();
        } else if (!line.trimmed().isEmpty() && (m_kind == Srt || m_cue.line > 0)) {
            // Between WebVTT's cues stand only their names, styles and comments.
            m_cue.lines << line;
        }
    }

    void flush()
    {
        Cue cue = std::exchange(m_cue, {});
        if (cue.line == 0) {
            if (!cue.lines.isEmpty())
                m_context.note(tr("Text before the first cue was left out."), 1);
            return;
        }
        static const QRegularExpression voice(uR"(<v(?:\.[^\s>]*)?\s+([^<>]+)>)"_s);
        const QString marked = cue.lines.join(u'\n');
        const QString speaker = cue.speaker + withoutEntities(voice.match(marked).captured(1)).trimmed();
        static const QRegularExpression unknownName(uR"(&(?!(amp|lt|gt|quot|apos|nbsp|lrm|rlm);)[A-Za-z]\w+;)"_s);
        if (m_kind == WebVtt && marked.contains(unknownName))
            m_context.note(tr("Cues in which a character's HTML name, such as &eacute;, stays as it is written: %1."),
                           cue.line);
        giveUnannotated(m_context, withoutMarkup(marked).toStdString(), cue.line,
                        u"%1#%2"_s.arg(m_name, QString::number(++m_cues)), m_name,
                        cue.times.members() + (speaker.isEmpty() ? "" : ",\"speaker\":" + dumpJson(speaker)));
    }

private:
    void addEvent(const QString& line, qint64 number)
    {
        const QString values = line.section(u':', 1);
        if (line.startsWith(u"Format:") && values.contains(u"Text"))
            m_fields = QString(values).remove(u' ').split(u',');
        if (!line.startsWith(u"Dialogue:"))
            return;
        const auto field = [&](const QString& name) {
            const qsizetype place = m_fields.indexOf(name);
            return place < 0 ? QString() : values.section(u',', place, place).trimmed();
        };
        // The text comes last, and may hold commas.
        QString text = values.section(u',', m_fields.size() - 1);
        static const QRegularExpression drawingOrStyle(uR"(\{[^{}]*\\p[1-9][^{}]*\}[^{]*|\{[^{}]*\})"_s);
        text.remove(drawingOrStyle).replace(u"\\N"_s, u"\n"_s).replace(u"\\n"_s, u" "_s).replace(u"\\h"_s, u" "_s);
        m_cue = {number, {field(u"Start"_s), field(u"End"_s)}, field(u"Name"_s), {text.trimmed()}};
        flush();
    }

    QString withoutMarkup(const QString& marked) const
    {
        // Only known tags, since an SRT file may say "a <b" or "<laughs>".
        static const QRegularExpression markup(
            uR"(<rt>[^<]*|</?(?:[bius]|ruby|rt)>|</?(?:c|v|lang|font|[biu](?=\.))(?:[.\s][^<>]*)?>|<[\d:]+\.\d+>|\{\\[^{}]*\})"_s,
            QRegularExpression::CaseInsensitiveOption);
        QString text = QString(marked).remove(markup);
        if (m_kind == WebVtt)
            text = withoutEntities(text.replace(u"&nbsp;"_s, u"\u00A0"_s)
                                       .replace(u"&lrm;"_s, u"\u200E"_s)
                                       .replace(u"&rlm;"_s, u"\u200F"_s));
        return text == marked ? text : text.trimmed();
    }

    ReadContext& m_context;
    QString m_name;
    enum Kind { Unknown, Srt, WebVtt, Ass } m_kind = Unknown;
    QStringList m_fields = u"Layer Start End Style Name MarginL MarginR MarginV Effect Text"_s.split(u' ');
    Cue m_cue;
    int m_cues = 0;
};

} // namespace

void readSubtitles(ReadContext& context, const SourceFile& file)
{
    Utf8Stream stream = context.open(file);
    SubtitleReader reader(context, file);
    for (std::string line; stream.nextLine(line);)
        reader.add(fromUtf8(line), stream.lineNumber());
    reader.flush();
}

} // namespace spanbench
