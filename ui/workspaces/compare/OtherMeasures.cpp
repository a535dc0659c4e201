#include "ui/workspaces/compare/OtherMeasures.h"

#include "core/project/Analysing.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/session/Session.h"
#include "ui/shared/LiveScore.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FigureTable.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QPushButton>
#include <span>

namespace spanbench::ui {

OtherMeasures::OtherMeasures(Session& session, const LiveScore& score)
    : m_session(session), m_score(score),
      m_toggle(named(button(
                         tr("More measures"), this,
                         [this] {
                             m_table->setVisible(m_table->isHidden());
                             m_toggle->setText(m_table->isHidden() ? tr("More measures") : tr("Fewer measures"));
                             compute();
                         },
                         "link"),
                     "moreMeasures")),
      m_table(named(new FigureTable({tr("from"), tr("to"), u"F1"_s}), "otherMeasures",
                    tr("Other measures, with 95% intervals")))
{
    scaleFont(m_toggle, 0.93);
    m_table->hide();
    setLayout(column({row({m_toggle, nullptr}), m_table}, 0));
    m_soon.setSingleShot(true);
    m_soon.setInterval(250);
    on(&m_soon, &QTimer::timeout, this, &OtherMeasures::compute);
    on(&score, &LiveScore::rescored, this, &OtherMeasures::outdate);
    on(&score, &LiveScore::replaced, this, [this] {
        m_job.abandon();
        m_table->setRows({});
        outdate();
    });
}

void OtherMeasures::outdate()
{
    if (!m_table->isHidden() && !m_soon.isActive())
        m_soon.start();
}

void OtherMeasures::compute()
{
    if (m_table->isHidden() || !m_score.isReady() || m_score.prediction().id == 0)
        return;
    // On a large dataset, starting over at every edit would never finish.
    if (m_job.isRunning())
        return outdate();
    const auto work = [board = m_score.board()](const Project& project, Progress& progress) {
        return measureLayers(project, board, progress);
    };
    m_job.start(m_session.inBackground(work), [this](const Measures& measures) {
        QList<FigureTable::Row> rows;
        for (const Measure& measure : std::span(measures).subspan(Measure::Extent)) {
            const QString ends = intervalText(measure.interval);
            rows.append({.name = Measure::titleOf(measure.kind),
                         .figures = {ends.section(u'–', 0, 0), ends.section(u'–', 1), percent(measure.f1)},
                         .bar = measure.f1.value_or(0),
                         .color = theme().accent,
                         .tip = Measure::meaningOf(measure.kind)});
        }
        m_table->setRows(rows);
    });
}

} // namespace spanbench::ui
