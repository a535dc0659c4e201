#include "ui/widgets/Controls.h"

#include "core/base/Strings.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Looks.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include <QAbstractItemView>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <Qt>

namespace spanbench::ui {

namespace {

class KeyKeeper : public QObject {
public:
    KeyKeeper(QObject* parent, const QList<Qt::Key>& keys) : QObject(parent), m_keys(keys) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::ShortcutOverride && m_keys.contains(static_cast<QKeyEvent*>(event)->key()))
            event->accept();
        // The event must go on: a combo box picks its item from it.
        return false;
    }

private:
    QList<Qt::Key> m_keys;
};

} // namespace

void keepKeys(QWidget* widget, const QList<Qt::Key>& keys)
{
    widget->installEventFilter(new KeyKeeper(widget, keys));
}

QPushButton* button(const QString& text, QObject* context, const std::function<void()>& work, const char* role)
{
    auto* made = new QPushButton(text);
    setRole(made, role);
    made->setAutoDefault(false);
    made->setFocusPolicy(Qt::TabFocus);
    on(made, &QPushButton::clicked, context, work);
    return made;
}

QPushButton* button(QAction* action, const char* role, const QString& text)
{
    QPushButton* made = button(
        text.isEmpty() ? action->text() : text, action, [action] { action->trigger(); }, role);
    made->setObjectName(action->objectName());
    Looks::follow(made, [made, action] {
        const QString tip = u"%1 (%2)"_s.arg(action->text().remove(u'…'), keyText(action));
        made->setToolTip(action->shortcut().isEmpty() ? QString() : plainTip(tip));
    });
    made->setEnabled(action->isEnabled());
    on(action, &QAction::enabledChanged, made, &QWidget::setEnabled);
    return made;
}

QComboBox* comboBox(const QStringList& items, const char* role)
{
    auto* made = new QComboBox;
    setRole(made, role);
    made->addItems(items);
    made->setMaxVisibleItems(20);
    // Qt 6.4 lets the Enter that picks from the list go on to be a shortcut as well.
    keepKeys(made->view(), {Qt::Key_Return, Qt::Key_Enter});
    made->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return made;
}

QSpinBox* spinBox(const char* name, int least, int most, const QString& none)
{
    QSpinBox* box = named(new QSpinBox, name);
    box->setRange(least, most);
    box->setSpecialValueText(none);
    return box;
}

QPlainTextEdit* textPane(const char* name, const QString& title)
{
    QPlainTextEdit* pane = named(new QPlainTextEdit, name, title);
    pane->setReadOnly(true);
    pane->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    pane->setTabChangesFocus(true);
    return pane;
}

QProgressBar* progressBar()
{
    auto* made = new QProgressBar;
    made->setTextVisible(false);
    return made;
}

} // namespace spanbench::ui
