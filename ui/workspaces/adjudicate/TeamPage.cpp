#include "ui/workspaces/adjudicate/TeamPage.h"

#include "core/model/DocumentVersion.h"
#include "core/project/PacketExchange.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tables.h"
#include "ui/workspaces/adjudicate/LiveBoard.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QTableWidget>

#include <algorithm>

namespace spanbench::ui {

TeamPage::TeamPage(const ProjectContext& context, const LiveBoard& board)
    : m_session(context.session), m_board(board), m_about(paragraph({}, "muted")),
      m_table(named(new QTableWidget(0, 4), "members", tr("Annotators")))
{
    setUpTable(m_table);
    m_table->setHorizontalHeaderLabels({tr("Annotator"), tr("Finished"), tr("Last heard from"), tr("In two versions")});
    m_table->horizontalHeader()->setDefaultSectionSize(fontMetrics().height() * 12);
    const Actions& actions = context.actions;
    const auto annotate = [this, &navigator = context.navigator] {
        if (const LayerId layer = m_board.round().members.value(m_table->currentRow()).layer; layer != 0)
            navigator.annotateAs(layer);
    };
    auto* steps = new QGridLayout;
    steps->setColumnStretch(1, 1);
    steps->setSpacing(10);
    const auto step = [&](QPushButton* action, const QString& meaning) {
        const int place = steps->rowCount();
        steps->addWidget(action, place, 0);
        steps->addWidget(paragraph(meaning, "muted"), place, 1);
    };
    step(button(actions["team.writePackets"], "primary"),
         tr("One file for each annotator, with their documents and nobody else's spans. Later packets carry your "
            "comments and the latest guidelines."));
    step(button(actions["team.merge"]),
         tr("Or drop them on the window. In any order and any number of times, finished or not."));
    step(button(actions["team.server"]),
         tr("In place of packets: work syncs through your team's PostgreSQL as it is done."));
    step(button(tr("&Annotate here"), this, annotate), tr("Work as the selected annotator on this machine."));
    step(button(actions["team.versions"]),
         tr("Where someone worked in two copies of their packet, both versions are kept."));
    step(button(actions["team.share"]), tr("Shows each annotator where they differed from the rulings."));
    setLayout(column({row({{m_about, 1}, button(actions["team.guidelines"]), button(actions["team.removeRound"])}),
                      m_table, steps, nullptr},
                     12, {20, 14, 20, 14}));
    setFocusProxy(m_table);
    on(m_table, &QTableWidget::activated, this, annotate);
    on(&board, &LiveBoard::replaced, this, &TeamPage::reload);
}

void TeamPage::reload()
{
    const Round& shown = m_board.board().round();
    m_about->setText(
        tr("Judge: %1").arg(shown.judge) +
        (shown.startingPoint.isEmpty() ? QString() : tr(" · Starting point: %1").arg(shown.startingPoint)) +
        (shown.allowsSuggestions ? tr(" · Suggestions allowed") : QString()));
    m_table->setRowCount(shown.size());
    for (int place = 0; place < shown.size(); ++place) {
        const Member& person = shown.members[place];
        const ReviewBoard::Workload& load = m_board.board().workloads()[place];
        const qint64 diverged =
            std::ranges::count(divergences(m_session.project(), person.layer), false, &Divergence::settled);
        const QStringList cells{person.name, tr("%1 of %2").arg(grouped(load.finished), grouped(load.assigned)),
                                person.merged == 0 ? u"–"_s : timeText(person.merged),
                                diverged == 0 ? u"–"_s : countedDocuments(diverged)};
        for (int i = 0; i < cells.size(); ++i)
            m_table->setItem(place, i, new QTableWidgetItem(cells[i]));
    }
    m_table->setCurrentCell(std::max(0, m_table->currentRow()), 0);
    m_table->setMaximumHeight(m_table->horizontalHeader()->sizeHint().height() + m_table->verticalHeader()->length() +
                              8);
}

} // namespace spanbench::ui
