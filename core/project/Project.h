#pragma once

#include "core/model/FileState.h"
#include "core/project/Changes.h"

#include <functional>
#include <memory>

namespace spanbench {

class Database;

/// An open project file: what the window and the commands hold. It is read through these functions, and changed
/// through the use cases in this folder. For one thread at a time; a job opens the file again. Failures throw Error.
class Project {
public:
    static Project open(const QString& path);
    static Project openOrCreate(const QString& path);
    /// One that is gone when it is closed.
    static Project temporary();
    static bool isProjectFile(const QString& path);
    Project(Project&& other) noexcept;
    ~Project();

    /// It follows the file when that is moved.
    QString path() const;
    /// Unless it is InUse, nothing can be written.
    FileState fileState() const;
    /// For a project that stays open: from now on, an Overwritten file is noticed even if nothing is written here.
    void watchFile() const;
    /// Opens the project again, on any thread. What is written there is not another's work to commitsOfOthers().
    std::function<Project()> opener() const;
    /// Throws if `path` is the project itself or a file that was imported into it.
    void refuseOwnFile(const QString& path) const;

    QList<Dataset> datasets() const;
    Dataset dataset(DatasetId id) const;
    std::optional<Dataset> findDataset(const QString& name) const;
    /// Documents without a split count under the empty name.
    QMap<QString, int> splitSizes(DatasetId dataset) const;

    /// Without the runs' stages.
    QList<Layer> layers(DatasetId dataset) const;
    QList<Layer> stages(LayerId run) const;
    Layer layer(LayerId id) const;
    /// The gold that was published last, else the first that was imported.
    std::optional<Layer> goldLayer(DatasetId dataset) const;
    /// `name`, numbered if it is taken.
    QString freeLayerName(DatasetId dataset, const QString& name) const;
    StateCounts countStates(LayerId layer) const;
    /// Whether no document of it is annotated, even as a draft.
    bool isEmpty(LayerId layer) const;

    QList<Round> rounds(DatasetId dataset) const;
    Round round(RoundId id) const;

    Document document(DatasetId dataset, DocumentIndex index) const;
    /// It is in no list.
    bool isRemoved(DatasetId dataset, DocumentIndex index) const;
    /// It is listed, and counts for nothing. One look-up by key.
    bool isExcluded(DatasetId dataset, DocumentIndex index) const;
    /// With only the start of the text, for lists.
    Document documentHead(DatasetId dataset, DocumentIndex index) const;
    /// Untouched, where the layer has nothing on the document.
    Annotation annotation(LayerId layer, DocumentIndex document) const;
    /// Those that the layer lists, in order.
    void forEachAnnotation(LayerId layer, const std::function<void(const Annotation&)>& visit) const;

    /// Differs from an earlier value if another window or program has written to the file since.
    qint64 commitsOfOthers() const;
    /// For when another program has written, and nobody knows what.
    Changes everything() const;

private:
    explicit Project(std::unique_ptr<Database> db);
    friend Database& databaseOf(const Project& project);

    std::unique_ptr<Database> m_db;
};

/// A sentence for each project whose file could not take in its latest edits, since the last call.
QStringList takeFileWarnings();

/// Who is at the keyboard, for the record of edits.
QString userName();

} // namespace spanbench
