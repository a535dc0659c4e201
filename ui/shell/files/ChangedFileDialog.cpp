#include "ui/shell/files/ChangedFileDialog.h"

#include "ui/foundation/Theme.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tables.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

#include <algorithm>

namespace spanbench::ui {
namespace {

QTableWidget* tableOfDifferences(const QList<FileDifference>& differences)
{
    QTableWidget* table = named(new QTableWidget(0, 3), "fileDifferences", tr("What has changed"));
    setUpTable(table);
    table->setWordWrap(true);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() * 2 + 10);
    table->setHorizontalHeaderLabels({QString(), tr("What"), tr("How")});
    table->setColumnWidth(0, 90);
    table->setColumnWidth(1, 220);
    QList<QStringList> rows;
    for (const FileDifference& each : differences)
        rows.append({each.kindName(), each.subject, each.detail});
    fillTable(table, rows);
    for (int row = 0; row < rows.size(); ++row) {
        table->item(row, 2)->setToolTip(plainTip(differences[row].detail));
        if (differences[row].kind == FileDifference::Conflict) {
            QFont bold = table->font();
            bold.setBold(true);
            table->item(row, 0)->setFont(bold);
        }
    }
    return table;
}

} // namespace

ChangedFileDialog::ChangedFileDialog(QWidget* parent, const ImportReport& report, bool mayStartProject)
    : QDialog(parent)
{
    const FileDifferences& differences = report.differences;
    const bool onlyOntology = differences.inOntology == differences.listed.size();
    QString summary = onlyOntology ? tr("The ontology file has changed since this project took it in.")
                                   : tr("%1 has changed since this project took it in: %2.")
                                         .arg(QFileInfo(report.path).fileName(), differences.summary());
    if (std::ranges::max(differences.documents) > FileDifferences::mostListed)
        summary += tr(" The first %1 of each kind are listed.").arg(grouped(FileDifferences::mostListed));

    const auto choosing = [this](OpenRequest::IfChanged choice) {
        return [this, choice] {
            m_choice = choice;
            accept();
        };
    };
    QPushButton* fresh = named(button(tr("Start a &new project"), this, choosing(OpenRequest::StartNewProject), "link"),
                               "startNewProject");
    QPushButton* bringIn = defaultButton("bringIn", tr("&Bring the changes in"), this, choosing(OpenRequest::BringIn));
    setLayout(column(
        {named(paragraph(summary), "changeSummary"),
         {tableOfDifferences(differences.listed), 1},
         paragraph(tr("Your edits stay, also where they are in conflict with the file. Undo takes it all back."),
                   "muted"),
         row({fresh, nullptr,
              named(button(tr("&Keep the project as it is"), this, [this] { reject(); }), "keepProject"), bringIn})},
        10, dialogMargins));
    fresh->setVisible(mayStartProject);
    bringIn->setFocus();
    resize(QSize(920, 460).boundedTo(parent->window()->size()));
}

} // namespace spanbench::ui
