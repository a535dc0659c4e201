#include "ui/workspaces/runs/StageDiagram.h"

#include "core/project/RunRecords.h"
#include "core/runs/RunMethods.h"
#include "core/scoring/Score.h"
#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"

#include <Qt>

namespace spanbench::ui {

StageDiagram::StageDiagram(const Session& session) : m_session(session)
{
    const std::array tips{
        tr("Cuts the text at sentence ends, with context on each side."), tr("The spans as the chunks proposed them."),
        tr("Without duplicates, cut entities and overlaps."), tr("The spans that the first verification did not flag."),
        tr("The run's result, after correcting and verifying again.")};
    QBoxLayout* line = row({}, 6);
    for (int i = 0; i < std::ssize(tips); ++i) {
        if (i > 0)
            line->addWidget(label(i == 4 ? u"⇄"_s : u"→"_s, "muted"));
        QPushButton* box = button({}, this, [this, i] {
            if (i < std::ssize(m_reports) && m_reports[i].layer != 0)
                emit stageChosen(m_reports[i].layer);
        });
        box->setObjectName(u"stage%1"_s.arg(i));
        box->setToolTip(plainTip(tips.at(i)));
        box->setCursor(i == 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box->setFixedHeight(fontMetrics().height() * 5 + 14);
        line->addWidget(box, 1);
        m_boxes << box;
    }
    setLayout(line);
    hide();
}

void StageDiagram::showRun(const Run& run)
{
    setVisible(!methodOf(run.plan.settings).stages().isEmpty());
    if (isHidden() || (std::exchange(m_run, run.layer.id) == run.layer.id && m_job.isRunning()))
        return;
    const auto work = [run](const Project& project, Progress& progress) {
        return reportStages(project, run, progress);
    };
    m_job.start(m_session.inBackground(work), [this](std::vector<StageReport> reports) {
        m_reports = std::move(reports);
        showReports();
    });
}

void StageDiagram::showReports()
{
    for (size_t i = 0; i < m_reports.size(); ++i) {
        const StageReport& stage = m_reports[i];
        QString score = stage.layer == 0 ? QString() : u"F1 "_s + percent(stage.f1);
        if (i > 1 && stage.f1 && m_reports[i - 1].f1) {
            // The corrector starts from the consolidated spans, not from those that passed.
            const double change = *stage.f1 - m_reports[i == 4 ? 2 : i - 1].f1.value_or(0);
            score += u"  (%1%2)"_s.arg(change < 0 ? u"−"_s : u"+"_s, percent(std::abs(change)));
        }
        const QString items = i == 0   ? spanbench::tr("%Ln chunk(s)", nullptr, stage.items)
                              : i == 3 ? tr("%1 passed").arg(grouped(stage.items))
                                       : spanbench::tr("%Ln span(s)", nullptr, stage.items);
        QString calls = i == 0 || i == 2 ? tr("no model") : spanbench::tr("%Ln call(s)", nullptr, stage.calls);
        if (stage.tokens > 0)
            calls = tr("%1 · %2 tokens").arg(calls, grouped(stage.tokens));
        m_boxes[qsizetype(i)]->setText(
            QStringList{stage.title.toUpper(), items, calls, score,
                        stage.interval ? u"95%: "_s + intervalText(stage.interval) : QString()}
                .join(u'\n'));
    }
}

} // namespace spanbench::ui
