#include "ui/shell/files/ExportDialog.h"

#include "core/formats/ExportRequest.h"
#include "core/formats/write/Writer.h"
#include "core/project/Exporting.h"
#include "core/project/RunRecords.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Job.h"
#include "ui/session/Session.h"
#include "ui/session/Tasks.h"
#include "ui/shared/LayerChoice.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FileDialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QFileInfo>
#include <QFormLayout>
#include <Qt>

namespace spanbench::ui {

namespace {

/// Chooses a layer and a format, and says what that format cannot hold of it.
class ExportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(spanbench)

public:
    /// `chosen` gets the request without its path.
    ExportDialog(QWidget* parent, const Session& session, LayerId suggested,
                 const std::function<void(const ExportRequest&, bool bySplit)>& chosen);

private:
    Job m_job{this};
    Job m_counting{this};
};

ExportDialog::ExportDialog(QWidget* parent, const Session& session, LayerId suggested,
                           const std::function<void(const ExportRequest&, bool bySplit)>& chosen)
    : QDialog(parent)
{
    QComboBox* layers = named(comboBox(), "exportLayer");
    listLayers(*layers, session, suggested);
    QCheckBox* original =
        named(new QCheckBox(tr("As &imported: without edits, merge gap or least confidence")), "exportOriginal");
    auto* form = new QFormLayout;
    form->addRow(tr("&Layer"), layers);
    QComboBox* formats = named(comboBox(), "exportFormat");
    for (const OutputFormat& format : outputFormats())
        formats->addItem(spanbench::tr(format.title), QLatin1StringView(format.name));
    form->addRow(tr("&Format"), formats);
    form->addRow(QString(), original);
    QCheckBox* replies = named(new QCheckBox(tr("With prompts, &replies, reasoning and tokens")), "exportReplies");
    replies->setChecked(true);
    form->addRow(QString(), replies);
    QCheckBox* bySplit = named(new QCheckBox(tr("A file for each &split")), "exportBySplit");
    bySplit->setEnabled(false);
    form->addRow(QString(), bySplit);
    m_counting.start(
        session.inBackground([dataset = session.dataset().id](const Project& project, Progress&) {
            return project.splitSizes(dataset);
        }),
        [bySplit](const QMap<QString, int>& sizes) { bySplit->setEnabled(!sizes.keys().join(QString()).isEmpty()); });

    QLabel* losses = named(paragraph({}, "muted"), "losses");
    losses->setMinimumHeight(fontMetrics().height() * 6);
    losses->setAlignment(Qt::AlignTop);
    QPushButton* choose = defaultButton("export", tr("Choose the file…"), this, [this] { accept(); });
    setLayout(column({form, losses, row({nullptr, cancelButton(this), choose})}, 14, dialogMargins));
    setMinimumWidth(fontMetrics().height() * 28);
    const auto request = [=] {
        return ExportRequest{.layer = layers->currentData().toInt(),
                             .version = original->isChecked() ? LayerVersion::Original : LayerVersion::Current,
                             .format = formats->currentData().toString(),
                             .withReplies = replies->isEnabled() && replies->isChecked()};
    };
    const auto check = [=, this, &session] {
        choose->setEnabled(false);
        replies->setEnabled(canExportReplies(session.project(), request()));
        const auto work = [wanted = request()](const Project& project, Progress& progress) {
            QStringList lines = exportLosses(project, wanted, progress);
            if (!wanted.withReplies && canExportReplies(project, {wanted.layer}))
                lines << tr("The run's prompts, replies, reasoning and tokens are left out.");
            if (project.isEmpty(wanted.layer))
                lines.prepend(tr("This layer is empty: none of its documents is annotated."));
            return lines;
        };
        const auto showLosses = [=](const QStringList& lines) {
            losses->setText(lines.isEmpty() ? tr("This format holds all of the layer.") : lines.join(u'\n'));
            choose->setEnabled(true);
        };
        m_job.start(session.inBackground(work), showLosses,
                    [losses](const Error& error) { losses->setText(error.message()); });
    };
    for (const QComboBox* box : {layers, formats})
        on(box, &QComboBox::currentIndexChanged, this, check);
    on(replies, &QCheckBox::toggled, this, check);
    on(this, &QDialog::accepted, this, [=] { chosen(request(), bySplit->isChecked()); });
    check();
}

/// Asks first if that would replace files, of which the file dialog knew nothing.
void writeBySplit(QWidget* window, Session& session, const QList<ExportRequest>& requests)
{
    QStringList names;
    QStringList taken;
    for (const ExportRequest& request : requests) {
        names << QFileInfo(request.path).fileName();
        if (QFileInfo(request.path).isFile())
            taken << names.last();
    }
    const auto work = [requests](const Project& project, Progress& progress) {
        int count = 0;
        for (const ExportRequest& request : requests)
            count += exportLayer(project, request, progress);
        return count;
    };
    const auto write = [=, &session] {
        runTask(window, session, tr("Exporting…"), work, [&session, names](int count) {
            session.report(tr("Exported %1 to %2").arg(countedDocuments(count), names.join(u", "_s)));
        });
    };
    if (taken.isEmpty())
        write();
    else
        ask(window, tr("Replace %1?").arg(excerpt(taken.join(u", "_s), 300)), {{tr("Replace"), write}});
}

} // namespace

void exportWithDialogs(QWidget* window, const ProjectContext& context, LayerId suggested)
{
    Session& session = context.session;
    const auto writeTo = [window, &session](ExportRequest request, const QString& path, bool bySplit) {
        request.path = path;
        if (bySplit) {
            const auto plan = [request](const Project& project, Progress&) {
                return requestsBySplit(project, request);
            };
            return runTask(
                window, session, tr("Exporting…"), plan,
                [window, &session](const QList<ExportRequest>& requests) { writeBySplit(window, session, requests); });
        }
        const auto work = [request](const Project& project, Progress& progress) {
            return exportLayer(project, request, progress);
        };
        runTask(window, session, tr("Exporting…"), work, [&session, path](int count) {
            session.report(tr("Exported %1 to %2").arg(countedDocuments(count), path));
        });
    };
    const auto askForFile = [window, context, writeTo](const ExportRequest& request, bool bySplit) {
        const QString name = context.session.dataset().name + u'.' + context.session.layer(request.layer).name;
        chooseTarget(
            window, context.preferences, tr("Export"), FileKind::Dataset, name,
            [=](const QString& path) { writeTo(request, path, bySplit); }, outputFormatNamed(request.format).suffix);
    };
    openDialog(new ExportDialog(window, session, suggested, askForFile), tr("Export a layer"));
}

} // namespace spanbench::ui
