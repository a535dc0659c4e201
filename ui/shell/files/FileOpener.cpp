#include "ui/shell/files/FileOpener.h"

#include "core/formats/OntologyFile.h"
#include "core/formats/read/Formats.h"
#include "core/project/OpeningPlan.h"
#include "core/project/Project.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Preferences.h"
#include "ui/shell/files/ChangedFileDialog.h"
#include "ui/shell/files/ImportDialog.h"
#include "ui/shell/files/ProblemDialog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/LongTask.h"

#include <QDir>
#include <QFileInfo>
#include <QWidget>

namespace spanbench::ui {

FileOpener::FileOpener(QWidget* window, Banner& banner, const Preferences& preferences, QStringList files,
                       const QString& project, DatasetId dataset, Mode mode)
    : QObject(window), m_window(window), m_banner(banner),
      m_files(std::move(files)), m_request{.project = project,
                                           .projectsFolder = Preferences::projectsFolder(),
                                           .dataset = dataset,
                                           .recentProjects = preferences.recentProjects()},
      m_mode(mode)
{
    showErrorsWith(this, [this](const Error& error) {
        stop(error);
        return true;
    });
    // Later, so that the caller can connect first.
    post(this, [this] {
        takeOntology();
        next();
    });
}

void FileOpener::takeOntology()
{
    const auto found = std::ranges::find_if(m_files, looksLikeOntology);
    if (found == m_files.end())
        return;
    const QString path = m_files.takeAt(found - m_files.begin());
    m_request.ontology = readOntologyFile(path);
    if (m_files.isEmpty())
        throw Error(
            Error::BadInput,
            tr("%1 is an ontology. Open it together with a dataset, or load it in the Dataset workspace.").arg(path));
}

void FileOpener::next()
{
    if (m_files.isEmpty())
        return deleteLater();
    m_request.skipInvalid = false;
    m_request.read = {};
    m_request.role.reset();
    m_request.ifChanged = OpenRequest::Ask;
    m_request.asDocuments = m_mode == Mode::AddDocuments;

    struct Plan {
        OpenRequest request;
        QStringList later;
        /// For a new dataset, those of the project whose labels it could take.
        QList<Dataset> others;
        bool isUnified = false;
    };
    const auto work = [start = Plan{m_request, m_files}](Progress& progress) {
        Plan plan = start;
        OpenRequest& request = plan.request;
        takeNextSource(request, plan.later, progress);
        request.read.cut = earlierCut(request);
        if (request.dataset == 0 && !request.project.isEmpty())
            plan.others = Project::open(request.project).datasets();
        plan.others.removeIf([](const Dataset& other) { return other.ontology.labels().isEmpty(); });
        plan.isUnified = request.read.together.isEmpty() &&
                         QLatin1StringView(OpenSource(request.file, {}, progress).format().name) == u"unified";
        return plan;
    };
    const auto follow = [this](const Plan& plan) {
        m_request = plan.request;
        m_files = plan.later;
        m_previewed = m_mode != Mode::Usual || !plan.isUnified || (!plan.others.isEmpty() && !m_request.ontology);
        if (m_previewed)
            preview(plan.others);
        else
            receive();
    };
    const QString name = QFileInfo(m_files.first()).fileName();
    LongTask::run(m_window, tr("Opening %1…").arg(name), work, follow, [this](const Error& error) {
        m_files = m_files.mid(1);
        stop(error);
    });
}

void FileOpener::preview(const QList<Dataset>& others)
{
    auto* dialog = new ImportDialog(m_window, m_request, others);
    on(dialog, &QDialog::accepted, this, [this, dialog] {
        m_request = dialog->request();
        receive();
    });
    on(dialog, &QDialog::rejected, this, m_request.dataset == 0 ? &FileOpener::deleteLater : &FileOpener::next);
    openDialog(dialog, tr("Import %1").arg(QFileInfo(m_request.file).fileName()));
}

void FileOpener::receive()
{
    const auto work = [request = m_request](Progress& progress) { return openFile(request, progress); };
    const auto done = [this](const Written<OpenedFile>& file) {
        const OpenedFile& opened = file.value;
        if (opened.report.imported)
            return conclude(file);
        // The project opens whatever becomes of its changed file. If it is damaged, that offers its backups.
        if (opened.known)
            emit this->opened(file);
        if (opened.failure)
            deleteLater();
        else if (opened.report.declined)
            askAboutChanges(opened.report);
        else
            askAboutBadRecords(opened.report);
    };
    LongTask::run(m_window, tr("Importing %1…").arg(QFileInfo(m_request.file).fileName()), work, done,
                  [this](const Error& error) { stop(error); });
}

void FileOpener::askAboutBadRecords(const ImportReport& report)
{
    auto* dialog = new ProblemDialog(m_window, report);
    on(dialog, &QDialog::accepted, this, [this] {
        m_request.skipInvalid = true;
        receive();
    });
    // Without their dataset, the files after it have nowhere to go.
    on(dialog, &QDialog::rejected, this, m_request.dataset == 0 ? &FileOpener::deleteLater : &FileOpener::next);
    openDialog(dialog, tr("Bad records"));
}

void FileOpener::askAboutChanges(const ImportReport& report)
{
    auto* dialog = new ChangedFileDialog(m_window, report, m_request.project.isEmpty());
    on(dialog, &QDialog::finished, this, [this, dialog] {
        m_request.ifChanged = dialog->choice();
        receive();
    });
    openDialog(dialog, tr("A file has changed"));
}

void FileOpener::conclude(const Written<OpenedFile>& file)
{
    const OpenedFile& opened = file.value;
    const ImportReport& report = opened.report;
    const QString name = QFileInfo(report.path).fileName();
    const bool hadDataset = m_request.dataset != 0;
    m_request.project = opened.project;
    m_request.dataset = report.dataset;
    m_request.ontology.reset();
    emit this->opened(file);
    const bool added = m_request.asDocuments && hadDataset;
    emit reported(added ? tr("Added %1. %2: %3").arg(countedDocuments(report.newDocuments), name, report.summary())
                  : !report.differences.isEmpty() ? tr("Brought in: %1").arg(report.differences.summary())
                  : opened.known                  ? tr("Opened %1 as you left it, with any edits").arg(name)
                                                  : tr("Imported %1: %2").arg(name, report.summary()));
    if (opened.failure) {
        m_banner.fail(tr("%1 has changed, and the project is as you left it. %2").arg(name, opened.failure->message()));
    } else if (!opened.missingProject.isEmpty()) {
        m_banner.inform(tr("You last worked on %1 in %2, which is no longer there. If you have moved that project, "
                           "open it once, and the file will lead to it again.")
                            .arg(name, QDir::toNativeSeparators(opened.missingProject)));
    } else if (!report.problems.empty() &&
               (!m_previewed || report.invalid > 0 ||
                report.newDocuments < report.records / std::max<qsizetype>(1, report.layers.size()) ||
                !report.source.whole)) {
        const qint64 count = std::ssize(report.problems) + report.unlistedProblems;
        const QString message =
            count == 1 ? report.problems.front().describe(name)
                       : tr("%1 was imported with %2 remarks: %3.").arg(name, grouped(count), report.summary());
        m_banner.inform(message, tr("Show"),
                        [window = m_window, report] { openDialog(new ProblemDialog(window, report), tr("Remarks")); });
    }
    next();
}

void FileOpener::stop(const Error& error)
{
    const bool cutsOthersOff = !m_files.isEmpty() && error.kind() != Error::Cancelled;
    reportError(m_window,
                cutsOthersOff ? error.reworded(error.message() + tr(" The files after it were not opened.")) : error);
    deleteLater();
}

} // namespace spanbench::ui
