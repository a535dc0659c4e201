#include "ui/shell/files/ExportDialog.h"

#include "core/formats/write/Writer.h"
#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QCheckBox>
#include <QFormLayout>
#include <Qt>

namespace spanbench::ui {

ExportDialog::ExportDialog(QWidget* parent, const Session& session, LayerId suggested) : QDialog(parent)
{
    QComboBox* layers = named(comboBox(), "exportLayer");
    for (const Layer& layer : session.layers())
        layers->addItem(layer.name, layer.id);
    layers->setCurrentIndex(std::max(0, layers->findData(suggested)));
    QCheckBox* original =
        named(new QCheckBox(tr("As &imported: without edits, merge gap or least confidence")), "exportOriginal");
    auto* form = new QFormLayout;
    form->addRow(tr("&Layer"), layers);
    QComboBox* formats = named(comboBox(), "exportFormat");
    for (const OutputFormat& format : outputFormats())
        formats->addItem(spanbench::tr(format.title), QLatin1StringView(format.name));
    form->addRow(tr("&Format"), formats);
    form->addRow(QString(), original);

    QLabel* losses = named(paragraph({}, "muted"), "losses");
    losses->setMinimumHeight(fontMetrics().height() * 6);
    losses->setAlignment(Qt::AlignTop);
    QPushButton* choose = defaultButton("export", tr("Choose the file…"), this, [this] { accept(); });
    setLayout(column({form, losses, row({nullptr, cancelButton(this), choose})}, 14, dialogMargins));
    setMinimumWidth(fontMetrics().height() * 28);
    const auto request = [=] {
        return ExportRequest{.layer = layers->currentData().toInt(),
                             .version = original->isChecked() ? store::Version::Original : store::Version::Current,
                             .format = formats->currentData().toString()};
    };
    const auto check = [=, this, &session] {
        choose->setEnabled(false);
        const auto work = [wanted = request()](Database& db, Progress& progress) {
            return store::exportLosses(db, wanted, progress);
        };
        m_job.start(session.withOwnConnection(work), [=](const Result<QStringList>& lines) {
            losses->setText(!lines             ? lines.error()
                            : lines->isEmpty() ? tr("This format holds all of the layer.")
                                               : lines->join(u'\n'));
            choose->setEnabled(bool(lines));
        });
    };
    for (const QComboBox* box : {layers, formats})
        connect(box, &QComboBox::currentIndexChanged, this, check);
    connect(this, &QDialog::accepted, this, [=, this] { emit chosen(request()); });
    check();
}

} // namespace spanbench::ui
