#pragma once

#include "core/project/OpenFile.h"

#include <QObject>

class QWidget;

namespace spanbench::ui {

class Banner;
class Preferences;

/// Brings files in one after another, with progress, and asks the user about bad records and changed files. It deletes
/// itself.
class FileOpener : public QObject {
    Q_OBJECT
public:
    /// With no `project`, the first file makes or finds one. With no `dataset`, the first file is a dataset of its
    /// own. The others are predictions for it, except for an ontology among them, which becomes its ontology.
    /// Unified JSONL goes in without the import dialog, unless `alwaysAsk`.
    FileOpener(QWidget* window, Banner& banner, const Preferences& preferences, QStringList files,
               const QString& project, DatasetId dataset, bool alwaysAsk = false);

signals:
    void opened(const spanbench::Written<spanbench::OpenedFile>& file);
    void reported(const QString& status);

private:
    void takeOntology();
    void next();
    void stop(const Error& error);
    void preview();
    void receive();
    void askAboutBadRecords(const ImportReport& report);
    void askAboutChanges(const ImportReport& report);
    void conclude(const Written<OpenedFile>& file);

    QWidget* m_window;
    Banner& m_banner;
    QStringList m_files;
    OpenRequest m_request;
    bool m_alwaysAsk;
    bool m_previewed = false;
};

} // namespace spanbench::ui
