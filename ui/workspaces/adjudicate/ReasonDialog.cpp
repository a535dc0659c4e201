#include "ui/workspaces/adjudicate/ReasonDialog.h"

#include "core/review/Rulings.h"
#include "core/store/Catalog.h"
#include "ui/session/Session.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/GuideView.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QWidget>

#include <algorithm>

namespace spanbench::ui {

ReasonDialog::ReasonDialog(QWidget* parent, Session& session, const Round& round, const DocumentReview& review,
                           Range range)
    : QDialog(parent)
{
    const Precedent current = precedentAt(review, range);
    const auto isThisOne = [current](const Precedent& each) {
        return each.context == current.context && each.passage == current.passage;
    };
    QLineEdit* reason = named(new QLineEdit(current.reason), "reason", tr("Reason"));
    reason->setPlaceholderText(tr("Why it is ruled so"));
    QCheckBox* example = named(
        new QCheckBox(tr("Add it to the &guidelines, for the annotators and the models' prompts")), "asPrecedent");
    example->setChecked(std::ranges::any_of(session.ontology().precedents, isThisOne));
    const auto save = [=, &session] {
        DocumentReview next = review;
        giveReason(next, range, reason->text().trimmed());
        Edit edit{tr("give a reason for “%1”").arg(excerpt(current.passage, 40)), {}, {changeOf(round, next)}};
        const Ontology before = store::dataset(session.db(), round.dataset).ontology;
        Ontology after = before;
        if (after.precedents.removeIf(isThisOne) > 0 || example->isChecked()) {
            if (example->isChecked())
                after.precedents << precedentAt(next, range);
            edit.ontology = {round.dataset, before, after};
        }
        session.commit(edit);
    };
    QPushButton* saving = defaultButton("saveReason", tr("Save"), this, [this, &session, save] {
        if (session.guard(save))
            accept();
    });
    QLabel* outcome = paragraph(describeOutcome(current, session.ontology()));
    scaleFont(outcome, 1.15, QFont::DemiBold);
    setLayout(column({outcome, paragraph(excerpt(current.context, 300), "muted"), reason, example,
                      row({nullptr, cancelButton(this), saving})},
                     10, dialogMargins));
    setMinimumWidth(fontMetrics().height() * 30);
}

} // namespace spanbench::ui
