#include "ui/workspaces/dataset/AttributeDialog.h"

#include "core/formats/OntologyAttributes.h"
#include "core/project/DetailEditing.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScopedValueRollback>

namespace spanbench::ui {

AttributeDialog::AttributeDialog(QWidget* parent, Session& session)
    : QDialog(parent), m_session(session), m_before(session.ontology().attributes), m_attributes(m_before),
      m_list(named(new QListWidget, "attributes", tr("Attributes"))), m_name(named(new QLineEdit, "attributeName")),
      m_type(named(comboBox({tr("Flag"), tr("Choice"), tr("Free text")}), "attributeType")),
      m_choices(named(new QPlainTextEdit, "attributeChoices")),
      m_definition(named(new QLineEdit, "attributeDefinition")), m_labels(named(new QListWidget, "attributeLabels")),
      m_fields(new QWidget), m_form(new QFormLayout(m_fields))
{
    buildLayout();
    for (const Attribute& attribute : m_before)
        m_list->addItem(attribute.name);
    for (const Label& each : session.ontology().labels())
        (new QListWidgetItem(each.name, m_labels))->setData(Qt::UserRole, each.id);
    m_list->setCurrentRow(0);
    showCurrent();

    on(m_list, &QListWidget::currentRowChanged, this, &AttributeDialog::showCurrent);
    on(m_name, &QLineEdit::textChanged, this, &AttributeDialog::readForm);
    on(m_type, &QComboBox::currentIndexChanged, this, &AttributeDialog::readForm);
    on(m_choices, &QPlainTextEdit::textChanged, this, &AttributeDialog::readForm);
    on(m_definition, &QLineEdit::textChanged, this, &AttributeDialog::readForm);
    on(m_labels, &QListWidget::itemChanged, this, &AttributeDialog::readLabels);
}

void AttributeDialog::buildLayout()
{
    m_choices->setPlaceholderText(tr("One a line"));
    m_choices->setTabChangesFocus(true);
    m_form->setContentsMargins({});
    m_form->addRow(tr("&Name"), m_name);
    m_form->addRow(tr("&Type"), m_type);
    m_form->addRow(tr("&Choices"), m_choices);
    m_form->addRow(tr("&Definition"), m_definition);
    m_form->addRow(tr("&Only for"), m_labels);
    m_form->addRow(QString(), label(tr("With no label ticked, it is for all."), "muted"));

    const QString unread = unreadAttributes(m_session.ontology());
    QLabel* note = named(paragraph(unread, "error"), "attributeProblem");
    showErrorsIn(note, this);
    QLayout* buttons = row({named(button(tr("&Add"), this, [this] { add(); }), "addAttribute"),
                            named(button(tr("&Remove"), this, [this] { remove(); }), "removeAttribute")});
    setLayout(column(
        {paragraph(tr("Any span can have a note and be marked as unsure. Attributes say more, such as a negation or a "
                      "database id. Renaming or removing one leaves the values that spans have under the old name."),
                   "muted"),
         {row({{column({{m_list, 1}, buttons}), 1}, {m_fields, 2}}, 16), 1},
         note,
         row({nullptr, cancelButton(this), defaultButton("saveAttributes", tr("Save"), this, [this] { save(); })})},
        10, dialogMargins));
    resize(fontMetrics().height() * 38, fontMetrics().height() * 27);
}

void AttributeDialog::add()
{
    m_attributes.emplace_back();
    m_list->addItem(QString());
    m_list->setCurrentRow(m_list->count() - 1);
    m_name->setFocus();
}

void AttributeDialog::remove()
{
    if (const int place = m_list->currentRow(); place >= 0) {
        const QSignalBlocker blocker(m_list);
        m_attributes.removeAt(place);
        delete m_list->takeItem(place);
    }
    showCurrent();
}

void AttributeDialog::showCurrent()
{
    const QScopedValueRollback showing(m_showing, true);
    const Attribute attribute = m_attributes.value(m_list->currentRow());
    m_fields->setEnabled(m_list->currentRow() >= 0);
    m_name->setText(attribute.name);
    m_type->setCurrentIndex(attribute.type);
    m_choices->setPlainText(attribute.choices.join(u'\n'));
    m_form->setRowVisible(m_choices, attribute.type == Attribute::Choice);
    m_definition->setText(attribute.definition);
    const QList<LabelId> only = attribute.labels ? m_session.ontology().labelsOf(attribute) : QList<LabelId>();
    for (int place = 0; place < m_labels->count(); ++place) {
        QListWidgetItem* item = m_labels->item(place);
        item->setCheckState(only.contains(item->data(Qt::UserRole).toInt()) ? Qt::Checked : Qt::Unchecked);
    }
}

void AttributeDialog::readForm()
{
    if (m_showing)
        return;
    Attribute& attribute = m_attributes[m_list->currentRow()];
    attribute.name = m_name->text().trimmed();
    attribute.type = Attribute::Type(m_type->currentIndex());
    attribute.definition = m_definition->text().trimmed();
    attribute.choices.clear();
    for (const QString& line : m_choices->toPlainText().split(u'\n')) {
        if (attribute.type == Attribute::Choice && !line.trimmed().isEmpty())
            attribute.choices << line.trimmed();
    }
    attribute.choices.removeDuplicates();
    m_list->currentItem()->setText(attribute.name);
    m_form->setRowVisible(m_choices, attribute.type == Attribute::Choice);
}

void AttributeDialog::readLabels()
{
    if (m_showing)
        return;
    QList<LabelId> ticked;
    for (int place = 0; place < m_labels->count(); ++place) {
        if (const QListWidgetItem* item = m_labels->item(place); item->checkState() == Qt::Checked)
            ticked << item->data(Qt::UserRole).toInt();
    }
    m_attributes[m_list->currentRow()].labels = ticked.isEmpty() ? std::nullopt : std::optional(ticked);
}

void AttributeDialog::save()
{
    m_session.announce(changeAttributes(m_session.project(), m_session.dataset().id, m_before, m_attributes));
    accept();
}

QPushButton* attributesButton(QWidget* parent, Session& session)
{
    const auto open = [parent, &session] { openDialog(new AttributeDialog(parent, session), tr("Attributes")); };
    return named(button(tr("Attri&butes…"), parent, open), "editAttributes");
}

} // namespace spanbench::ui
