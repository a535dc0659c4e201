#include "core/base/Error.h"
#include "core/formats/ReadContext.h"
#include "core/formats/read/Readers.h"

#include <QRegularExpression>

namespace spanbench {

namespace {

// Not QXmlStreamReader: tagged lines have no root, and bare ampersands are common in them.

QString withoutEntities(const QString& text)
{
    static const QRegularExpression entity(uR"(&(?:#(\d{1,7})|#x([0-9a-fA-F]{1,6})|(amp|lt|gt|quot|apos));)"_s);
    static const QHash<QString, char32_t> named{
        {u"amp"_s, U'&'}, {u"lt"_s, U'<'}, {u"gt"_s, U'>'}, {u"quot"_s, U'"'}, {u"apos"_s, U'\''}};
    QString plain;
    qsizetype done = 0;
    for (const auto& match : entity.globalMatch(text)) {
        const char32_t code =
            named.value(match.captured(3), match.captured(1).toUInt() + match.captured(2).toUInt(nullptr, 16));
        plain += text.sliced(done, match.capturedStart() - done) + characterOf(code);
        done = match.capturedEnd();
    }
    return plain + text.sliced(done);
}

QString attributeOf(const QString& attributes, const QString& names)
{
    const auto match = QRegularExpression(uR"re(\s(?:%1)\s*=\s*(?:"([^"]*)"|'([^']*)'))re"_s.arg(names),
                                          QRegularExpression::CaseInsensitiveOption)
                           .match(attributes);
    return withoutEntities(match.captured(1) + match.captured(2));
}

class InlineXmlReader {
public:
    /// With no `unit`, all that it reads is one document.
    InlineXmlReader(ReadContext& context, QString unit) : m_context(context), m_unit(std::move(unit)) {}

    void read(const QString& xml, qint64 firstLine)
    {
        static const QRegularExpression markup(
            uR"re(<(?:!--.*?--|\?.*?\?|!\[CDATA\[(.*?)\]\]|![A-Z][^<>]*+|(/?)([\p{L}_][^\s<>/]*+)((?:\s(?:[^<>"'/]++|"[^"<]*+"|'[^'<]*+'|/(?!>))*+)?)(/?))>)re"_s,
            QRegularExpression::DotMatchesEverythingOption);
        m_line = firstLine;
        if (m_unit.isEmpty())
            begin({});
        qsizetype done = 0;
        for (const auto& match : markup.globalMatch(xml)) {
            addText(withoutEntities(xml.sliced(done, match.capturedStart() - done)) + match.captured(1));
            m_line += QStringView(xml).sliced(done, match.capturedEnd() - done).count(u'\n');
            done = match.capturedEnd();
            const QString name = match.captured(3);
            if (!name.isEmpty() && match.captured(2).isEmpty())
                open(name, match.captured(4));
            if (!name.isEmpty() && !(match.captured(2) + match.captured(5)).isEmpty())
                close(name);
        }
        addText(withoutEntities(xml.sliced(done)));
        if (m_record && !m_unit.isEmpty())
            m_record->reject(tr("<%1> is never closed.").arg(m_unit), tr("The file seems to be cut short."));
        finish();
    }

private:
    struct OpenTag {
        QString name;
        RecordSpan span;
        qint64 line;
    };

    void begin(const QString& attributes)
    {
        m_record = recordOf({}, m_line, attributeOf(attributes, u"id|xml:id"_s));
        m_record->split = attributeOf(attributes, u"split"_s).toStdString();
        m_record->group = attributeOf(attributes, u"group"_s).toStdString();
        m_record->looseName = true;
        m_record->annotation.state =
            attributeOf(attributes, u"annotated"_s) == u"no" ? State::Untouched : State::Finished;
        m_length = 0;
    }

    void addText(const QString& text)
    {
        if (!m_record && !text.trimmed().isEmpty())
            m_context.note(tr("Pieces of text in the header or outside <%2> were left out, with any spans: %1.")
                               .replace(u"%2"_s, m_unit),
                           m_line);
        if (!m_record)
            return;
        const std::string bytes = text.toStdString();
        *m_record->text += bytes;
        m_length += codePointCount(bytes);
    }

    void open(const QString& name, const QString& attributes)
    {
        constexpr size_t deepest = 10'000;
        m_inHeader = m_inHeader || name == u"teiHeader" || name == u"head";
        if (!m_record) {
            if (name == m_unit && !m_inHeader)
                begin(attributes);
            return;
        }
        if (m_open.size() == deepest)
            throw Error(Error::BadInput, tr("Line %1: Tags are nested more than 10,000 deep.").arg(m_line));
        if (const QString code = name == u"char" ? attributeOf(attributes, u"code"_s) : QString(); !code.isEmpty())
            addText(characterOf(code.toUInt()));
        static const QRegularExpression generic(u"^(span|entity|enamex|timex|numex|mark|rs|name)$"_s,
                                                QRegularExpression::CaseInsensitiveOption);
        const QString given = name.contains(generic) ? attributeOf(attributes, u"label|class|type"_s) : QString();
        if (name != u"char" && attributes.count(u'=') > (given.isEmpty() ? 0 : 1))
            m_context.note(tr("Elements with attributes that were not kept: %1."), m_line);
        m_open.push_back({name, {m_length, 0, (given.isEmpty() ? name : given).toStdString()}, m_line});
    }

    void close(const QString& name)
    {
        m_inHeader = m_inHeader && name != u"teiHeader" && name != u"head";
        if (!m_record)
            return;
        const auto tag =
            std::find_if(m_open.rbegin(), m_open.rend(), [&](const OpenTag& each) { return each.name == name; });
        if (tag != m_open.rend()) {
            tag->span.end = m_length;
            if (tag->span.end > tag->span.start)
                m_record->spans.push_back(tag->span);
            else if (name != u"char")
                m_context.note(tr("Empty elements were passed over: %1."), m_line);
            m_open.erase(std::next(tag).base());
        } else if (name == m_unit) {
            finish();
        } else {
            m_record->problems.push_back({Problem::Invalid, m_line, tr("</%1> closes nothing.").arg(excerpt(name)),
                                          tr("Remove it, or write its < as &lt;.")});
        }
    }

    void finish()
    {
        if (!m_record)
            return;
        for (const OpenTag& tag : std::exchange(m_open, {}))
            m_record->problems.push_back({Problem::Invalid, tag.line,
                                          tr("<%1> is never closed.").arg(excerpt(tag.name)),
                                          tr("Close it, or write its < as &lt;.")});
        m_context.give(*m_record);
        m_record.reset();
    }

    ReadContext& m_context;
    QString m_unit;
    std::optional<Record> m_record;
    std::vector<OpenTag> m_open;
    qint64 m_length = 0;
    qint64 m_line = 0;
    bool m_inHeader = false;
};

} // namespace

void readInlineXml(ReadContext& context, const SourceFile& file)
{
    // As in any XML, a CR that is meant is written as a reference.
    const QString xml = fromUtf8(context.open(file).readAll()).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    for (const QString& unit : {u"document"_s, u"doc"_s, u"DOC"_s, u"p"_s, u"sentence"_s, u"s"_s}) {
        if (xml.contains(u"</%1>"_s.arg(unit)))
            return InlineXmlReader(context, unit).read(xml, 1);
    }
    if (const auto root = QRegularExpression(uR"(\A\s*<\?xml.*?<([\p{L}_][^\s<>/]*))"_s,
                                             QRegularExpression::DotMatchesEverythingOption)
                              .match(xml);
        root.hasMatch())
        return InlineXmlReader(context, root.captured(1)).read(xml, 1);
    qint64 number = 0;
    for (const QString& line : xml.split(u'\n')) {
        ++number;
        if (!line.trimmed().isEmpty())
            InlineXmlReader(context, {}).read(line, number);
    }
}

} // namespace spanbench
