#include "core/formats/read/Readers.h"
#include "core/formats/read/TokenRows.h"

#include <QRegularExpression>

#include <algorithm>

namespace spanbench {

namespace {

/// How a file's lines become cells.
class ConllLines {
public:
    explicit ConllLines(const QString& head)
    {
        static const QRegularExpression lineEnd(u"\r\n?|\n"_s);
        static const QRegularExpression wordOfConllU(uR"(^\d+\t([^\t]+\t){5}(\d+|_)(\t[^\t]+){3}$)"_s);
        const QStringList lines = head.split(lineEnd);
        for (qsizetype i = 0; i < lines.size(); ++i) {
            const QString& line = lines[i];
            if (line.startsWith(u"# global.columns"))
                m_header = line.section(u'=', 1).simplified().split(u' ');
            if (line.trimmed().isEmpty() || line.startsWith(u"-DOCSTART-") || isComment(line))
                continue;
            if (m_sample.isEmpty() && m_header.isEmpty() && isHeader(line)) {
                m_headerLine = i + 1;
                m_header = line.contains(u'\t') ? line.split(u'\t') : cellsOf(line);
                continue;
            }
            m_isConllU = m_isConllU || (m_sample.size() < 2 && m_header.isEmpty() && line.contains(wordOfConllU));
            m_sample << cellsOf(line);
        }
        // The first row may be a contraction, which was split before the kind of file was known.
        if (m_isConllU && m_sample.first().size() == conllUColumns)
            m_sample.removeFirst();
    }

    /// A "#" with a tag is a token.
    bool isComment(const QString& line) const
    {
        if (!line.startsWith(u'#'))
            return false;
        const QStringList cells = cellsOf(line);
        if (line.contains(u'\t'))
            return (cells.size() != 2 || line.startsWith(u"# ")) && std::ranges::none_of(cells, isPrefixedTag);
        return line.contains(u" = ") || !isPrefixedTag(cells.last());
    }

    QStringList cellsOf(const QString& line) const
    {
        static const QRegularExpression blanks(u"[ \t]+"_s);
        // Under a header, a cell may be empty on purpose. Without one, tabs may be there to line columns up.
        QStringList cells = line.contains(u'\t')
                                ? line.split(u'\t', m_headerLine > 0 ? Qt::KeepEmptyParts : Qt::SkipEmptyParts)
                                : line.split(blanks, Qt::SkipEmptyParts);
        for (QString& cell : cells)
            cell = cell.trimmed().isEmpty() ? cell : cell.trimmed();
        // In a file with a character on each line, that character may be a space.
        if (cells.size() == 1 && line.startsWith(u' ') && isPrefixedTag(cells[0]))
            cells.prepend(u" "_s);
        // R and spreadsheets may quote every cell, and pandas those that hold a quotation mark.
        static const QRegularExpression quoted(uR"re(^"(?:[^"]|"")++"$)re"_s);
        const bool allQuoted = cells.size() > 1 && cells.last().contains(quoted);
        for (QString& cell : cells) {
            if (allQuoted ? cell.size() > 2 && cell.startsWith(u'"') && cell.endsWith(u'"')
                          : cell.contains(u"\"\"") && cell.contains(quoted))
                cell = cell.mid(1).chopped(1).replace(u"\"\""_s, u"\""_s);
        }
        // CoNLL-U has no column for entities, so they stand in the last one, under a name of the corpus's choosing.
        if (m_isConllU && cells.size() == conllUColumns) {
            static const QRegularExpression entity(
                uR"((?:^|\|)(?:(?:name|ner?|entity)=)?([BIESLU]-[^|=]+|O)(?:\||$))"_s,
                QRegularExpression::CaseInsensitiveOption);
            const QString tag = entity.match(cells.last()).captured(1);
            cells << (tag.isEmpty() ? u"_"_s : tag);
        }
        return cells;
    }

    ColumnLayout layout(const ReadOptions& options) const
    {
        ColumnLayout layout = layoutOfColumns(m_sample, m_header, options);
        if (m_isConllU && options.fields.value(u"tags"_s).isEmpty()) {
            const bool tagged =
                std::ranges::any_of(m_sample, [](const QStringList& row) { return row.last() != u"_"; });
            layout = {.names = layout.names,
                      .token = 1,
                      .tags = tagged ? QList{conllUColumns} : QList<int>(),
                      .unspaced = layout.unspaced};
        }
        return layout;
    }

    bool isConllU() const { return m_isConllU; }
    qint64 headerLine() const { return m_headerLine; }

private:
    static constexpr int conllUColumns = 10;

    bool isHeader(const QString& line) const
    {
        const QStringList cells = cellsOf(line);
        return cells.size() > 1 && std::ranges::any_of(cells, namesTokens) &&
               std::ranges::none_of(cells, isPrefixedTag);
    }

    QList<QStringList> m_sample;
    QStringList m_header;
    qint64 m_headerLine = 0;
    bool m_isConllU = false;
};

} // namespace

bool looksLikeConll(const QString& head)
{
    const ConllLines lines(head);
    return lines.isConllU() || !lines.layout({}).tags.isEmpty() || head.startsWith(u"# label_encoding");
}

void readConll(ReadContext& context, const SourceFile& file)
{
    const ConllLines lines(headOf(file, context.options().encoding));
    ColumnLayout layout = lines.layout(context.options());
    if (layout.tags.isEmpty() && !lines.isConllU())
        layout.tags = {layout.token + 1};
    Utf8Stream stream = context.open(file);
    TokenRows rows(context, layout, file);
    for (std::string bytes; stream.nextLine(bytes);) {
        const QString line = fromSloppyUtf8(bytes);
        if (line.trimmed().isEmpty())
            rows.endSentence();
        else if (line.startsWith(u"-DOCSTART-"))
            rows.beginGroup();
        else if (lines.isComment(line))
            rows.addComment(line, stream.lineNumber());
        else if (stream.lineNumber() != lines.headerLine())
            rows.add(lines.cellsOf(line), stream.lineNumber());
    }
    rows.finish();
}

} // namespace spanbench
