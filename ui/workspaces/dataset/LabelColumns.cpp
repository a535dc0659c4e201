#include "ui/workspaces/dataset/LabelColumns.h"

#include "core/base/Error.h"
#include "core/base/Strings.h"
#include "core/base/Translation.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Theme.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QStyledItemDelegate>
#include <QTableWidget>

#include <algorithm>
#include <array>

namespace spanbench::ui {
namespace {

/// Offers some colours, and takes any other that is typed.
class ColorChooser : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override
    {
        auto* box = new QComboBox(parent);
        box->setEditable(true);
        box->setCompleter(nullptr);
        for (const QString& name :
             u"royalblue teal green olive darkorange sienna crimson deeppink purple slategray"_s.split(u' ')) {
            box->addItem(name);
            box->setItemData(box->count() - 1, labelColor({.color = name}), Qt::DecorationRole);
        }
        box->setCurrentIndex(-1);
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        QStyledItemDelegate::setEditorData(editor, index);
        static_cast<QComboBox*>(editor)->lineEdit()->selectAll();
    }
};

QStringList examplesIn(const QString& cell)
{
    static const QRegularExpression separator(uR"((?<!\\)\|)"_s);
    QStringList examples;
    for (const QString& part : cell.split(separator))
        examples << part.trimmed().replace(u"\\|"_s, u"|"_s);
    examples.removeAll(QString());
    return examples;
}

void checkLabelKey(const QString& key, const Ontology& ontology, const Actions& actions)
{
    if (key.size() == 1 && key.front().isLetterOrNumber() && !actions.isTaken(key.toUpper()))
        return;
    QStringList free = u"1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ"_s.split(QString(), Qt::SkipEmptyParts);
    free.removeIf([&](const QString& each) { return actions.isTaken(each); });
    for (const Label& label : ontology.labels())
        free.removeAll(label.key.toUpper());
    throw Error(Error::Refused, tr("“%1” cannot be a label's key, which is one digit, or one letter that no action "
                                   "uses. Free keys: %2.")
                                    .arg(excerpt(key), free.isEmpty() ? tr("(none)") : free.join(u' ')));
}

} // namespace

void setUpLabelColumns(QTableWidget* table)
{
    table->setHorizontalHeaderLabels({tr("Label"), tr("Key"), tr("Colour"), tr("Group"), tr("Title"),
                                      tr("Examples, with | between"), tr("Definition")});
    int column = 0;
    for (const int width : {220, 50, 130, 110, 130, 190})
        table->setColumnWidth(column++, width);
    table->setItemDelegateForColumn(LabelColorColumn, new ColorChooser(table));
}

QStringList cellsOf(const Label& label, const QString& key)
{
    const QString examples = QStringList(label.examples).replaceInStrings(u"|"_s, u"\\|"_s).join(u" | "_s);
    return {label.name, key, label.color, label.group, label.title, examples, label.definition};
}

Label withCell(const Ontology& ontology, int row, LabelColumn column, const QString& text, const Actions& actions)
{
    QString value = text.trimmed();
    if (column == LabelKeyColumn && !value.isEmpty())
        checkLabelKey(value, ontology, actions);
    if (column == LabelColorColumn && !value.isEmpty() && !QColor::isValidColorName(value))
        throw Error(
            Error::Refused,
            tr("“%1” is not a colour. Write a name such as teal, or a code such as #1565c8.").arg(excerpt(value)));
    Label label = ontology.labels().at(row);
    if (column == LabelExamplesColumn)
        label.examples = examplesIn(value);
    else
        *std::array<QString*, LabelColumnCount>{&label.name,  &label.key, &label.color,     &label.group,
                                                &label.title, nullptr,    &label.definition}
             .at(column) = std::move(value);
    return label;
}

} // namespace spanbench::ui
