#include "ui/workspaces/adjudicate/BulkDialog.h"

#include "core/project/Judging.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/session/Tasks.h"
#include "ui/widgets/Concordance.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Styling.h"

#include <QWidget>

namespace spanbench::ui {

BulkDialog::BulkDialog(QWidget* parent, Session& session, const Round& round, std::vector<DocumentRange> disputes,
                       const std::optional<BulkRule>& rule)
    : TickDialog(parent, tr("Rule on %1")), m_session(session), m_round(round), m_disputes(std::move(disputes)),
      m_rule(rule.value_or(BulkRule{BulkRule::Learned})), m_effect(named(paragraph(), "bulkEffect"))
{
    if (!rule) {
        QComboBox* rules = named(comboBox({tr("As suggested"), tr("Follow the majority")}), "bulkRule", tr("Rule"));
        for (const Member& each : round.members)
            rules->addItem(tr("Follow %1").arg(each.name));
        on(rules, &QComboBox::currentIndexChanged, this, [this](int index) {
            m_rule = {index == 0   ? BulkRule::Learned
                      : index == 1 ? BulkRule::Majority
                                   : BulkRule::Annotator,
                      std::max(0, index - 2)};
            preview();
        });
        addControl(rules);
    }
    addControl(m_effect, 1);
    preview();
}

void BulkDialog::preview()
{
    list().setLines({});
    setVerb(m_rule.kind == BulkRule::Learned ? tr("Settle %1") : tr("Rule on %1"));
    m_effect->setText(tr("Reading…"));
    const auto work = [round = m_round, disputes = m_disputes, wanted = m_rule](const Project& project,
                                                                                Progress& progress) {
        return proposeRulings(project, round, disputes, wanted, progress);
    };
    const auto show = [this](std::vector<Proposal> proposals) {
        m_proposals = std::move(proposals);
        std::vector<ConcordanceLine> lines;
        qint64 empty = 0;
        for (const Proposal& each : m_proposals) {
            lines.push_back({each.title, each.snippet, each.outcome, each.doubt});
            empty += each.spans.empty();
        }
        const QString count = spanbench::tr("%Ln open dispute(s)", nullptr, std::ssize(lines));
        m_effect->setText(m_rule.kind == BulkRule::Reading && !lines.empty()
                              ? tr("%1 with this text and these readings: %2").arg(count, lines.front().note)
                              : tr("%1 in the queue: %2 get spans, and %3 no entity. Your own rulings stay.")
                                    .arg(count, grouped(std::ssize(lines) - empty), grouped(empty)));
        if (m_rule.kind == BulkRule::Learned)
            m_effect->setText(m_effect->text() + u' ' +
                              tr("The gold will say that nobody ruled on these; an audit tells how many are right."));
        list().setLines(std::move(lines));
    };
    m_job.start(m_session.inBackground(work), show, [this](const Error& error) { m_effect->setText(error.message()); });
}

void BulkDialog::accept()
{
    const auto work = [round = m_round, chosen = list().ticked(m_proposals), wanted = m_rule](Project& project,
                                                                                              Progress& progress) {
        return applyProposals(project, round, chosen, wanted, progress);
    };
    runTask(this, m_session, tr("Saving…"), work, [this] {
        TickDialog::accept();
        emit ruled();
    });
}

} // namespace spanbench::ui
