#include "ui/shell/files/ProblemDialog.h"

#include "ui/foundation/Theme.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tables.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace spanbench::ui {

namespace {

/// Qt measures wrapped text without the theme's padding, and then has no room for its last words.
class WrappedCellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr int padding = 4;
        QStyleOptionViewItem padded = option;
        padded.rect.adjust(padding, 0, -padding, 0);
        return QStyledItemDelegate::sizeHint(padded, index) + QSize(0, 2 * padding);
    }
};

} // namespace

ProblemDialog::ProblemDialog(QWidget* parent, const ImportReport& report) : QDialog(parent)
{
    auto* table = new ProblemTable;
    table->setProblems(report.problems);
    QStringList lines;
    for (const Problem& problem : report.problems)
        lines << problem.describe(report.path);

    const QString name = QFileInfo(report.path).fileName();
    QString summary = report.imported ? tr("%1 was imported: %2.").arg(name, report.summary())
                                      : tr("%1 has %2 among %3. Nothing has been imported.")
                                            .arg(name, spanbench::tr("%Ln bad record(s)", nullptr, report.invalid),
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

ProblemTable::ProblemTable() : QTableWidget(0, 3)
{
    named(this, "problems", tr("Problems"));
    setUpTable(this);
    setWordWrap(true);
    setItemDelegate(new WrappedCellDelegate(this));
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 2 + 10);
    setHorizontalHeaderLabels({tr("Line"), tr("Cause"), tr("Remedy")});
    horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
}

void ProblemTable::setProblems(const std::vector<Problem>& problems)
{
    QList<QStringList> rows;
    for (const Problem& problem : problems)
        rows.append({(problem.file + u' ' + (problem.line > 0 ? grouped(problem.line) : QString())).trimmed(),
                     problem.cause, problem.remedy});
    fillTable(this, rows);
    const bool namesFiles =
        std::ranges::any_of(problems, [](const Problem& problem) { return !problem.file.isEmpty(); });
    setColumnWidth(0, fontMetrics().height() * (namesFiles ? 8 : 4));
    // Measuring thousands of rows would be slow, and so many are of one kind.
    constexpr int mostMeasured = 100;
    verticalHeader()->setSectionResizeMode(rowCount() <= mostMeasured ? QHeaderView::ResizeToContents
                                                                      : QHeaderView::Fixed);
    for (int i = 0; i < 3 * rowCount(); ++i) {
        QTableWidgetItem* cell = item(i / 3, i % 3);
        cell->setToolTip(plainTip(cell->text()));
        cell->setForeground(problems[i / 3].severity == Problem::Note ? theme().muted : theme().ink);
    }
}

} // namespace spanbench::ui
