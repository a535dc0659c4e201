#include "ui/shell/team/PublishDialog.h"

#include "core/project/Rounds.h"
#include "core/review/Queue.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/widgets/Concordance.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QWidget>

namespace spanbench::ui {

PublishDialog::PublishDialog(QWidget* parent, const Session& session, const Round& round, const Readiness& ready)
    : QDialog(parent), m_session(session), m_round(round.id), m_ready(ready), m_gold(named(comboBox(), "goldName")),
      m_effect(named(paragraph({}, "muted"), "publishEffect")),
      m_conflictsNote(named(paragraph({}, "error"), "conflictsNote")), m_list(new Concordance(true)),
      m_conflictsPart(buildConflicts()), m_publish(defaultButton("publish", tr("Publish"), this, [this] { accept(); }))
{
    m_gold->setEditable(true);
    m_gold->setInsertPolicy(QComboBox::NoInsert);
    m_gold->setCompleter(nullptr);
    for (const Layer& layer : session.layers()) {
        if (layer.role == Role::Gold)
            m_gold->addItem(layer.name);
    }
    m_gold->setCurrentText(usualGoldName(session.project(), round));
    auto* form = new QFormLayout;
    form->addRow(tr("&Into the gold layer"), m_gold);
    QBoxLayout* body =
        column({named(paragraph((ready.documents == 0 ? QString()
                                                      : tr("%1 in %2.")
                                                                .arg(spanbench::tr("%Ln span(s)", nullptr, ready.spans),
                                                                     countedDocuments(ready.documents)) +
                                                            u' ') +
                                tr("Each span records how it was agreed on; the annotators' layers stay as they are.")),
                      "publishSummary"),
                form, m_effect},
               10, dialogMargins);
    const auto warn = [&](int count, const char* id, const QString& text, QueueFilter::Show kind) {
        if (count == 0)
            return;
        QPushButton* link = button(
            tr("Show"), this,
            [this, kind] {
                reject();
                emit queueRequested({kind});
            },
            "link");
        body->addLayout(row({{named(paragraph(text.arg(grouped(count)), "error"), id), 1}, link}));
    };
    const auto offer = [&](int count, const char* id, const QString& text) {
        QCheckBox* box = named(new QCheckBox(text.arg(countedDocuments(count))), id);
        body->addWidget(box);
        box->setHidden(count == 0);
        return box;
    };
    if (ready.settledDisputes > 0)
        body->addWidget(named(paragraph(ready.settledText()), "settledNote"));
    warn(ready.overlapping, "overlapWarning",
         tr("Documents whose spans overlap: %1. The ontology is flat, so settle these first."), QueueFilter::Overlaps);
    warn(ready.flagged, "flagWarning",
         tr("Rulings whose passage an annotator has changed since: %1. They stand as ruled."), QueueFilter::Flagged);
    warn(ready.openDisputes, "openWarning",
         tr("Disputes still open: %1. Their spans are left out, and their documents become drafts, which no score "
            "counts."),
         QueueFilter::Open);
    warn(ready.openValues, "valueWarning", tr("Notes and attributes that differ, and are left out: %1."),
         QueueFilter::Open);
    m_finishOpen = offer(ready.openDocuments, "finishOpen", tr("&Count the %1 with open disputes as finished"));
    m_single = offer(ready.single, "includeSingle", tr("&Take the %1 that only one finished, as they are"));
    if (ready.awaited > 0)
        body->addWidget(
            paragraph(tr("An annotator has yet to finish %1 of these.").arg(grouped(ready.awaited)), "muted"));

    // Nobody else is going to finish what went to one person.
    m_single->setChecked(ready.single > 0 && ready.single == ready.sole);
    body->addWidget(m_conflictsPart, 1);
    body->addLayout(row({nullptr, cancelButton(this), m_publish}));
    setLayout(body);
    setMinimumWidth(fontMetrics().height() * 30);

    on(m_gold, &QComboBox::currentTextChanged, this, &PublishDialog::replan);
    for (const QCheckBox* box : {m_finishOpen, m_single})
        on(box, &QCheckBox::toggled, this, &PublishDialog::replan);
    on(this, &QDialog::accepted, this, [this] { emit chosen(request()); });
    replan();
}

QWidget* PublishDialog::buildConflicts()
{
    m_list->setMinimumSize(fontMetrics().height() * 52, fontMetrics().height() * 8);
    m_list->setColumnWidth(2, fontMetrics().height() * 22);
    QPushButton* all = button(
        tr("Tick &all"), this, [this] { m_list->tickAll(true); }, "link");
    QWidget* part = frame(column({row({{m_conflictsNote, 1}, named(all, "tickAll")}), {m_list, 1}}, 4));
    part->hide();
    return part;
}

PublishRequest PublishDialog::request() const
{
    PublishRequest wanted{m_round, m_gold->currentText().trimmed(), m_finishOpen->isChecked(), m_single->isChecked()};
    for (const GoldConflict& conflict : m_list->ticked(m_conflicts))
        wanted.overwritten << conflict.key;
    return wanted;
}

void PublishDialog::replan()
{
    // Not before the conflicts have been on show.
    m_publish->setEnabled(false);
    if (m_ready.overlapping > 0)
        return;
    const auto work = [wanted = request()](const Project& project, Progress& progress) {
        return planPublishing(project, wanted, progress);
    };
    m_planning.start(
        m_session.inBackground(work), [this](PublishPlan plan) { showPlan(std::move(plan)); },
        [this](const Error& error) { showError(m_effect, error); });
}

void PublishDialog::showPlan(PublishPlan plan)
{
    setRole(m_effect, "muted");
    m_effect->setText(plan.text());
    m_conflicts = std::move(plan.conflicts);
    std::vector<ConcordanceLine> lines;
    lines.reserve(m_conflicts.size());
    for (const GoldConflict& conflict : m_conflicts)
        lines.push_back({conflict.title, conflict.snippet, conflict.sides});
    m_list->setLines(std::move(lines));
    m_list->tickAll(false);
    m_conflictsNote->setText(tr("Passages where gold was given something else: %1. Gold stays, unless you tick them.")
                                 .arg(grouped(std::ssize(m_conflicts))));
    m_conflictsPart->setVisible(!m_conflicts.empty());
    m_publish->setEnabled(m_ready.documents > 0 || m_single->isChecked());
}

} // namespace spanbench::ui
