#include "ui/workspaces/adjudicate/TeamPage.h"

#include "core/project/PacketExchange.h"
#include "core/project/Rounds.h"
#include "core/project/Syncing.h"
#include "ui/foundation/Dispatch.h"
#include "ui/shared/MistakesView.h"
#include "ui/widgets/ChartView.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tables.h"
#include "ui/workspaces/adjudicate/CampaignCharts.h"
#include "ui/workspaces/adjudicate/HandoverDialog.h"
#include "ui/workspaces/adjudicate/LiveBoard.h"
#include "ui/workspaces/adjudicate/SendBackDialog.h"

#include <QHeaderView>
#include <QTableWidget>

#include <algorithm>

namespace spanbench::ui {

TeamPage::TeamPage(const ProjectContext& context, const LiveBoard& board)
    : m_session(context.session), m_actions(context.actions), m_board(board),
      m_about(named(new ElidedLabel("muted"), "roundAbout")), m_next(named(paragraph(), "nextStep")),
      m_table(named(new QTableWidget(0, 7), "members", tr("Annotators"))),
      m_versions(button(m_actions["team.versions"], "link")), m_progress(new ChartView("progressChart")),
      m_pace(new ChartView("paceChart")), m_agreement(new ChartView("agreementChart")),
      m_mistakesTitle(named(heading({}), "mistakesTitle")),
      m_sendBack(button(m_actions["judge.sendBack"], "link", tr("Send these back…"))), m_mistakes(new MistakesView)
{
    setUpTable(m_table);
    m_table->setHorizontalHeaderLabels({tr("Annotator"), tr("Finished"), tr("Documents an hour"),
                                        tr("F1 with the others"), tr("F1 against the expert"), tr("Last heard from"),
                                        QString()});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    const auto annotate = [this, &navigator = context.navigator] {
        if (selected().layer != 0)
            navigator.annotateAs(selected().layer);
    };
    const auto link = [this](const char* action) { return button(m_actions[action], "link"); };
    const auto step = [this](const char* action) { return button(m_actions[action]); };
    setLayout(column({scrolling(column(
        {row({{m_next, 1}, step("team.writePackets"), step("team.merge"), step("team.server"), step("team.share")}),
         column({m_table, row({link("people.add"), link("people.move"), link("people.replace"),
                               button(tr("&Annotate here"), this, annotate, "link"), m_versions, nullptr, m_about,
                               link("team.guidelines"), link("team.removeRound")},
                              4)},
                0),
         row({{m_progress, 1}, {m_pace, 1}, {m_agreement, 1}}, 16),
         {column({row({m_mistakesTitle, m_sendBack, nullptr}), {m_mistakes, 1}}, 0), 1}},
        8, {20, 10, 20, 10}))}));
    setFocusProxy(m_table);

    context.actions.handleAll(
        this, this,
        {{"people.add", [this] { changePeople({}, tr("Add someone")); }},
         {"people.move", [this] { changePeople({.from = selected().name}, tr("Move documents")); }},
         {"people.replace",
          [this] { changePeople({.from = selected().name, .leaves = true}, tr("Replace or let go")); }},
         {"judge.sendBack", [this] { sendBackMistake(); }}});
    on(m_table, &QTableWidget::activated, this, annotate);
    on(m_table, &QTableWidget::currentCellChanged, this, &TeamPage::showPerson);
    for (const ChartView* chart : {m_progress, m_pace, m_agreement})
        on(chart, &ChartView::markChosen, this,
           [this](int /*series*/, int category) { emit roundChosen(m_campaign.rounds.at(category).round.id); });
    on(m_mistakes, &MistakesView::exampleChosen, this,
       [this, &navigator = context.navigator](const Mistake::Example& example) {
           if (example.expert != 0)
               navigator.comparePlace({example.expert, example.layer}, {example.place.document, example.place.range});
           else
               emit placeChosen(m_session.roundOf(example.layer).id, example.place);
       });
    on(&board, &LiveBoard::replaced, this, &TeamPage::showPeople);

    // It reads every round, so it follows a busy team at a distance.
    m_soon.setSingleShot(true);
    m_soon.setInterval(300);
    on(&m_soon, &QTimer::timeout, this, &TeamPage::measure);
    const auto outdate = [this] {
        m_stale = true;
        if (!m_soon.isActive())
            m_soon.start();
    };
    m_session.whenChanged(this, [outdate](const Changes& /*changes*/) { outdate(); });
    m_session.whenCatalogChanges(this, Session::AllTopics, outdate);
}

void TeamPage::showEvent(QShowEvent* /*event*/)
{
    dispatch(this, [this] {
        showPeople();
        measure();
    });
}

void TeamPage::measure()
{
    if (!m_stale || !isVisible() || m_job.isRunning())
        return;
    m_stale = false;
    const auto work = [dataset = m_session.dataset().id](const Project& project, Progress& progress) {
        return campaignOf(project, dataset, progress);
    };
    m_job.start(m_session.inBackground(work), [this](Campaign campaign) {
        m_campaign = std::move(campaign);
        showPeople();
        m_soon.start();
    });
}

Member TeamPage::selected() const
{
    return m_board.round().members.value(m_table->currentRow());
}

QString TeamPage::nextStep() const
{
    const ReviewBoard& board = m_board.board();
    const auto key = [this](const char* action) { return keyText(m_actions[action]); };
    const auto isAtWork = [](const ReviewBoard::Workload& load) { return load.finished < load.assigned; };
    if (board.sums().asked > 0)
        return spanbench::tr("%Ln question(s) await you", nullptr, board.sums().asked) +
               u" (%1)"_s.arg(key("judge.disputes"));
    if (std::ranges::any_of(board.workloads(), isAtWork))
        return linkedServer(m_session.project())
                   ? tr("The work comes in through the server. Someone new needs a role there.")
                   : tr("Send each annotator their packet, and merge what they hand back. Or use a server.");
    if (board.sums().open > 0)
        return tr("All have finished. Rule on the disputes (%1).").arg(key("judge.disputes"));
    return tr("Publish gold (%1), and give out the next batch (%2).").arg(key("team.publish"), key("team.newRound"));
}

void TeamPage::showPeople()
{
    if (!isVisible())
        return;
    const Round& shown = m_board.board().round();
    QStringList about{tr("Judge: %1").arg(shown.judge)};
    if (!shown.startingPoint.isEmpty())
        about << tr("Starting point: %1").arg(shown.startingPoint);
    if (shown.allowsSuggestions)
        about << tr("Suggestions allowed");
    if (!m_campaign.rounds.empty())
        about << tr("Not given out: %1").arg(countedDocuments(m_campaign.notGivenOut));
    m_about->setText(about.join(u" · "_s));
    m_next->setText(m_board.isReady() ? nextStep() : QString());

    const auto measured =
        std::ranges::find(m_campaign.rounds, shown.id, [](const Campaign::OfRound& each) { return each.round.id; });
    QList<QStringList> rows;
    bool anyDiverged = false;
    for (int place = 0; place < shown.size(); ++place) {
        const Member& person = shown.members[place];
        const ReviewBoard::Workload& load = m_board.board().workloads()[place];
        const WorkFigures own = measured != m_campaign.rounds.end() && place < std::ssize(measured->members)
                                    ? measured->members[place]
                                    : WorkFigures();
        const qint64 diverged =
            std::ranges::count(divergences(m_session.project(), person.layer), false, &Divergence::settled);
        anyDiverged |= diverged > 0;
        rows.append({person.name, tr("%1 of %2").arg(grouped(load.finished), grouped(load.assigned)), own.paceText(),
                     percent(own.withOthers.exact().f1()),
                     own.scoredDocuments == 0
                         ? u"–"_s
                         : tr("%1 on %2").arg(percent(own.score.exact().f1()), countedDocuments(own.scoredDocuments)),
                     person.merged == 0 ? u"–"_s : timeText(person.merged),
                     diverged > 0     ? tr("%1 in two versions").arg(grouped(diverged))
                     : person.hasLeft ? tr("has left")
                                      : QString()});
    }
    const QSignalBlocker blocker(m_table);
    const int current = std::clamp(m_table->currentRow(), 0, std::max(0, shown.size() - 1));
    fillTable(m_table, rows, 7);
    m_table->setCurrentCell(current, 0);
    m_versions->setVisible(anyDiverged);
    showPerson();
}

void TeamPage::showPerson()
{
    const QString person = selected().name;
    m_progress->setChart(progressChart(m_campaign));
    m_pace->setChart(paceChart(m_campaign, person));
    m_agreement->setChart(agreementChart(m_campaign, person));
    // Files that were annotated elsewhere have no times, and one person agrees with nobody.
    for (ChartView* chart : {m_pace, m_agreement})
        chart->setVisible(!chart->chart().series.isEmpty());
    m_mistakesTitle->setText(tr("Usual mistakes of %1").arg(excerpt(person, 30)));
    m_mistakes->setMistakes(
        m_campaign.mistakes.value(person), m_session.ontology(),
        tr("None so far. They show here where your rulings, or an expert's layer, go against this person."));
    m_sendBack->setVisible(m_mistakes->chosen() && !selected().hasLeft);
}

void TeamPage::changePeople(const Handover& usual, const QString& title)
{
    openDialog(new HandoverDialog(this, m_session, m_board.round(), usual), title);
}

void TeamPage::sendBackMistake()
{
    const Mistake* mistake = m_mistakes->chosen();
    if (!mistake)
        throw Error(Error::Refused, tr("Choose a mistake here, or a document among the disputes."));
    QList<FinishedWork> work;
    for (const auto& [layer, documents] : mistake->documents.asKeyValueRange())
        work.append({u"%1 · %2 · %3"_s.arg(selected().name, m_session.roundOf(layer).name,
                                           countedDocuments(std::ssize(documents))),
                     layer, documents, layer == selected().layer});
    askToSendBack(this, m_session, work, mistake->title);
}

} // namespace spanbench::ui
