#include "ui/files/ProblemDialog.h"

#include "ui/Theme.h"
#include "ui/widgets/Widgets.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QHeaderView>
#include <QTableWidget>

namespace spanbench::ui {

ProblemDialog::ProblemDialog(QWidget* parent, const ImportReport& report) : QDialog(parent)
{
    QTableWidget* table = named(new QTableWidget(int(report.problems.size()), 3), "problems", tr("Problems"));
    setUpTable(table);
    table->setWordWrap(true);
    table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 2 + 10);
    table->setHorizontalHeaderLabels({tr("Line"), tr("Cause"), tr("Remedy")});
    table->setColumnWidth(0, 80);
    table->setColumnWidth(1, 480);
    QStringList lines;
    for (const Problem& problem : report.problems) {
        const QStringList cells{problem.line > 0 ? grouped(problem.line) : QString(), problem.cause, problem.remedy};
        for (int column = 0; column < cells.size(); ++column) {
            auto* item = new QTableWidgetItem(cells[column]);
            item->setToolTip(plainTip(cells[column]));
            item->setForeground(problem.severity == Problem::Note ? theme().muted : theme().ink);
            table->setItem(int(lines.size()), column, item);
        }
        lines << problem.describe(report.path);
    }

    const QString name = QFileInfo(report.path).fileName();
    QString summary = report.imported
                          ? tr("%1 was imported: %2.").arg(name, report.summary())
                          : tr("%1 has %2 among %3. Nothing has been imported.")
                                .arg(name, counted(report.invalid, tr("%1 bad record"), tr("%1 bad records")),
                                     grouped(report.records));
    if (report.unlistedProblems > 0)
        summary += tr(" %1 more problems are not listed.").arg(grouped(report.unlistedProblems));
    const bool canGoOn = !report.imported && report.usable > 0;
    QPushButton* goOn = named(button(
                                  tr("&Go on without them"), this, [this] { accept(); }, "primary"),
                              "skipInvalid");
    goOn->setToolTip(plainTip(tr("A bad record whose text is sound stays, as a document that is not annotated.")));
    QPushButton* copy =
        button(tr("C&opy the list"), this, [lines] { QGuiApplication::clipboard()->setText(lines.join(u'\n')); });
    setLayout(
        column({named(paragraph(summary), "problemSummary"),
                {table, 1},
                row({copy, nullptr, button(canGoOn ? tr("Cancel") : tr("Close"), this, [this] { reject(); }), goOn})},
               10, {18, 14, 18, 14}));
    goOn->setVisible(canGoOn);
    resize(920, 440);
}

} // namespace spanbench::ui
