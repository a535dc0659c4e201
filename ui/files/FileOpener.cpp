#include "ui/files/FileOpener.h"

#include "core/formats/Formats.h"
#include "core/formats/OntologyFile.h"
#include "core/runs/inline/ReadReply.h"
#include "ui/Preferences.h"
#include "ui/files/ImportDialog.h"
#include "ui/files/ProblemDialog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/LongTask.h"
#include "ui/widgets/Widgets.h"

#include <QFileInfo>
#include <QWidget>

namespace spanbench::ui {

FileOpener::FileOpener(QWidget* window, Banner& banner, QStringList files, const QString& project, DatasetId dataset,
                       bool alwaysAsk)
    : QObject(window), m_window(window), m_banner(banner),
      m_files(std::move(files)), m_arrival{.project = project,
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
            m_arrival.ontology = *ontology;
        }
        next();
    });
}

void FileOpener::next()
{
    if (m_files.isEmpty())
        return deleteLater();
    m_arrival.file = m_files.takeFirst();
    m_arrival.skipInvalid = false;
    m_arrival.read = {};
    m_arrival.role.reset();
    const auto isUnified = [path = m_arrival.file](Progress& progress) {
        return QLatin1StringView(detectFormat(Source(path, progress)).name) == u"unified";
    };
    LongTask::run(m_window, tr("Opening %1…").arg(QFileInfo(m_arrival.file).fileName()), isUnified,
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
    auto* dialog = new ImportDialog(m_window, m_arrival);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_arrival = dialog->arrival();
        receive();
    });
    connect(dialog, &QDialog::rejected, this, m_arrival.dataset == 0 ? &FileOpener::deleteLater : &FileOpener::next);
    openDialog(dialog, tr("Import %1").arg(QFileInfo(m_arrival.file).fileName()));
}

void FileOpener::receive()
{
    const auto work = [arrival = m_arrival](Progress& progress) { return store::receiveFile(arrival, progress); };
    LongTask::run(m_window, tr("Importing %1…").arg(QFileInfo(m_arrival.file).fileName()), work,
                  [this](const Result<Arrived>& arrived) {
                      if (!arrived)
                          return stop(arrived.error());
                      if (arrived->report.imported)
                          return conclude(*arrived);
                      auto* dialog = new ProblemDialog(m_window, arrived->report);
                      connect(dialog, &QDialog::accepted, this, [this] {
                          m_arrival.skipInvalid = true;
                          receive();
                      });
                      // Without their dataset, the files after it have nowhere to go.
                      connect(dialog, &QDialog::rejected, this,
                              m_arrival.dataset == 0 ? &FileOpener::deleteLater : &FileOpener::next);
                      openDialog(dialog, tr("Bad records"));
                  });
}

void FileOpener::conclude(const Arrived& arrived)
{
    const ImportReport& report = arrived.report;
    const QString name = QFileInfo(report.path).fileName();
    m_arrival.project = arrived.project;
    m_arrival.dataset = report.dataset;
    m_arrival.ontology.reset();
    emit this->arrived(arrived.project, report.dataset,
                       report.layers.size() == 2 && report.parts.first().isEmpty() ? report.layers.last()
                                                                                   : report.layer,
                       arrived.round);
    emit reported(arrived.known ? tr("Opened %1 as you left it, with any edits").arg(name)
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
    } else if (arrived.supersedes && !arrived.known) {
        m_banner.inform(tr("You opened a file called %1 before, with other content. This one starts a new project; the "
                           "earlier one and its edits are under File > Recent.")
                            .arg(name));
    }
    next();
}

void FileOpener::stop(const QString& error)
{
    if (error == Cancelled().message())
        emit reported(error);
    else
        m_banner.fail(m_files.isEmpty() ? error : error + tr(" The files after it were not opened."));
    deleteLater();
}

} // namespace spanbench::ui
