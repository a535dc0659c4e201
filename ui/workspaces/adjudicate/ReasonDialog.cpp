#include "ui/workspaces/adjudicate/ReasonDialog.h"

#include "core/project/Judging.h"
#include "core/review/Rulings.h"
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

    QLineEdit* reason = named(new QLineEdit(current.reason), "reason", tr("Reason"));
    reason->setPlaceholderText(tr("Why it is ruled so"));
    QCheckBox* example = named(
        new QCheckBox(tr("Add it to the &guidelines, for the annotators and the models' prompts")), "asPrecedent");
    example->setChecked(isInGuidelines(session.ontology(), review, range));
    QPushButton* saving = defaultButton("saveReason", tr("Save"), this, [=, this, &session] {
        session.announce(
            explainRuling(session.project(), round, review, range, reason->text().trimmed(), example->isChecked()));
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
