#include "core/formats/read/Office.h"

#include "core/base/Patterns.h"
#include "core/base/Progress.h"
#include "core/formats/Utf8Stream.h"
#include "core/formats/read/Tables.h"
#include "core/formats/read/Xml.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace spanbench {

namespace {

class OfficeFile {
public:
    OfficeFile(const QString& name, const OfficeParts& parts, Progress& progress)
        : m_name(name), m_parts(parts), m_progress(progress)
    {
    }

    SourceFile document(const QString& part) const
    {
        QString text;
        forEachElement(part, u"p", [&](QXmlStreamReader& xml) { text += textOfElement(xml) + u'\n'; });
        bool hasMore = false;
        for (const QString& other : m_parts.keys().filter(
                 QRegularExpression(uR"(^word/(footnotes|endnotes|comments|header|footer)\d*\.xml$)"_s)))
            forEachElement(other, u"t", [&](QXmlStreamReader&) { hasMore = true; });
        text.chop(1);
        return {.name = m_name,
                .bytes = text.toUtf8(),
                .origin = SourceFile::Document,
                .leftOut = hasMore ? tr("Word files whose footnotes, comments, headers or footers were left out: %1.")
                                   : QString()};
    }

    std::vector<SourceFile> sheets() const
    {
        QHash<QString, QString> targets;
        forEachElement(u"xl/_rels/workbook.xml.rels"_s, u"Relationship", [&](QXmlStreamReader& xml) {
            const QString target = attributeNamed(xml, u"Target");
            targets.insert(attributeNamed(xml, u"Id"), target.startsWith(u'/') ? target.mid(1) : "xl/"_L1 + target);
        });
        QStringList strings;
        if (const QString part = u"xl/sharedStrings.xml"_s; m_parts.contains(part))
            forEachElement(part, u"si", [&](QXmlStreamReader& xml) { strings << textOfElement(xml); });

        std::vector<SourceFile> sheets;
        qsizetype size = 0;
        forEachElement(u"xl/workbook.xml"_s, u"sheet", [&](QXmlStreamReader& xml) {
            const QByteArray csv = csvOfSheet(targets.value(attributeNamed(xml, u"id")), strings, size);
            size += csv.size();
            if (csv.contains('"'))
                sheets.push_back(
                    {.name = m_name + u'/' + attributeNamed(xml, u"name"), .bytes = csv, .origin = SourceFile::Sheet});
        });
        if (sheets.empty())
            throw Error(Error::BadInput, tr("%1 holds no records.").arg(m_name));
        if (sheets.size() == 1)
            sheets.front().name = m_name;
        // Beside the data, a workbook often has a sheet of instructions or of labels.
        const auto isData = [](const SourceFile& sheet) {
            return !tableHeader(QString::fromUtf8(sheet.bytes->left(1 << 18))).empty();
        };
        const bool hasData = std::ranges::any_of(sheets, isData);
        for (SourceFile& sheet : sheets) {
            if (hasData ? !isData(sheet) : &sheet != sheets.data())
                sheet.fault = tr("The sheet %1 has no column for the text. To read it, save it as a file of its own.")
                                  .arg(sheet.name);
        }
        return sheets;
    }

private:
    /// In any namespace.
    static QString attributeNamed(const QXmlStreamReader& xml, QStringView name)
    {
        const QXmlStreamAttributes all = xml.attributes();
        const auto found = std::ranges::find(all, name, &QXmlStreamAttribute::name);
        return found == all.end() ? QString() : found->value().toString();
    }

    /// Reads to the end of a paragraph, a shared string or a cell.
    static QString textOfElement(QXmlStreamReader& xml)
    {
        // Tab stops, a second copy of a text box, text that was moved away, and readings above Japanese words.
        static const QStringList unseen = u"pPr Fallback moveFrom rPh rt"_s.split(u' ');
        static const QHash<QString, QString> signs{
            {u"tab"_s, u"\t"_s}, {u"br"_s, u"\n"_s}, {u"cr"_s, u"\n"_s}, {u"noBreakHyphen"_s, u"-"_s}};
        QString text;
        for (qint64 depth = 1; depth > 0 && !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::EndElement)
                text += --depth > 0 && xml.name() == u"p" ? u"\n"_s : QString();
            if (!xml.isStartElement())
                continue;
            if (xml.name() == u"t" || xml.name() == u"v") {
                text += xml.readElementText();
            } else if (unseen.contains(xml.name())) {
                xml.skipCurrentElement();
            } else {
                text += signs.value(xml.name().toString());
                ++depth;
            }
        }
        return text;
    }

    /// Excel writes what XML forbids, and a carriage return, as _x000D_.
    static QString withoutExcelEscapes(const QString& cell)
    {
        static const QRegularExpression escape(u"_x([0-9A-Fa-f]{4})_"_s);
        return replaceMatches(cell, escape, [](const QRegularExpressionMatch& match) {
            return QString(QChar(match.captured(1).toUShort(nullptr, 16)));
        });
    }

    void forEachElement(const QString& part, QStringView name,
                        const std::function<void(QXmlStreamReader&)>& visit) const
    {
        QFile file(m_parts.value(part));
        if (!m_parts.contains(part) || !file.open(QIODevice::ReadOnly))
            throw Error(Error::BadInput, tr("%1 is damaged: it lacks its part %2.").arg(m_name, excerpt(part)));
        QXmlStreamReader xml(&file);
        while (!xml.atEnd()) {
            // Office declares no entities, and they could multiply the text.
            if (xml.readNext() == QXmlStreamReader::DTD)
                xml.raiseError(tr("An Office file has no DOCTYPE."));
            if (xml.isStartElement() && xml.name() == name) {
                m_progress.throwIfCancelled();
                visit(xml);
            }
        }
        requireWellFormed(xml, m_name + u'/' + part);
    }

    /// Every cell is quoted, and every row is there, so that a problem's line is the number of its row.
    QByteArray csvOfSheet(const QString& part, const QStringList& strings, qsizetype sizeSoFar) const
    {
        constexpr int mostRows = 1 << 20;
        QByteArray csv;
        int rows = 0;
        forEachElement(part, u"row", [&](QXmlStreamReader& xml) {
            const int row = std::max(rows + 1, std::min(attributeNamed(xml, u"r").toInt(), mostRows));
            csv.append(row - 1 - std::exchange(rows, row), '\n');
            for (int column = -1, commas = 0; xml.readNextStartElement();) {
                column = std::max(column + 1, columnOf(attributeNamed(xml, u"r")));
                const QString type = attributeNamed(xml, u"t");
                const QString value = textOfElement(xml);
                if (value.isEmpty())
                    continue;
                QString cell = type == u"s"   ? strings.value(value.toInt())
                               : type == u"b" ? (value == u"1" ? u"TRUE"_s : u"FALSE"_s)
                                              : value;
                csv.append(column - std::exchange(commas, column), ',');
                csv += '"' + withoutExcelEscapes(cell).toUtf8().replace('"', "\"\"") + '"';
                if (size_t(sizeSoFar + csv.size()) > Utf8Stream::longestRecord)
                    throw Error(Error::BadInput, tr("%1 holds more than 256 MB of text. Save it as CSV.").arg(m_name));
            }
            csv += '\n';
        });
        return csv;
    }

    /// 27 for "AB5".
    static int columnOf(const QString& reference)
    {
        int number = 0;
        for (const QChar c : reference.left(3))
            number = c >= u'A' && c <= u'Z' ? 26 * number + c.unicode() - 'A' + 1 : number;
        return number - 1;
    }

    const QString& m_name;
    const OfficeParts& m_parts;
    Progress& m_progress;
};

} // namespace

std::vector<SourceFile> textsOfOffice(const QString& name, const OfficeParts& parts, Progress& progress)
{
    const OfficeFile file(name, parts, progress);
    // Word on the web calls it document2.xml.
    if (const QStringList main = parts.keys().filter(QRegularExpression(uR"(^word/document\d*\.xml$)"_s));
        !main.isEmpty())
        return {file.document(main.first())};
    if (parts.contains(u"xl/workbook.xml"_s))
        return file.sheets();
    throw Error(Error::BadInput, tr("%1 is a file of Microsoft Office, of which only .docx and .xlsx are read. Save it "
                                    "as one of those, or as PDF.")
                                     .arg(name));
}

} // namespace spanbench
