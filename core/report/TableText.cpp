#include "core/report/TableText.h"

#include "core/base/Csv.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Suffixes.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace spanbench {

namespace {

/// How one markup writes a cell.
struct CellMarkup {
    QString (*escape)(const QString&);
    QString best;
    QString nearBest;
    QString interval;

    QString of(const Cell& cell) const
    {
        const QString text = escape(cell.textWithDeviation());
        return (cell.emphasis == Cell::Plain ? text : (cell.emphasis == Cell::Best ? best : nearBest).arg(text)) +
               (cell.interval.isEmpty() ? QString() : interval.arg(escape(cell.interval)));
    }

    /// The header first.
    QList<QStringList> linesOf(const ResultTable& table) const
    {
        QList<QStringList> lines(1);
        for (const QString& title : table.columns)
            lines.first() << escape(title);
        for (const QList<Cell>& cells : table.rows) {
            QStringList& line = lines.emplace_back();
            for (const Cell& cell : cells)
                line << of(cell);
        }
        return lines;
    }
};

QString escapedMarkdown(const QString& text)
{
    static const QRegularExpression special(uR"([\\`*_{}\[\]<>|&~$#!:@])"_s);
    QString escaped;
    for (const QChar c : text.simplified())
        escaped += QString(c).contains(special) ? u'\\' + QString(c) : QString(c);
    return escaped;
}

QString escapedLatex(const QString& text)
{
    static const QHash<QChar, QString> words{{u'\\', u"\\textbackslash{}"_s},
                                             {u'~', u"\\textasciitilde{}"_s},
                                             {u'^', u"\\textasciicircum{}"_s},
                                             {u'<', u"\\textless{}"_s},
                                             {u'>', u"\\textgreater{}"_s},
                                             {u'|', u"\\textbar{}"_s},
                                             {u'[', u"{[}"_s},
                                             {u']', u"{]}"_s},
                                             {u'*', u"{*}"_s},
                                             {u'≥', u"$\\geq$"_s},
                                             {u'≤', u"$\\leq$"_s},
                                             {u'→', u"$\\to$"_s},
                                             {u'±', u"$\\pm$"_s}};
    QString escaped;
    for (const QChar c : text.simplified()) {
        if (c.category() != QChar::Other_Control)
            escaped += u"&%$#_{}"_s.contains(c) ? u'\\' + QString(c) : words.value(c, c);
    }
    return escaped;
}

} // namespace

QString asCsv(const ResultTable& table)
{
    QList<QStringList> lines(table.rows.size() + 1);
    const auto addColumn = [&](const QString& title, int place, const auto& textOf) {
        lines[0] << title;
        for (int line = 0; line < table.rows.size(); ++line)
            lines[line + 1] << textOf(table.rows[line][place]);
    };
    const auto anyHas = [&](int place, QString Cell::*part) {
        return std::ranges::any_of(table.rows,
                                   [&](const QList<Cell>& cells) { return !(cells[place].*part).isEmpty(); });
    };
    for (int place = 0; place < table.columns.size(); ++place) {
        // A sign for "undefined" would make a column of numbers one of text.
        addColumn(table.columns[place], place, [&](const Cell& cell) {
            return place >= table.nameColumns && (cell.text == u"–" || cell.text == u"…") ? QString() : cell.text;
        });
        if (anyHas(place, &Cell::interval))
            addColumn(tr("%1, 95% interval").arg(table.columns[place]), place, std::mem_fn(&Cell::interval));
    }
    // These come last, since programs read the columns above by their places.
    for (int place = 0; place < table.columns.size(); ++place) {
        if (anyHas(place, &Cell::interval)) {
            addColumn(tr("%1, low").arg(table.columns[place]), place,
                      [](const Cell& cell) { return cell.interval.section(u'–', 0, 0); });
            addColumn(tr("%1, high").arg(table.columns[place]), place,
                      [](const Cell& cell) { return cell.interval.section(u'–', 1); });
        }
        if (anyHas(place, &Cell::deviation))
            addColumn(tr("%1, deviation").arg(table.columns[place]), place, std::mem_fn(&Cell::deviation));
    }
    // Without the mark, Excel misreads all but ASCII.
    QString text(QChar::ByteOrderMark);
    for (const QStringList& line : std::as_const(lines))
        text += csvRow(line);
    return text;
}

QString asMarkdown(const ResultTable& table)
{
    QList<QStringList> lines = CellMarkup{escapedMarkdown, u"**%1**"_s, u"† %1"_s, u" (%1)"_s}.linesOf(table);
    lines.insert(1, QStringList(table.nameColumns, u"---"_s) +
                        QStringList(table.columns.size() - table.nameColumns, u"---:"_s));
    QString text = u"### %1\n\n"_s.arg(escapedMarkdown(table.title));
    for (const QStringList& line : std::as_const(lines))
        text += u"| %1 |\n"_s.arg(line.join(u" | "_s));
    return table.note.isEmpty() ? text : text + u'\n' + escapedMarkdown(table.note) + u'\n';
}

QString asLatex(const ResultTable& table)
{
    QString body;
    for (const QStringList& line :
         CellMarkup{escapedLatex, u"\\textbf{%1}"_s, u"\\dag~%1"_s, u" {\\scriptsize %1}"_s}.linesOf(table))
        body += line.join(u" & "_s) + (body.isEmpty() ? u" \\\\\n\\midrule\n"_s : u" \\\\\n"_s);
    return u"% Needs \\usepackage{booktabs}. Text beyond the Latin script needs XeLaTeX or LuaLaTeX.\n"
           "\\begin{table}\n\\centering\n\\begin{tabular}{%1}\n\\toprule\n%2\\bottomrule\n\\end{tabular}\n"
           "\\caption{%3}\n\\end{table}\n"_s.arg(
               QString(table.nameColumns, u'l').leftJustified(table.columns.size(), u'r'), body,
               escapedLatex(table.title + u". "_s + table.note));
}

QString asHtml(const ResultTable& table)
{
    const QList<QStringList> lines =
        CellMarkup{escapedMarkup, u"<b>%1</b>"_s, u"† %1"_s, u" <small>%1</small>"_s}.linesOf(table);
    QString text = u"<div class=wide><table>"_s;
    for (int line = 0; line < lines.size(); ++line) {
        text += u"<tr>"_s;
        for (int place = 0; place < lines[line].size(); ++place) {
            const double heat = line == 0 ? 0 : table.rows[line - 1][place].heat.value_or(0);
            const QString style = place < table.nameColumns ? u" class=name"_s
                                  : heat > 0 ? u" style=\"background:rgba(0,114,178,%1)\""_s.arg(0.45 * heat, 0, 'f', 2)
                                             : QString();
            text += u"<%1%2>%3</%1>"_s.arg(line == 0 ? u"th"_s : u"td"_s, style, lines[line][place]);
        }
        text += u"</tr>\n"_s;
    }
    return text + u"</table></div>\n"_s;
}

QString asJson(const ResultTable& table)
{
    const auto numberIn = [](const QString& text) {
        bool isNumber = false;
        const double number = QLocale::c().toDouble(text, &isNumber);
        return isNumber ? Json(number) : Json();
    };
    Json json = {{"title", table.title}, {"note", table.note}, {"columns", Json::array()}, {"rows", Json::array()}};
    for (const QString& column : table.columns)
        json["columns"].push_back(column);
    for (const QList<Cell>& cells : table.rows) {
        Json& row = json["rows"].emplace_back(Json::array());
        for (const Cell& cell : cells) {
            const QStringList ends = cell.interval.split(u'–');
            const Json interval = ends.size() == 2 ? Json::array({numberIn(ends[0]), numberIn(ends[1])}) : Json();
            if (std::ssize(row) < table.nameColumns)
                row.push_back(cell.text);
            else
                row.push_back({{"text", cell.text}, {"value", numberIn(cell.text)}, {"ci95", interval}});
            if (!cell.deviation.isEmpty())
                row.back()["deviation"] = numberIn(cell.deviation);
        }
    }
    return fromUtf8(dumpJson(json, 2)) + u'\n';
}

QStringList tableSuffixes()
{
    return {u"csv"_s, u"json"_s, u"md"_s, u"tex"_s};
}

void saveTable(const ResultTable& table, const QString& path)
{
    refuseMisleadingName(path, tableSuffixes());
    const QString format = promisedFormat(path);
    const auto textOf = format == u"tex" ? asLatex : format == u"md" ? asMarkdown : format == u"json" ? asJson : asCsv;
    ResultTable saved = table;
    if (!table.caveat.isEmpty() && textOf != asCsv) {
        saved.note = (table.note + u' ' + table.caveat).trimmed();
    } else if (!table.caveat.isEmpty()) {
        // CSV has no notes.
        saved.columns << tr("Note");
        for (QList<Cell>& cells : saved.rows)
            cells.append({table.caveat});
    }
    writeFile(path, textOf(saved).toStdString());
}

} // namespace spanbench
