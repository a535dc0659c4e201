#include "ui/widgets/Dialogs.h"

#include "core/base/Strings.h"
#include "ui/foundation/Dispatch.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include <QMessageBox>
#include <Qt>

namespace spanbench::ui {

QPushButton* defaultButton(const char* name, const QString& text, QObject* context, const std::function<void()>& work)
{
    QPushButton* made = named(button(text, context, work, "primary"), name);
    made->setDefault(true);
    return made;
}

QPushButton* cancelButton(QDialog* dialog)
{
    return button(tr("Cancel"), dialog, [dialog] { dialog->reject(); });
}

void openDialog(QDialog* dialog, const QString& title)
{
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void ask(QWidget* parent, const QString& question, const QList<std::pair<QString, std::function<void()>>>& choices)
{
    auto* box = new QMessageBox(parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    for (const auto& [text, work] : choices) {
        const QPushButton* choice = box->addButton(withoutMnemonics(text), QMessageBox::AcceptRole);
        on(choice, &QPushButton::clicked, parent, work, Qt::QueuedConnection);
    }
    box->setEscapeButton(box->addButton(tr("Cancel"), QMessageBox::RejectRole));
    openDialog(box, u"Spanbench"_s);
}

} // namespace spanbench::ui
