#include "ui/shell/commands/KeyEditor.h"

#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Looks.h"
#include "ui/foundation/Preferences.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tables.h"

#include <QHeaderView>
#include <QKeyCombination>
#include <QKeyEvent>
#include <QKeySequence>
#include <QLineEdit>
#include <QTableWidget>
#include <Qt>

namespace spanbench::ui {

KeyEditor::KeyEditor(QWidget* parent, Actions& actions, Preferences& preferences)
    : QDialog(parent), m_actions(actions), m_preferences(preferences),
      m_search(named(new QLineEdit, "keySearch", tr("Search"))),
      m_table(named(new QTableWidget(0, 3), "keyTable", tr("Keys"))),
      m_note(named(paragraph(tr("Choose an action, press Enter, then press its new key."), "muted"), "keyNote"))
{
    auto* entry = named(new QLineEdit, "newKey", tr("New key"));
    entry->setPlaceholderText(tr("New key"));
    entry->setReadOnly(true);
    // QKeySequenceEdit waits a second for more keys.
    entry->installEventFilter(this);
    entry->setFocusPolicy(Qt::ClickFocus);
    m_search->setPlaceholderText(tr("Search"));
    setUpTable(m_table);
    m_table->setHorizontalHeaderLabels({tr("Action"), tr("Where"), tr("Keys")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    const auto reset = [this] {
        m_preferences.setKeys({});
        m_actions.setKeys({});
        Looks::announceChange();
        list();
    };
    QPushButton* close = cancelButton(this);
    close->setText(tr("Close"));
    setLayout(column({m_search, m_table, m_note,
                      row({entry, button(tr("&No key"), this, [this] { assign({}); }), nullptr,
                           named(button(tr("&Reset all"), this, reset), "resetKeys"), close})},
                     8, dialogMargins));
    resize(680, 540);
    on(m_search, &QLineEdit::textChanged, this, &KeyEditor::list);
    on(m_search, &QLineEdit::returnPressed, entry, qOverload<>(&QWidget::setFocus));
    on(m_table, &QTableWidget::activated, entry, qOverload<>(&QWidget::setFocus));
    list();
}

bool KeyEditor::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* pressed = static_cast<QKeyEvent*>(event);
    const int key = pressed->key();
    if ((key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr)
        return true;
    if (key != Qt::Key_Escape && key != Qt::Key_Tab)
        assign(QKeyCombination(pressed->modifiers() & ~Qt::KeypadModifier, Qt::Key(key)));
    m_table->setFocus();
    return true;
}

void KeyEditor::list()
{
    const int current = m_table->currentRow();
    QList<QStringList> rows;
    m_listed.clear();
    for (const auto& [title, members] : m_actions.groups()) {
        for (QAction* action : members) {
            const QStringList cells{action->text(), QString(title).remove(u'&'),
                                    QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)};
            if (!action->isSeparator() && cells.join(u' ').contains(m_search->text().trimmed(), Qt::CaseInsensitive)) {
                rows << cells;
                m_listed << action;
            }
        }
    }
    fillTable(m_table, rows);
    m_table->setCurrentCell(current >= 0 && current < rows.size() ? current : 0, 0);
}

void KeyEditor::assign(const QKeySequence& key)
{
    const QAction* chosen = m_listed.value(m_table->currentRow());
    if (!chosen)
        return;
    const QString name = key.toString(QKeySequence::NativeText);
    if (!key.isEmpty() && key[0].key() >= Qt::Key_0 && key[0].key() <= Qt::Key_9 &&
        !(key[0].keyboardModifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier)))
        return m_note->setText(tr("The number keys belong to labels and readings."));
    QMap<QString, QString> keys = m_preferences.keys();
    QStringList losers;
    for (const auto& group : m_actions.groups()) {
        for (const QAction* other : group.second) {
            if (QList<QKeySequence> rest = other->shortcuts(); other != chosen && rest.removeAll(key) > 0) {
                keys[other->objectName()] = QKeySequence::listToString(rest);
                losers << other->text();
            }
        }
    }
    keys[chosen->objectName()] = key.toString();
    m_preferences.setKeys(keys);
    m_actions.setKeys(keys);
    Looks::announceChange();
    m_note->setText(
        key.isEmpty()
            ? tr("“%1” now has no key.").arg(chosen->text())
            : tr("“%1” is now %2.").arg(chosen->text(), name) +
                  (losers.isEmpty() ? QString() : tr(" That key was taken from: %1.").arg(losers.join(u", "_s))));
    list();
}

} // namespace spanbench::ui
