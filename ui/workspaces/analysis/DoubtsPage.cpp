#include "ui/workspaces/analysis/DoubtsPage.h"

#include "core/analysis/PlacesInText.h"
#include "core/project/Analysing.h"
#include "core/report/ResultTable.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Looks.h"
#include "ui/session/Session.h"
#include "ui/spanview/SpanView.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/HintBar.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QItemSelectionModel>
#include <QScrollBar>
#include <Qt>

namespace spanbench::ui {

DoubtsPage::DoubtsPage(Session& session, Actions& actions)
    : m_session(session), m_actions(actions), m_summary(named(paragraph(), "doubtSummary")),
      m_recall(named(button(
                         {}, this,
                         [this] {
                             m_session.announce(recallDoubts(m_session.project(), m_gold));
                             reload();
                         },
                         "link"),
                     "recall")),
      m_queue(new Concordance(false)), m_reasons(named(new ElidedLabel("muted"), "doubtReasons")),
      m_view(named(new SpanView, "doubtView", tr("Gold as it is, and as proposed"))), m_hints(new HintBar)
{
    m_queue->setColumnWidth(2, fontMetrics().height() * 18);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_detail =
        frame(column({row({{m_reasons, 1}, button(actions["doubt.fix"], "primary"), button(actions["doubt.dismiss"])}),
                      row({{heading(tr("Gold")), 1}, {heading(tr("Proposed")), 1}}, 28, {14, 0, 0, 0}),
                      {m_view, 1}},
                     4));
    setLayout(column(
        {{column({row({{m_summary, 1}, m_recall}), {m_queue, 3}, {m_detail, 2}}, 10, {20, 12, 20, 4}), 1}, m_hints},
        0));
    Looks::follow(this, [this] { showHints(); });
    showErrorsWith(this, [this](const Error& error) {
        m_hints->showMessage(error.message());
        return true;
    });
    setFocusProxy(m_queue);
    const auto step = [this](int by) {
        m_queue->selectRow(std::clamp(m_queue->currentIndex().row() + by, 0, std::max(0, int(m_doubts.size()) - 1)));
    };
    actions.handleAll(this, this,
                      {{"doubt.fix", [this] { settle(true); }},
                       {"doubt.dismiss", [this] { settle(false); }},
                       {"go.nextDocument", [step] { step(1); }},
                       {"go.previousDocument", [step] { step(-1); }}});
    on(m_queue->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &DoubtsPage::showCurrent);
    on(m_queue, &Concordance::activated, this, [this](const QModelIndex& index) {
        emit placeChosen({m_doubts[index.row()].document, m_doubts[index.row()].extent});
    });
}

void DoubtsPage::showHints()
{
    m_hints->setHints(
        QList{m_actions.hint({"doubt.fix"}, tr("fix")), m_actions.hint({"doubt.dismiss"}, tr("dismiss")),
              KeyHint{{QKeySequence(Qt::Key_Enter).toString(QKeySequence::NativeText)}, tr("open in Compare")}} +
        m_actions.commonHints(tr("place")));
}

void DoubtsPage::setGold(LayerId gold)
{
    m_gold = gold;
    m_doubts.clear();
    m_lines.clear();
    showQueue(0);
    reload();
}

void DoubtsPage::showEvent(QShowEvent* /*event*/)
{
    reload();
}

void DoubtsPage::reload()
{
    if (!isVisible() || m_gold == 0)
        return;
    struct Found {
        std::vector<Doubt> doubts;
        std::vector<PlaceInText> texts;
        qint64 unlisted = 0;
    };
    const auto work = [gold = m_gold, dataset = m_session.dataset().id](const Project& project, Progress& progress) {
        constexpr qint64 mostListed = 2000;
        Found found{findDoubts(project, gold, progress)};
        found.unlisted = std::max<qint64>(0, std::ssize(found.doubts) - mostListed);
        found.doubts.resize(found.doubts.size() - found.unlisted);
        std::vector<Place> places;
        places.reserve(found.doubts.size());
        for (const Doubt& doubt : found.doubts)
            places.push_back({doubt.document, doubt.extent});
        found.texts = placesInText(project, dataset, places, progress);
        return found;
    };
    m_summary->setText(tr("Weighing the evidence…"));
    const auto show = [this](Found found) {
        m_doubts = std::move(found.doubts);
        m_unlisted = found.unlisted;
        m_lines.clear();
        for (size_t i = 0; i < m_doubts.size(); ++i)
            m_lines.push_back(
                {found.texts[i].title, found.texts[i].snippet, m_doubts[i].proposal(m_session.ontology())});
        showQueue(m_queue->currentIndex().row());
    };
    m_job.start(m_session.inBackground(work), show,
                [this](const Error& error) { m_summary->setText(error.message()); });
}

void DoubtsPage::showQueue(int current)
{
    const int scrolled = m_queue->verticalScrollBar()->value();
    m_queue->setLines(m_lines);
    m_queue->verticalScrollBar()->setValue(scrolled);
    m_queue->selectRow(std::clamp(current, 0, std::max(0, int(m_lines.size()) - 1)));
    m_summary->setText(m_doubts.empty() && m_unlisted == 0
                           ? tr("No doubts. They come from runs that agree against gold, from strings that gold treats "
                                "in two ways, and from the learner.")
                           : tr("%1 where gold may be wrong, the most suspect first.")
                                 .arg(spanbench::tr("%Ln place(s)", nullptr, std::ssize(m_doubts) + m_unlisted)));
    const int dismissed = countDismissedDoubts(m_session.project(), m_gold);
    m_recall->setText(tr("Bring back %1 dismissed").arg(grouped(dismissed)));
    m_recall->setVisible(dismissed > 0);
    showCurrent();
}

void DoubtsPage::showCurrent()
{
    const int current = m_queue->currentIndex().row();
    m_detail->setVisible(current >= 0 && current < std::ssize(m_doubts));
    if (m_detail->isHidden())
        return;
    const Doubt& doubt = m_doubts[current];
    m_reasons->setText(doubt.reasons.join(u" · "_s));
    const SpanList spans = m_session.project().annotation(m_gold, doubt.document).spans;
    m_view->setOntology(m_session.ontology());
    m_view->setText(m_session.project().document(m_session.dataset().id, doubt.document).text);
    m_view->setMarks({marksOf(spans), marksOf(united(without(spans, doubt.removed), doubt.added))});
    for (const int pane : {0, 1}) {
        Highlight highlight{.outlined = pane == 0 ? doubt.removed : doubt.added};
        highlight.selection = highlight.outlined.empty() ? doubt.extent : Range();
        m_view->setHighlight(pane, highlight);
    }
    m_view->centreOn(doubt.extent);
}

void DoubtsPage::settle(bool fix)
{
    const int current = m_queue->currentIndex().row();
    if (current < 0 || m_job.isRunning())
        return;
    const Doubt doubt = m_doubts[current];
    Project& project = m_session.project();
    m_session.announce(fix ? fixDoubt(project, m_gold, doubt) : dismissDoubt(project, m_gold, doubt));
    // A fix settles the other proposals for that place too.
    int next = current;
    for (int i = int(m_doubts.size()) - 1; i >= 0; --i) {
        if (i == current ||
            (fix && m_doubts[i].document == doubt.document && m_doubts[i].extent.overlaps(doubt.extent))) {
            m_doubts.erase(m_doubts.begin() + i);
            m_lines.erase(m_lines.begin() + i);
            next -= i < current;
        }
    }
    showQueue(next);
    if (m_doubts.empty() && m_unlisted > 0)
        reload();
}

} // namespace spanbench::ui
