#include "ui/workspaces/annotate/ReviewPanel.h"

#include "core/base/Strings.h"
#include "core/project/Reviewing.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Tasks.h"
#include "ui/shared/LiveScore.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QPushButton>

namespace spanbench::ui {

ReviewPanel::ReviewPanel(Session& session, Actions& actions, QWidget* scope)
    : m_session(session), m_name(named(new ElidedLabel("muted"), "reviewedRun")), m_f1(named(paragraph(), "reviewF1")),
      m_sample(named(paragraph({}, "muted"), "reviewSample")),
      m_rest(button(actions["annotate.takeRest"], "link", tr("Take the rest…"))), m_score(new LiveScore(session, this))
{
    scaleFont(m_f1, 1, QFont::DemiBold);
    scaleFont(m_sample, 0.92);
    setLayout(column({row({{m_name, 1}, m_rest}, 4), m_f1, m_sample}, 2));
    hide();
    actions.handle(
        "annotate.takeRest", this, [this] { askToTakeRest(); }, scope);
    on(m_score, &LiveScore::replaced, this, &ReviewPanel::estimate);
    on(m_score, &LiveScore::rescored, this, &ReviewPanel::estimate);
}

void ReviewPanel::showReview(LayerId layer, LayerId run, std::shared_ptr<const DocumentSequence> sequence,
                             bool searching)
{
    m_layer = layer;
    m_run = run;
    m_sequence = run != 0 && sequence && !sequence->shuffled.empty() ? std::move(sequence) : nullptr;
    m_searching = searching;
    setVisible(run != 0);
    m_name->setText(m_session.layer(run).name);
    m_f1->setVisible(m_sequence && !searching);
    m_sample->setVisible(m_sequence != nullptr);
    m_score->compare(m_session.layer(m_sequence ? layer : 0), m_session.layer(m_sequence ? run : 0));
    estimate();
}

void ReviewPanel::offerRest(bool anyLeft)
{
    m_rest->setVisible(anyLeft);
}

void ReviewPanel::estimate()
{
    m_job.abandon();
    if (!m_sequence)
        return;
    if (m_searching)
        return m_sample->setText(tr("What a search finds is no fair sample, so there is no F1."));
    if (!m_score->isReady()) {
        m_f1->setText(tr("Exact F1 %1").arg(u'…'));
        return m_sample->setText(tr("Counting…"));
    }
    const auto work = [board = m_score->board(), sequence = m_sequence](Progress&) {
        const Score score = scoreOfSample(board, sequence->shuffled);
        return std::pair(score, f1Interval({score.tallies}));
    };
    m_job.start(work, [this](const std::pair<Score, std::optional<Interval>>& found) {
        showEstimate(found.first, found.second);
    });
}

void ReviewPanel::showEstimate(const Score& score, const std::optional<Interval>& interval)
{
    // With few documents, a bootstrap gives too narrow an interval.
    constexpr int trustworthy = 30;
    m_f1->setText(tr("Exact F1 %1").arg(percentWithin(score.total.exact().f1(), interval)));
    QStringList lines{score.documents == 0 ? tr("Finish documents from the top of the list.")
                      : score.documents < trustworthy
                          ? tr("On %1: too few to rely on.").arg(countedDocuments(score.documents))
                          : tr("On %1, with its 95% interval.").arg(countedDocuments(score.documents))};
    if (score.fromSameModel > 0)
        lines << tr("%1 of your spans there came from this model, which flatters it.")
                     .arg(percent(score.sameModelShare(), 0) + u'%');
    m_sample->setText(lines.join(u' '));
    m_sample->setToolTip(
        plainTip((tr("Only the finished documents at the top of the list count, up to the first that is not.") + u' ' +
                  describeSameModel(score))
                     .trimmed()));
}

void ReviewPanel::askToTakeRest()
{
    if (m_run == 0)
        throw Error(Error::Refused, tr("No run is being reviewed here."));
    const auto measure = [layer = m_layer, run = m_run](const Project& project, Progress& progress) {
        return measureTheRest(project, layer, run, progress);
    };
    const auto take = [this, layer = m_layer, run = m_run] {
        runTask(this, m_session, tr("Taking the rest…"),
                [=](Project& project, Progress& progress) { return takeTheRest(project, layer, run, progress); });
    };
    LongTask::run(this, tr("Counting…"), m_session.inBackground(measure), [this, take](const RestOfReview& rest) {
        QStringList lines{tr("Take %1 in %2 from “%3”, without reading them?")
                              .arg(spanbench::tr("%Ln span(s)", nullptr, rest.spans), countedDocuments(rest.documents),
                                   m_session.layer(m_run).name),
                          tr("Those documents are marked as unreviewed, and count in no score until someone finishes "
                             "them. What you rejected stays out.")};
        if (rest.drafts > 0)
            lines << tr("Drafts among them, which keep your own spans: %1.").arg(grouped(rest.drafts));
        if (rest.unanswered > 0)
            lines << tr("Documents that stay as they are, since the run has no whole answer for them: %1.")
                         .arg(grouped(rest.unanswered));
        ask(this, lines.join(u"\n\n"_s), {{tr("Take them"), take}});
    });
}

} // namespace spanbench::ui
