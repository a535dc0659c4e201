#include "ui/workspaces/adjudicate/SendBackDialog.h"

#include "core/project/Rounds.h"
#include "ui/session/Tasks.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QCheckBox>
#include <QLineEdit>

namespace spanbench::ui {

void askToSendBack(QWidget* parent, Session& session, const QList<FinishedWork>& work, const QString& reason)
{
    auto* dialog = new QDialog(parent);
    QBoxLayout* list = column({}, 4);
    QList<QCheckBox*> ticks;
    for (const FinishedWork& each : work) {
        ticks << new QCheckBox(withoutMnemonics(each.title));
        ticks.last()->setObjectName(each.title);
        ticks.last()->setChecked(each.ticked || work.size() == 1);
        list->addWidget(ticks.last());
    }
    list->addStretch();
    QLineEdit* why = named(new QLineEdit(reason), "sendBackReason", tr("Reason"));
    why->setPlaceholderText(tr("What should they look at?"));
    QLabel* note = named(
        paragraph(tr("It becomes a draft again, with their spans as they are. Only they read the reason."), "muted"),
        "sendBackNote");
    showErrorsIn(note, dialog);

    const auto send = [=, &session] {
        QMap<LayerId, std::vector<DocumentIndex>> documents;
        for (int i = 0; i < work.size(); ++i) {
            if (ticks[i]->isChecked())
                documents[work[i].layer] = work[i].documents;
        }
        if (documents.isEmpty())
            throw Error(Error::BadInput, tr("Tick whose work goes back."));
        runTask(
            dialog, session, tr("Sending back…"),
            [documents, text = why->text()](Project& project, Progress&) { return sendBack(project, documents, text); },
            [dialog] { dialog->accept(); });
    };
    dialog->setLayout(
        column({scrolling(list), why, note,
                row({nullptr, cancelButton(dialog), defaultButton("sendBack", tr("Send back"), dialog, send)})},
               10, dialogMargins));
    dialog->setMinimumWidth(dialog->fontMetrics().height() * 28);
    why->setFocus();
    openDialog(dialog, tr("Send back"));
}

} // namespace spanbench::ui
