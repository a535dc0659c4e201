#pragma once

#include "core/project/Opening.h"

#include <QObject>

class QWidget;

namespace spanbench::ui {

class Banner;

/// Brings files in one after another, with progress, and asks the user about bad records. It deletes itself.
class FileOpener : public QObject {
    Q_OBJECT
public:
    /// With no `project`, the first file makes or finds one. With no `dataset`, the first file is a dataset of its
    /// own. The others are predictions for it, except for an ontology among them, which becomes its ontology.
    /// Unified JSONL goes in without the import dialog, unless `alwaysAsk`.
    FileOpener(QWidget* window, Banner& banner, QStringList files, const QString& project, DatasetId dataset,
               bool alwaysAsk = false);

signals:
    void opened(const QString& project, spanbench::DatasetId dataset, spanbench::LayerId layer,
                spanbench::RoundId round);
    void reported(const QString& status);

private:
    void next();
    void preview();
    void receive();
    void conclude(const OpenedFile& opened);
    void stop(const QString& error);

    QWidget* m_window;
    Banner& m_banner;
    QStringList m_files;
    OpenRequest m_request;
    bool m_alwaysAsk;
    bool m_previewed = false;
};

} // namespace spanbench::ui
