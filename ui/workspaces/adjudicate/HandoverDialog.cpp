#include "ui/workspaces/adjudicate/HandoverDialog.h"

#include "core/project/Rounds.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Tasks.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace spanbench::ui {

HandoverDialog::HandoverDialog(QWidget* parent, Session& session, const Round& round, const Handover& usual)
    : QDialog(parent), m_session(session), m_round(round.id),
      m_from(named(comboBox({tr("Everyone, in fair shares")}), "from")), m_to(named(comboBox(), "to")),
      m_count(spinBox("count", 0, 99'999'999, tr("all that can move"))), m_words(named(new QLineEdit, "words")),
      m_leaves(named(new QCheckBox(tr("They &leave the team")), "leaves")),
      m_summary(named(paragraph({}, "muted"), "handoverSummary")),
      m_apply(defaultButton("handOver", tr("Apply"), this, [this] {
          runTask(
              this, m_session, tr("Moving the documents…"),
              [wanted = handover()](Project& project, Progress& progress) {
                  return handOver(project, wanted, progress);
              },
              [this] { accept(); });
      }))
{
    for (const Member& member : round.members) {
        if (!member.hasLeft)
            m_from->addItem(member.name, member.name);
    }
    m_from->setCurrentIndex(std::max(0, m_from->findData(usual.from)));
    m_to->setEditable(true);
    m_to->setInsertPolicy(QComboBox::NoInsert);
    // Or a newcomer called Ann would be completed to Anna.
    m_to->setCompleter(nullptr);
    for (const Person& person : people(session.project()))
        m_to->addItem(person.name);
    m_to->setCurrentIndex(-1);
    m_words->setPlaceholderText(tr("any text or id"));
    m_leaves->setChecked(usual.leaves);
    m_summary->setMinimumHeight(fontMetrics().height() * 3);
    m_summary->setAlignment(Qt::AlignTop);
    showErrorsIn(m_summary, this);

    auto* form = new QFormLayout;
    form->addRow(tr("&From"), m_from);
    form->addRow(QString(), m_leaves);
    form->addRow(tr("&To"), m_to);
    form->addRow(tr("&How many"), m_count);
    form->addRow(tr("&With the words"), m_words);
    setLayout(column({paragraph(tr("Only unfinished documents move. Finished work counts as before, and a draft stays "
                                   "with whoever made it."),
                                "muted"),
                      form, m_summary, row({nullptr, cancelButton(this), m_apply})},
                     12, dialogMargins));
    setMinimumWidth(fontMetrics().height() * 28);
    m_to->setFocus();

    on(m_from, &QComboBox::currentIndexChanged, this, &HandoverDialog::replan);
    on(m_to, &QComboBox::currentTextChanged, this, &HandoverDialog::replan);
    on(m_count, &QSpinBox::valueChanged, this, &HandoverDialog::replan);
    on(m_words, &QLineEdit::textChanged, this, &HandoverDialog::replan);
    on(m_leaves, &QCheckBox::toggled, this, &HandoverDialog::replan);
    replan();
}

Handover HandoverDialog::handover() const
{
    const QString from = m_from->currentData().toString();
    return {m_round,
            from,
            m_to->currentText().trimmed(),
            m_count->value(),
            m_words->text().split(u' ', Qt::SkipEmptyParts),
            !from.isEmpty() && m_leaves->isChecked()};
}

void HandoverDialog::replan()
{
    const Handover wanted = handover();
    m_leaves->setEnabled(!wanted.from.isEmpty());
    m_count->setEnabled(!wanted.leaves);
    m_words->setEnabled(!wanted.leaves);
    m_to->lineEdit()->setPlaceholderText(wanted.from.isEmpty() ? tr("Their name") : tr("the others, or type a name"));
    const auto work = [wanted](const Project& project, Progress& progress) {
        return planHandover(project, wanted, progress).summary;
    };
    const auto describe = [this](const QString& summary, bool works) {
        m_apply->setEnabled(works);
        setRole(m_summary, works ? "" : "muted");
        m_summary->setText(summary);
    };
    m_planning.start(
        m_session.inBackground(work), [describe](const QString& summary) { describe(summary, true); },
        [describe](const Error& error) { describe(error.message(), false); });
}

} // namespace spanbench::ui
