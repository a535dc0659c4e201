#include "core/formats/read/PlainText.h"

#include "core/formats/read/ColumnLayout.h"
#include "core/formats/read/Readers.h"

#include <QRegularExpression>
#include <QSet>

namespace spanbench {

namespace {

/// Most lines have the same number of cells, and a column besides the first has few values or holds numbers.
bool looksLikeColumns(const QStringList& lines, const QRegularExpression& separator)
{
    QList<QStringList> rows;
    for (const QString& line : lines)
        rows << line.trimmed().split(separator);
    const qsizetype width = usualWidth(rows);
    rows.removeIf([&](const QStringList& row) { return row.size() != width; });
    for (qsizetype column = 1; column < width && rows.size() >= 4 && 5 * rows.size() >= 4 * lines.size(); ++column) {
        static const QRegularExpression code(uR"(^[\p{Lu}\d_$.,:-]+$)"_s);
        QSet<QString> values;
        qsizetype codes = 0;
        for (const QStringList& row : std::as_const(rows)) {
            values << row[column];
            codes += row[column].contains(code);
        }
        // Sentences that are made from one pattern also repeat a word.
        if (5 * codes >= 4 * rows.size() ? values.size() > 1 && (width > 2 || 4 * values.size() <= 3 * rows.size())
                                         : width == 2 && values.size() > 1 && 4 * values.size() <= rows.size())
            return true;
    }
    return false;
}

/// What the start of a file looks like instead, as a sentence. Empty for prose.
QString whyNotProse(const QString& head)
{
    static const QRegularExpression lineEnd(u"[\r\n]+"_s);
    static const QRegularExpression blanks(uR"(\s+)"_s);
    static const QRegularExpression tab(u"\t"_s);
    static const QRegularExpression offsets(
        uR"(\b\d+[ \t|]\d+\t|\t\d+[ \t]\d+\b|\b\d+, ?\d+, ?['"]\w|['"](start|begin)\w*['"]: ?\d)"_s);
    static const QRegularExpression tagged(
        uR"(\S([/|][A-Za-z][\w$-]{0,30}|_[A-Z][A-Z$-]{0,30})(?=\s|$)|(?<=\s)[BI]-[A-Z]+(?=\s|$))"_s);
    static const QRegularExpression bracketed(
        uR"(\[[^\[\]\n]{1,80}\]\([\p{L}_ -]{2,30}\)|\[[A-Z]{3,12} [^\[\]\n]*\p{Ll}[^\[\]\n]*\]|\[[@$][^#\n]{1,80}#\w+\*\]|\{\{\w+:)"_s);
    const QStringList lines = head.split(lineEnd, Qt::SkipEmptyParts);
    if (lines.isEmpty())
        return {};
    const auto inManyLines = [&](const QRegularExpression& pattern) {
        return 3 * lines.filter(pattern).size() >= lines.size();
    };
    if (head.startsWith(u"#begin document"))
        return tr("This is CoNLL-2012, whose brackets are not read. Write its entities as a token and a tag such as "
                  "B-PER on each line.");
    if (inManyLines(offsets))
        return tr("This looks like spans with offsets, in a form that is not read. Write them as a table with the "
                  "columns text, start, end and label.");
    if (looksLikeColumns(lines, tab) || looksLikeColumns(lines, blanks))
        return tr("This looks like columns, but none holds entity tags or is headed “text”. To read tokens and tags, "
                  "choose CoNLL and the tags' column (--from conll --field tags=N).");
    qsizetype tags = 0;
    for (auto match = tagged.globalMatch(head); match.hasNext(); match.next())
        ++tags;
    if ((tags >= 3 && 2 * tags >= head.split(blanks, Qt::SkipEmptyParts).size()) ||
        10 * lines.filter(bracketed).size() >= lines.size())
        return tr("This looks like text with tags in it, in a form that is not read. Write each span as "
                  "<LABEL>words</LABEL>.");
    return {};
}

} // namespace

void giveUnannotated(ReadContext& context, const std::string& text, qint64 line, const QString& name,
                     const QString& group, const std::string& extra)
{
    const QString decoded = fromUtf8(text);
    if (decoded.trimmed().isEmpty())
        return context.note(tr("Files or cues without text were left out: %1."), line);
    Record record{.line = line,
                  .name = name.toStdString(),
                  .text = text,
                  .group = group.toStdString(),
                  .extra = extra,
                  .looseName = true};
    context.give(record);
}

QString withoutSuffix(const SourceFile& file)
{
    return file.suffix().isEmpty() ? file.name : file.name.chopped(file.suffix().size() + 1);
}

void readPlainText(ReadContext& context, const SourceFile& file)
{
    const std::string text = context.open(file).readAll();
    if (context.options().format.isEmpty() && !file.isConverted()) {
        if (const QString doubt = whyNotProse(fromUtf8(std::string_view(text).substr(0, 1 << 16))); !doubt.isEmpty())
            return context.refuse(0, doubt, tr("If it is plain text all the same, choose that format (--from text)."));
    }
    giveUnannotated(context, text, 0, withoutSuffix(file));
}

void readPlainLines(ReadContext& context, const SourceFile& file)
{
    Utf8Stream stream = context.open(file);
    for (std::string line; stream.nextLine(line);) {
        if (!fromUtf8(line).trimmed().isEmpty())
            giveUnannotated(context, line, stream.lineNumber(),
                            u"%1:%2"_s.arg(withoutSuffix(file), QString::number(stream.lineNumber())),
                            withoutSuffix(file));
    }
}

} // namespace spanbench
