#include "ui/shell/files/FileOpener.h"

#include "core/formats/OntologyFile.h"
#include "core/formats/read/Formats.h"
#include "core/runs/inline/ReadReply.h"
#include "ui/foundation/Preferences.h"
#include "ui/shell/files/ImportDialog.h"
#include "ui/shell/files/ProblemDialog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/LongTask.h"

#include <QFileInfo>
#include <QWidget>

namespace spanbench::ui {

FileOpener::FileOpener(QWidget* window, Banner& banner, QStringList files, const QString& project, DatasetId dataset,
                       bool alwaysAsk)
    : QObject(window), m_window(window), m_banner(banner),
      m_files(std::move(files)), m_request{.project = project,
                                           .projectsFolder = Preferences::projectsFolder(),
                                           .dataset = dataset,
                                           .readReply = readRecordedReply},
      m_alwaysAsk(alwaysAsk)
{
    // Later, so that the caller can connect first.
    QTimer::singleShot(0, this, [this] {
        if (const auto found = std::ranges::find_if(m_files, looksLikeOntology); found != m_files.end()) {
            const QString path = m_files.takeAt(found - m_files.begin());
            const auto ontology = attempt([&] { return readOntologyFile(path); });
            if (!ontology)
                return stop(ontology.error());
            if (m_files.isEmpty())
                return stop(
                    tr("%1 is an ontology. Open it together with a dataset, or load it in the Dataset workspace.")
                        .arg(path));
            m_request.ontology = *ontology;
        }
        next();
    });
}

void FileOpener::next()
{
    if (m_files.isEmpty())
        return deleteLater();
    m_request.file = m_files.takeFirst();
    m_request.skipInvalid = false;
    m_request.read = {};
    m_request.role.reset();
    const auto isUnified = [path = m_request.file](Progress& progress) {
        return QLatin1StringView(detectFormat(Source(path, progress)).name) == u"unified";
    };
    LongTask::run(m_window, tr("Opening %1…").arg(QFileInfo(m_request.file).fileName()), isUnified,
                  [this](const Result<bool>& unified) {
                      if (!unified)
                          return stop(unified.error());
                      m_previewed = m_alwaysAsk || !*unified;
                      if (m_previewed)
                          preview();
                      else
                          receive();
                  });
}

void FileOpener::preview()
{
    auto* dialog = new ImportDialog(m_window, m_request);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_request = dialog->request();
        receive();
    });
    connect(dialog, &QDialog::rejected, this, m_request.dataset == 0 ? &FileOpener::deleteLater : &FileOpener::next);
    openDialog(dialog, tr("Import %1").arg(QFileInfo(m_request.file).fileName()));
}

void FileOpener::receive()
{
    const auto work = [request = m_request](Progress& progress) { return store::openFile(request, progress); };
    LongTask::run(m_window, tr("Importing %1…").arg(QFileInfo(m_request.file).fileName()), work,
                  [this](const Result<OpenedFile>& opened) {
                      if (!opened)
                          return stop(opened.error());
                      if (opened->report.imported)
                          return conclude(*opened);
                      auto* dialog = new ProblemDialog(m_window, opened->report);
                      connect(dialog, &QDialog::accepted, this, [this] {
                          m_request.skipInvalid = true;
                          receive();
                      });
                      // Without their dataset, the files after it have nowhere to go.
                      connect(dialog, &QDialog::rejected, this,
                              m_request.dataset == 0 ? &FileOpener::deleteLater : &FileOpener::next);
                      openDialog(dialog, tr("Bad records"));
                  });
}

void FileOpener::conclude(const OpenedFile& opened)
{
    const ImportReport& report = opened.report;
    const QString name = QFileInfo(report.path).fileName();
    m_request.project = opened.project;
    m_request.dataset = report.dataset;
    m_request.ontology.reset();
    emit this->opened(opened.project, report.dataset,
                      report.layers.size() == 2 && report.parts.first().isEmpty() ? report.layers.last() : report.layer,
                      opened.round);
    emit reported(opened.known ? tr("Opened %1 as you left it, with any edits").arg(name)
                               : tr("Imported %1: %2").arg(name, report.summary()));

    if (!report.problems.empty() &&
        (!m_previewed || report.invalid > 0 ||
         report.newDocuments < report.records / std::max<qsizetype>(1, report.layers.size()) || !report.source.whole)) {
        const qint64 count = std::ssize(report.problems) + report.unlistedProblems;
        const QString message =
            count == 1 ? report.problems.front().describe(name)
                       : tr("%1 was imported with %2 remarks: %3.").arg(name, grouped(count), report.summary());
        m_banner.inform(message, tr("Show"),
                        [window = m_window, report] { openDialog(new ProblemDialog(window, report), tr("Remarks")); });
    } else if (opened.supersedes && !opened.known) {
        m_banner.inform(tr("You opened a file called %1 before, with other content. This one starts a new project; the "
                           "earlier one and its edits are under File > Recent.")
                            .arg(name));
    }
    next();
}

void FileOpener::stop(const QString& error)
{
    if (error == cancelledError().message())
        emit reported(error);
    else
        m_banner.fail(m_files.isEmpty() ? error : error + tr(" The files after it were not opened."));
    deleteLater();
}

} // namespace spanbench::ui
