#include "ui/shell/commands/CommandPalette.h"

#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tables.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTableWidget>
#include <QTimer>
#include <Qt>

namespace spanbench::ui {

CommandPalette::CommandPalette(QWidget* parent, const Actions& actions)
    : QDialog(parent), m_list(named(new QTableWidget(0, 3), "commands", tr("Commands")))
{
    for (const auto& [title, members] : actions.groups()) {
        for (QAction* action : members) {
            if (Actions::applies(action) && action != actions["help.palette"])
                m_all.append({QString(title).remove(u'&'), action});
        }
    }
    auto* query = named(new QLineEdit, "commandQuery", tr("Command"));
    query->setPlaceholderText(tr("Type a command"));
    setUpTable(m_list);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->horizontalHeader()->hide();
    m_list->horizontalHeader()->setStretchLastSection(false);
    m_list->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    setLayout(column({query, m_list}, 8, dialogMargins));
    resize(fontMetrics().height() * 36, fontMetrics().height() * 22);
    on(query, &QLineEdit::textChanged, this, &CommandPalette::filter);
    on(query, &QLineEdit::returnPressed, this, &CommandPalette::run);
    on(m_list, &QTableWidget::clicked, this, &CommandPalette::run);
    filter({});
}

void CommandPalette::filter(const QString& query)
{
    QList<std::pair<QString, QAction*>> found = m_all;
    for (const QString& word : query.split(u' ', Qt::SkipEmptyParts))
        found.removeIf([&](const auto& entry) {
            return !(entry.second->text() + u' ' + entry.first + u' ' + entry.second->objectName())
                        .contains(word, Qt::CaseInsensitive);
        });
    for (const bool whole : {false, true})
        std::stable_partition(found.begin(), found.end(), [&](const auto& entry) {
            const qsizetype at = entry.second->text().indexOf(query.trimmed(), 0, Qt::CaseInsensitive);
            return whole ? at == 0 : at >= 0;
        });
    QList<QStringList> rows;
    m_listed.clear();
    for (const auto& [group, action] : std::as_const(found)) {
        rows.append({action->text(), group, keyText(action)});
        m_listed << action;
    }
    fillTable(m_list, rows);
    for (int i = 0; i < rows.size(); ++i)
        m_list->item(i, 1)->setForeground(theme().muted);
    m_list->setCurrentCell(0, 0);
}

void CommandPalette::run()
{
    if (QAction* action = m_listed.value(m_list->currentRow())) {
        accept();
        // Once the focus is back where the action expects it.
        QTimer::singleShot(0, action, &QAction::trigger);
    }
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        m_list->setCurrentCell(std::clamp(m_list->currentRow() + (event->key() == Qt::Key_Up ? -1 : 1), 0,
                                          std::max(0, m_list->rowCount() - 1)),
                               0);
    else
        QDialog::keyPressEvent(event);
}

} // namespace spanbench::ui
