#include "ui/files/ExportDialog.h"

#include "ui/Session.h"
#include "ui/widgets/Widgets.h"

#include <QCheckBox>
#include <QFormLayout>

namespace spanbench::ui {

ExportDialog::ExportDialog(QWidget* parent, const Session& session, LayerId suggested) : QDialog(parent)
{
    QComboBox* layers = named(comboBox(), "exportLayer");
    for (const Layer& layer : session.layers())
        layers->addItem(layer.name, layer.id);
    layers->setCurrentIndex(std::max(0, layers->findData(suggested)));
    QCheckBox* original =
        named(new QCheckBox(tr("As &imported: without edits, and without a merge gap")), "exportOriginal");
    auto* form = new QFormLayout;
    form->addRow(tr("&Layer"), layers);
    form->addRow(tr("Format"), label(tr("Unified JSONL")));
    form->addRow(QString(), original);

    QPushButton* choose = named(button(
                                    tr("Choose the file…"), this, [this] { accept(); }, "primary"),
                                "export");
    choose->setDefault(true);
    choose->setEnabled(layers->count() > 0);
    setLayout(
        column({form, row({nullptr, button(tr("Cancel"), this, [this] { reject(); }), choose})}, 14, {18, 16, 18, 14}));
    connect(this, &QDialog::accepted, this, [=, this] {
        emit chosen({.layer = layers->currentData().toInt(),
                     .version = original->isChecked() ? store::Version::Original : store::Version::Current});
    });
}

} // namespace spanbench::ui
