#pragma once

#include "core/project/OpenFile.h"

#include <QObject>
#include <QTemporaryDir>

#include <memory>

class QWidget;

namespace spanbench::ui {

class Banner;
class Preferences;

/// Brings files in one after another, with progress, and asks the user about bad records and changed files. It deletes
/// itself.
class FileOpener : public QObject {
    Q_OBJECT
public:
    enum class Mode {
        /// Unified JSONL goes in without the import dialog, unless it could take an ontology that the project has.
        Usual,
        AlwaysAsk,
        /// The files give `dataset` more documents, whatever they hold.
        AddDocuments,
    };

    /// With no `project`, the first file makes or finds one. With no `dataset`, the first file is a dataset of its
    /// own. The others are predictions for it, except for an ontology among them, which becomes its ontology.
    /// Raw text is never a prediction: it gives documents.
    FileOpener(QWidget* window, Banner& banner, const Preferences& preferences, QStringList files,
               const QString& project, DatasetId dataset, Mode mode);

    /// Until all files are in.
    void keep(std::shared_ptr<QTemporaryDir> scratch) { m_scratch = std::move(scratch); }

signals:
    void opened(const spanbench::Written<spanbench::OpenedFile>& file);
    void reported(const QString& status);

private:
    void takeOntology();
    void next();
    void stop(const Error& error);
    void preview(const QList<Dataset>& others);
    void receive();
    void askAboutBadRecords(const ImportReport& report);
    void askAboutChanges(const ImportReport& report);
    void conclude(const Written<OpenedFile>& file);

    QWidget* m_window;
    Banner& m_banner;
    QStringList m_files;
    OpenRequest m_request;
    Mode m_mode;
    std::shared_ptr<QTemporaryDir> m_scratch;
    bool m_previewed = false;
};

} // namespace spanbench::ui
