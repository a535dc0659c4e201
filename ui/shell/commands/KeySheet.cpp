#include "ui/shell/commands/KeySheet.h"

#include "core/base/Strings.h"
#include "ui/foundation/Actions.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QGridLayout>
#include <QKeySequence>
#include <QScrollArea>
#include <Qt>

#include <algorithm>

namespace spanbench::ui {

KeySheet::KeySheet(QWidget* parent, const Actions& actions) : QDialog(parent)
{
    using Lines = QList<std::pair<QString, QString>>;
    QList<std::pair<QString, Lines>> sections = {{tr("Labels and the mouse"),
                                                  {{tr("Label or relabel"), tr("1 to 9, 0")},
                                                   {tr("Select words, and label them"), tr("Drag, or double-click")},
                                                   {tr("By single characters"), tr("Ctrl+drag")},
                                                   {tr("Move an edge"), tr("Drag it, or Shift+click")},
                                                   {tr("Take a predicted span"), tr("Double-click it")},
                                                   {tr("Rule: a reading, or no entity"), tr("1 to 9, 0")},
                                                   {tr("Rule on all alike disputes"), tr("Shift+number")}}}};
    for (const auto& [title, members] : actions.groups()) {
        Lines lines;
        for (const QAction* action : members) {
            // Enter and Return are one key to the reader.
            const int listed = action->shortcut()[0].key() == Qt::Key_Enter ? 1 : 2;
            if (!action->shortcut().isEmpty())
                lines.append({action->text().remove(u'…'),
                              QKeySequence::listToString(action->shortcuts().mid(0, listed), QKeySequence::NativeText)
                                  .replace(u"; "_s, tr("  or  "))});
        }
        // The keys of the text are in no menu, so they come first.
        sections.insert(title.contains(u'&') ? sections.size() : 1, {QString(title).remove(u'&'), lines});
    }

    // As many as fit, since keys that have scrolled off to the right are not found.
    const int columnWidth = fontMetrics().height() * 27;
    std::vector<QGridLayout*> columns(std::clamp(parent->width() / columnWidth, 1, 3));
    QBoxLayout* sheet = row({}, 28, {20, 4, 20, 16});
    for (QGridLayout*& grid : columns)
        sheet->addLayout(column({grid = new QGridLayout, nullptr}));
    for (const auto& [title, lines] : std::as_const(sections)) {
        QGridLayout* grid = std::ranges::min(columns, {}, &QGridLayout::rowCount);
        QLabel* head = heading(title);
        head->setContentsMargins(0, 12, 0, 2);
        grid->setVerticalSpacing(2);
        grid->addWidget(head, grid->rowCount(), 0, 1, 2);
        for (const auto& [meaning, keys] : lines) {
            grid->addWidget(label(meaning), grid->rowCount(), 0);
            grid->addWidget(label(keys, "muted"), grid->rowCount() - 1, 1, Qt::AlignRight);
        }
    }
    auto* area = new QScrollArea;
    area->setWidget(frame(sheet));
    area->setWidgetResizable(true);
    QPushButton* change = button(tr("Change the keys…"), this, [this, action = actions["help.changeKeys"]] {
        accept();
        action->trigger();
    });
    setLayout(column({area, row({nullptr, change}, 0, {0, 0, 14, 8})}));
    resize((area->widget()->sizeHint() + QSize(16, 16)).boundedTo(parent->size() - QSize(40, 70)));
}

} // namespace spanbench::ui
