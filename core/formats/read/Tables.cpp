#include "core/formats/read/Tables.h"

#include "core/base/Csv.h"
#include "core/base/Error.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace spanbench {

namespace {

struct TableLayout {
    char separator = ',';
    QStringList columns;
    qint64 headerLine = 0;
    bool known = false; // a column has a name that we know for the text
};

/// "Start Idx" is start_idx. Other names stay as --field would give them.
QString columnName(const QString& cell)
{
    static const QRegularExpression twoWords(
        uR"(^(doc|span|start|end|generated|pii|ner|entity)[ -](id|text|idx|offset|char|spans|tags|index|pos|position|type|label)$)"_s);
    return cell.trimmed().toLower().replace(twoWords, uR"(\1_\2)"_s);
}

TableLayout tableLayoutOf(const QByteArray& head, bool isSheet = false)
{
    static const QRegularExpression textName(
        u"^(doc_text|generated_text|text|sentence|content|tokens?|words?|source_text|full_text|text_a)$"_s);
    TableLayout best;
    std::tuple<bool, int, qsizetype> bestRank{};
    for (const char separator : std::string_view(isSheet ? "," : ",;\t|")) {
        CellReader reader(Utf8Stream({.bytes = head}, u"UTF-8"_s), separator);
        if (isSheet)
            reader.countRows();
        std::vector<std::pair<qint64, QStringList>> rows;
        // The head may end inside a cell.
        std::ignore = attempt([&] {
            for (QStringList cells; rows.size() < 30 && reader.next(cells);)
                rows.emplace_back(reader.line(), cells);
        });
        for (size_t i = 0; i < std::min<size_t>(rows.size(), 10); ++i) {
            QStringList names;
            for (const QString& cell : std::as_const(rows[i].second))
                names << columnName(cell);
            const auto named = names.size() - names.count(QString());
            const int alike =
                int(std::ranges::count_if(rows, [&](const auto& row) { return row.second.size() == names.size(); }));
            const std::tuple rank{!names.filter(textName).isEmpty(), named > 1 ? alike : 0,
                                  std::min<qsizetype>(named, 2)};
            if (rank > bestRank) {
                bestRank = rank;
                best = {separator, names, rows[i].first, std::get<0>(rank)};
            }
        }
    }
    return best;
}

} // namespace

int CellReader::peek()
{
    while (m_position == m_buffer.size()) {
        m_buffer.clear();
        m_position = 0;
        if (!m_stream.appendTo(m_buffer))
            return -1;
    }
    return quint8(m_buffer[m_position]);
}

bool CellReader::next(QStringList& cells)
{
    while (peek() >= 0) {
        cells.clear();
        m_rowLine = m_line;
        std::string cell;
        size_t size = 0;
        bool quoted = false;
        for (bool atStart = true;;) {
            const int c = peek();
            m_position += c >= 0 ? 1 : 0;
            m_line += (c == '\n' || (c == '\r' && peek() != '\n')) && !(quoted && m_countsRows) ? 1 : 0;
            if (++size > Utf8Stream::longestRecord || (quoted && c < 0))
                throw Error(Error::BadInput, tr("%1:%2: A quote is never closed, or the row is longer than 256 MB.")
                                                 .arg(m_stream.name(), QString::number(m_rowLine)));
            if (c == '"' && (std::exchange(atStart, false) || (quoted && peek() != '"'))) {
                quoted = !quoted;
            } else if (quoted || (c >= 0 && c != m_separator && c != '\n' && c != '\r')) {
                cell += char(c);
                m_position += quoted && c == '"' ? 1 : 0;
                atStart = false;
            } else {
                cells << fromUtf8(std::exchange(cell, {}));
                atStart = true;
                if (c != m_separator)
                    break;
                m_position += m_padded && peek() == ' ' ? 1 : 0;
            }
        }
        if (std::ranges::any_of(cells,
                                [](const QString& each) { return !each.trimmed().isEmpty() && each != u"\x1A"; }))
            return true;
    }
    return false;
}

Json tableHeader(const QString& head)
{
    const TableLayout layout = tableLayoutOf(head.toUtf8());
    Json header = Json::object();
    for (const QString& name : layout.known ? layout.columns : QStringList())
        header[name.toStdString()] = true;
    return header;
}

void forEachTableRow(ReadContext& context, const SourceFile& file, const RowVisitor& visit)
{
    const TableLayout layout =
        tableLayoutOf(headOf(file, context.options().encoding).toUtf8(), file.origin == SourceFile::Sheet);
    const bool ours = layout.columns.contains(u"doc_text") && layout.columns.contains(u"span_text");
    CellReader reader(context.open(file), layout.separator);
    if (file.origin == SourceFile::Sheet)
        reader.countRows();
    QSet<QString> named;
    for (const QString& name : layout.columns) {
        if (!name.isEmpty() && named.contains(name))
            context.note(tr("Several columns are called “%1”. Only the last was read.").arg(excerpt(name)),
                         layout.headerLine);
        named << name;
    }
    for (QStringList cells; reader.next(cells);) {
        if (reader.line() < layout.headerLine)
            context.note(tr("Lines above the header that were passed over: %1."), reader.line());
        if (reader.line() == layout.headerLine &&
            std::ranges::all_of(cells.mid(1), [](const QString& name) { return name.startsWith(u' '); }))
            reader.skipPadding();
        if (reader.line() <= layout.headerLine)
            continue;
        if (!cells.mid(layout.columns.size()).join(QString()).trimmed().isEmpty()) {
            Record record{.line = reader.line(), .readable = false};
            record.reject(
                tr("The row has %1 cells, and the header has %2.").arg(cells.size()).arg(layout.columns.size()),
                tr("Put quotes around a cell that holds the separator."));
            context.give(record);
            continue;
        }
        Json row = Json::object();
        for (qsizetype i = 0; i < layout.columns.size(); ++i) {
            const QString cell = cells.value(i);
            const QString name = layout.columns[i].isEmpty() ? u"column %1"_s.arg(i + 1) : layout.columns[i];
            if (!layout.columns[i].isEmpty() || !cell.isEmpty())
                row[name.toStdString()] =
                    ours && cell.startsWith(u'\'') && needsFormulaGuard(cell.mid(1)) ? cell.mid(1) : cell;
        }
        visit(row, reader.line());
    }
}

} // namespace spanbench
