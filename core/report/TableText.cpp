#include "core/report/TableText.h"

#include "core/base/Csv.h"
#include "core/base/Files.h"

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
        const QString text = escape(cell.text);
        return (cell.emphasis == Cell::Plain ? text : (cell.emphasis == Cell::Best ? best : nearBest).arg(text)) +
               (cell.interval.isEmpty() ? QString() : interval.arg(escape(cell.interval)));
    }

    /// The header first.
    QList<QStringList> linesOf(const Exhibit& exhibit) const
    {
        QList<QStringList> lines(1);
        for (const QString& title : exhibit.columns)
            lines.first() << escape(title);
        for (const QList<Cell>& cells : exhibit.rows) {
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
                                             {u'→', u"$\\to$"_s}};
    QString escaped;
    for (const QChar c : text.simplified()) {
        if (c.category() != QChar::Other_Control)
            escaped += u"&%$#_{}"_s.contains(c) ? u'\\' + QString(c) : words.value(c, c);
    }
    return escaped;
}

} // namespace

QString asCsv(const Exhibit& exhibit)
{
    QList<QStringList> lines(exhibit.rows.size() + 1);
    for (int place = 0; place < exhibit.columns.size(); ++place) {
        const bool bounded = std::ranges::any_of(
            exhibit.rows, [&](const QList<Cell>& cells) { return !cells[place].interval.isEmpty(); });
        lines[0] << exhibit.columns[place];
        if (bounded)
            lines[0] << tr("%1, 95% interval").arg(exhibit.columns[place]);
        for (int line = 0; line < exhibit.rows.size(); ++line) {
            lines[line + 1] << exhibit.rows[line][place].text;
            if (bounded)
                lines[line + 1] << exhibit.rows[line][place].interval;
        }
    }
    // Without the mark, Excel misreads all but ASCII.
    QString text(QChar::ByteOrderMark);
    for (const QStringList& line : std::as_const(lines))
        text += csvRow(line);
    return text;
}

QString asMarkdown(const Exhibit& exhibit)
{
    QList<QStringList> lines = CellMarkup{escapedMarkdown, u"**%1**"_s, u"† %1"_s, u" (%1)"_s}.linesOf(exhibit);
    lines.insert(1, QStringList(exhibit.nameColumns, u"---"_s) +
                        QStringList(exhibit.columns.size() - exhibit.nameColumns, u"---:"_s));
    QString text = u"### %1\n\n"_s.arg(escapedMarkdown(exhibit.title));
    for (const QStringList& line : std::as_const(lines))
        text += u"| %1 |\n"_s.arg(line.join(u" | "_s));
    return exhibit.note.isEmpty() ? text : text + u'\n' + escapedMarkdown(exhibit.note) + u'\n';
}

QString asLatex(const Exhibit& exhibit)
{
    QString body;
    for (const QStringList& line :
         CellMarkup{escapedLatex, u"\\textbf{%1}"_s, u"\\dag~%1"_s, u" {\\scriptsize %1}"_s}.linesOf(exhibit))
        body += line.join(u" & "_s) + (body.isEmpty() ? u" \\\\\n\\midrule\n"_s : u" \\\\\n"_s);
    return u"% Needs \\usepackage{booktabs}. Text beyond the Latin script needs XeLaTeX or LuaLaTeX.\n"
           "\\begin{table}\n\\centering\n\\begin{tabular}{%1}\n\\toprule\n%2\\bottomrule\n\\end{tabular}\n"
           "\\caption{%3}\n\\end{table}\n"_s.arg(
               QString(exhibit.nameColumns, u'l').leftJustified(exhibit.columns.size(), u'r'), body,
               escapedLatex(exhibit.title + u". "_s + exhibit.note));
}

QString asHtml(const Exhibit& exhibit)
{
    const QList<QStringList> lines =
        CellMarkup{escapedMarkup, u"<b>%1</b>"_s, u"† %1"_s, u" <small>%1</small>"_s}.linesOf(exhibit);
    QString text = u"<div class=wide><table>"_s;
    for (int line = 0; line < lines.size(); ++line) {
        text += u"<tr>"_s;
        for (int place = 0; place < lines[line].size(); ++place) {
            const double heat = line == 0 ? 0 : exhibit.rows[line - 1][place].heat.value_or(0);
            const QString style = place < exhibit.nameColumns ? u" class=name"_s
                                  : heat > 0 ? u" style=\"background:rgba(0,114,178,%1)\""_s.arg(0.45 * heat, 0, 'f', 2)
                                             : QString();
            text += u"<%1%2>%3</%1>"_s.arg(line == 0 ? u"th"_s : u"td"_s, style, lines[line][place]);
        }
        text += u"</tr>\n"_s;
    }
    return text + u"</table></div>\n"_s;
}

void saveTable(const Exhibit& exhibit, const QString& path)
{
    writeFile(path, (path.endsWith(u".tex")  ? asLatex
                     : path.endsWith(u".md") ? asMarkdown
                                             : asCsv)(exhibit)
                        .toStdString());
}

} // namespace spanbench
