#include "ui/shared/runs/TemplateDialog.h"

#include "ui/foundation/Dispatch.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QListWidget>
#include <QPlainTextEdit>

namespace spanbench::ui {

TemplateDialog::TemplateDialog(QWidget* parent, const QMap<QString, QString>& own, const QString& first)
    : QDialog(parent), m_changed(own), m_names(named(new QListWidget, "templateNames", tr("Templates"))),
      m_editor(named(new QPlainTextEdit, "templateText", tr("Template"))), m_note(named(paragraph(), "templateNote"))
{
    m_names->addItems(Templates::names());
    m_names->setFixedWidth(m_names->sizeHintForColumn(0) + 24);
    m_editor->setTabChangesFocus(true);
    QPushButton* restore = button(tr("&Restore the built-in text"), this, [this] {
        m_editor->setPlainText(Templates::builtIn(m_names->currentItem()->text()));
    });
    QPushButton* save = named(button(
                                  tr("&Save"), this, [this] { accept(); }, "primary"),
                              "saveTemplates");
    setLayout(column({{row({m_names, {column({{m_editor, 1}, m_note}), 1}}, 12), 1},
                      row({restore, nullptr, button(tr("Cancel"), this, [this] { reject(); }), save})},
                     12, {16, 14, 16, 12}));
    resize(900, 540);

    on(m_names, &QListWidget::currentTextChanged, this, &TemplateDialog::showTemplate);
    on(m_editor, &QPlainTextEdit::textChanged, this,
       [this] { m_changed[m_names->currentItem()->text()] = m_editor->toPlainText(); });
    m_names->setCurrentRow(std::max(0, int(Templates::names().indexOf(first))));
}

void TemplateDialog::showTemplate(const QString& name)
{
    const QSignalBlocker blocker(m_editor);
    m_editor->setPlainText(m_changed.value(name, Templates::builtIn(name)));
    const QStringList placeholders = Templates::placeholders(name);
    const QString usable =
        placeholders.isEmpty() ? QString() : tr("It may use {{%1}}. ").arg(placeholders.join(u"}}, {{"_s));
    m_note->setText(usable + tr("A change belongs to this prompt alone, and is kept in the project."));
    setRole(m_note, "muted");
}

void TemplateDialog::accept()
{
    for (const QString& name : m_changed.keys()) {
        if (const auto checked = attempt([&] { Templates::check(name, m_changed[name], name); }); !checked) {
            m_names->setCurrentRow(int(Templates::names().indexOf(name)));
            return showError(m_note, checked.failure());
        }
    }
    emit edited(Templates().with(m_changed, false).ownTexts());
    QDialog::accept();
}

} // namespace spanbench::ui
