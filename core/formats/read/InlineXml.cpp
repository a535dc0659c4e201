#include "core/base/Error.h"
#include "core/formats/ReadContext.h"
#include "core/formats/read/InlineEvidence.h"
#include "core/formats/read/InlineMarkup.h"
#include "core/formats/read/Readers.h"
#include "core/formats/read/Xml.h"

#include <QRegularExpression>

namespace spanbench {

namespace {

class InlineXmlReader {
public:
    /// With no `unit`, all that it reads is one document.
    InlineXmlReader(ReadContext& context, QString unit, qint64 line)
        : m_context(context), m_unit(std::move(unit)), m_line(line)
    {
        if (m_unit.isEmpty())
            begin({});
    }

    void add(const MarkupPiece& piece)
    {
        m_line = piece.line;
        if (piece.kind == MarkupPiece::Opening) {
            open(piece);
        } else if (piece.kind == MarkupPiece::Closing) {
            close(piece.text);
        } else if (piece.kind == MarkupPiece::Characters) {
            addText(piece.text);
        } else {
            addText(u'&' + piece.text + u';');
            m_context.note(tr("Entities that the file does not define stay in the text as they are written: %1."),
                           m_line);
        }
    }

    void end()
    {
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

    void begin(const MarkupPiece& element)
    {
        m_record = recordOf({}, m_line, element.attribute({"id", "xml:id"}));
        m_record->split = element.attribute({"split"}).toStdString();
        m_record->group = element.attribute({"group"}).toStdString();
        m_record->looseName = true;
        m_record->annotation.state = element.attribute({"annotated"}) == u"no" ? State::Untouched : State::Finished;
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

    void open(const MarkupPiece& element)
    {
        const QString& name = element.text;
        constexpr size_t deepest = 10'000;
        m_inHeader = m_inHeader || name == u"teiHeader" || name == u"head";
        if (!m_record) {
            if (name == m_unit && !m_inHeader)
                begin(element);
            return;
        }
        if (m_open.size() == deepest)
            throw Error(Error::BadInput, tr("Line %1: Tags are nested more than 10,000 deep.").arg(m_line));
        if (const QString code = name == u"char" ? element.attribute({"code"}) : QString(); !code.isEmpty())
            addText(characterOf(code.toUInt()));
        static const QRegularExpression generic(u"^(span|entity|enamex|timex|numex|mark|rs|name)$"_s,
                                                QRegularExpression::CaseInsensitiveOption);
        const QString given = name.contains(generic) ? element.attribute({"label", "type", "class"}) : QString();
        if (name != u"char" && element.attributes.size() > (given.isEmpty() ? 0 : 1))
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

/// The element that holds each document. Empty for lines of tagged text.
QString documentElement(const QString& xml, bool hasRoot)
{
    for (const QString& unit : {u"document"_s, u"doc"_s, u"DOC"_s, u"p"_s, u"sentence"_s, u"s"_s}) {
        if (xml.contains(u"</%1>"_s.arg(unit)))
            return unit;
    }
    static const QRegularExpression opening(uR"(<([\p{L}_][^\s<>/]*))"_s);
    return hasRoot ? opening.match(xml).captured(1) : QString();
}

} // namespace

void readInlineXml(ReadContext& context, const SourceFile& file)
{
    // As in any XML, a CR that is meant is written as a reference.
    const QString whole = fromUtf8(context.open(file).readAll()).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    const QString xml = withoutXmlDeclaration(whole);
    const bool wellFormed = isWellFormed(xml);
    // One line such as <PER>Osk</PER> is well-formed too, but its element is no root.
    const QString unit =
        documentElement(xml, xml.size() != whole.size() || (wellFormed && xml.trimmed().contains(u'\n')));
    const auto visitAll = [&](const MarkupVisitor& visit) {
        wellFormed ? visitWellFormed(xml, visit) : visitLooseTags(xml, 1, visit);
    };

    // In our own files, a span may well cover its whole document.
    if (context.options().format.isEmpty() && !xml.trimmed().startsWith(u"<documents>\n<document")) {
        InlineEvidence evidence(unit);
        visitAll([&](const MarkupPiece& piece) { evidence.add(piece); });
        if (const QString doubt = evidence.doubt(); !doubt.isEmpty())
            return context.refuse(0, doubt,
                                  tr("To read each tag as a span, choose the format Inline XML (--from inline); to "
                                     "keep the tags as text, plain text (--from text)."));
    }

    if (!unit.isEmpty()) {
        InlineXmlReader reader(context, unit, 1);
        visitAll([&](const MarkupPiece& piece) { reader.add(piece); });
        return reader.end();
    }
    qint64 number = 0;
    for (const QString& line : xml.split(u'\n')) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        InlineXmlReader reader(context, {}, number);
        visitLooseTags(line, number, [&](const MarkupPiece& piece) { reader.add(piece); });
        reader.end();
    }
}

} // namespace spanbench
