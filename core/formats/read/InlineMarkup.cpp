#include "core/formats/read/InlineMarkup.h"

#include "core/base/Error.h"
#include "core/base/Patterns.h"
#include "core/formats/Utf8Stream.h"

#include <QXmlStreamReader>

namespace spanbench {

namespace {

/// False at the first error.
bool forEachXmlToken(const QString& text, const std::function<void(const QXmlStreamReader&)>& visit)
{
    QXmlStreamReader xml(text);
    xml.setNamespaceProcessing(false);
    for (size_t size = 0; !xml.atEnd(); size += xml.text().size()) {
        if (size > Utf8Stream::longestRecord)
            throw Error(Error::BadInput,
                        tr("Line %1: The XML's entities make it longer than 256 MB.").arg(xml.lineNumber()));
        xml.readNext();
        visit(xml);
    }
    return !xml.hasError();
}

} // namespace

QString MarkupPiece::attribute(std::initializer_list<const char*> names) const
{
    for (const char* name : names) {
        if (const auto found = attributes.find(QLatin1StringView(name)); found != attributes.end())
            return *found;
    }
    return {};
}

bool isWellFormed(const QString& xml)
{
    return forEachXmlToken(xml, [](const QXmlStreamReader&) {});
}

void visitWellFormed(const QString& xml, const MarkupVisitor& visit)
{
    forEachXmlToken(xml, [&](const QXmlStreamReader& reader) {
        const qint64 line = reader.lineNumber();
        if (reader.isStartElement()) {
            MarkupPiece piece{MarkupPiece::Opening, reader.qualifiedName().toString(), line};
            for (const QXmlStreamAttribute& attribute : reader.attributes())
                piece.attributes.insert(attribute.qualifiedName().toString().toLower(), attribute.value().toString());
            visit(piece);
        } else if (reader.isEndElement()) {
            visit({MarkupPiece::Closing, reader.qualifiedName().toString(), line});
        } else if (reader.isCharacters()) {
            visit({MarkupPiece::Characters, reader.text().toString(), line});
        } else if (reader.isEntityReference()) {
            visit({MarkupPiece::UnknownEntity, reader.name().toString(), line});
        }
    });
}

void visitLooseTags(const QString& text, qint64 firstLine, const MarkupVisitor& visit)
{
    static const QRegularExpression markup(
        uR"re(<(?:!--.*?--|\?.*?\?|!\[CDATA\[(.*?)\]\]|![A-Z][^<>]*+|(/?)([\p{L}_][^\s<>/]*+)((?:\s(?:[^<>"'/]++|"[^"<]*+"|'[^'<]*+'|/(?!>))*+)?)(/?))>)re"_s,
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression attribute(uR"re(\s([^\s=]++)\s*+=\s*+(?:"([^"]*)"|'([^']*)'|(\S+)))re"_s);
    static const QRegularExpression unknownEntity(uR"(&(?!amp;|lt;|gt;|quot;|apos;)([A-Za-z]\w{1,30});)"_s);
    qint64 line = firstLine;
    qsizetype done = 0;
    const auto visitCharacters = [&](qsizetype end) {
        const QString characters = text.sliced(done, end - done);
        qsizetype given = 0;
        for (const auto& entity : unknownEntity.globalMatch(characters)) {
            visit({MarkupPiece::Characters, withoutEntities(characters.sliced(given, entity.capturedStart() - given)),
                   line});
            visit({MarkupPiece::UnknownEntity, entity.captured(1), line});
            given = entity.capturedEnd();
        }
        visit({MarkupPiece::Characters, withoutEntities(characters.sliced(given)), line});
    };
    for (const auto& match : markup.globalMatch(text)) {
        visitCharacters(match.capturedStart());
        visit({MarkupPiece::Characters, match.captured(1), line});
        line += QStringView(text).sliced(done, match.capturedEnd() - done).count(u'\n');
        done = match.capturedEnd();
        MarkupPiece piece{MarkupPiece::Opening, match.captured(3), line};
        if (piece.text.isEmpty())
            continue;
        for (const auto& each : attribute.globalMatch(match.captured(4)))
            piece.attributes.insert(each.captured(1).toLower(),
                                    withoutEntities(each.captured(2) + each.captured(3) + each.captured(4)));
        if (match.captured(2).isEmpty())
            visit(piece);
        if (!(match.captured(2) + match.captured(5)).isEmpty())
            visit({MarkupPiece::Closing, piece.text, line});
    }
    visitCharacters(text.size());
}

QString withoutEntities(const QString& text)
{
    static const QRegularExpression entity(uR"(&(?:#(\d{1,7})|#x([0-9a-fA-F]{1,6})|(amp|lt|gt|quot|apos));)"_s);
    static const QHash<QString, char32_t> named{
        {u"amp"_s, U'&'}, {u"lt"_s, U'<'}, {u"gt"_s, U'>'}, {u"quot"_s, U'"'}, {u"apos"_s, U'\''}};
    return replaceMatches(text, entity, [](const QRegularExpressionMatch& match) {
        return characterOf(
            named.value(match.captured(3), match.captured(1).toUInt() + match.captured(2).toUInt(nullptr, 16)));
    });
}

} // namespace spanbench
