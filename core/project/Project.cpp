#include "core/project/Project.h"

#include "core/project/StoreAccess.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Checkpointer.h"
#include "core/store/Documents.h"
#include "core/store/ProjectFile.h"
#include "core/store/RemovedDocuments.h"
#include "core/store/Rounds.h"

namespace spanbench {

Project::Project(std::unique_ptr<Database> db) : m_db(std::move(db)) {}
Project::Project(Project&& other) noexcept = default;
Project::~Project() = default;

Project Project::open(const QString& path)
{
    return Project(store::openProject(path));
}

Project Project::openOrCreate(const QString& path)
{
    return Project(store::openProject(path, store::OpenMode::CreateIfMissing));
}

Project Project::temporary()
{
    return Project(store::temporaryProject());
}

bool Project::isProjectFile(const QString& path)
{
    return store::isProjectFile(path);
}

QString Project::path() const
{
    return m_db->path();
}

FileState Project::fileState() const
{
    return m_db->fileState();
}

void Project::watchFile() const
{
    if (SharedFile* file = m_db->sharedFile())
        file->keepCheckpointed();
}

std::function<Project()> Project::opener() const
{
    const auto place = attempt([this] {
        // Another file may have its name by now.
        m_db->refuseIfLost();
        return path();
    });
    return [place, own = m_db->ownCommits()] {
        if (!place)
            throw Error(place.failure());
        Project project = open(*place);
        project.m_db->countCommitsIn(own);
        return project;
    };
}

void Project::refuseOwnFile(const QString& path) const
{
    store::refuseOwnFile(*m_db, path);
}

QList<Dataset> Project::datasets() const
{
    return store::datasets(*m_db);
}

Dataset Project::dataset(DatasetId id) const
{
    return store::dataset(*m_db, id);
}

std::optional<Dataset> Project::findDataset(const QString& name) const
{
    return store::findDataset(*m_db, name);
}

QMap<QString, int> Project::splitSizes(DatasetId dataset) const
{
    return store::splitSizes(*m_db, dataset);
}

QList<Layer> Project::layers(DatasetId dataset) const
{
    return store::layers(*m_db, dataset);
}

QList<Layer> Project::stages(LayerId run) const
{
    return store::stageLayers(*m_db, run);
}

Layer Project::layer(LayerId id) const
{
    return store::layer(*m_db, id);
}

std::optional<Layer> Project::goldLayer(DatasetId dataset) const
{
    return store::goldLayer(*m_db, dataset);
}

QString Project::freeLayerName(DatasetId dataset, const QString& name) const
{
    return store::freeLayerName(*m_db, dataset, name);
}

StateCounts Project::countStates(LayerId layer) const
{
    return store::countStates(*m_db, layer);
}

bool Project::isEmpty(LayerId layer) const
{
    return store::isEmptyLayer(*m_db, layer);
}

QList<Round> Project::rounds(DatasetId dataset) const
{
    return store::rounds(*m_db, dataset);
}

Round Project::round(RoundId id) const
{
    return store::round(*m_db, id);
}

Document Project::document(DatasetId dataset, DocumentIndex index) const
{
    return store::document(*m_db, dataset, index);
}

bool Project::isRemoved(DatasetId dataset, DocumentIndex index) const
{
    const Absence absence = store::absenceOf(*m_db, dataset, index);
    return absence != Absence::None && absence != Absence::Excluded;
}

bool Project::isExcluded(DatasetId dataset, DocumentIndex index) const
{
    return store::absenceOf(*m_db, dataset, index) == Absence::Excluded;
}

Document Project::documentHead(DatasetId dataset, DocumentIndex index) const
{
    return store::documentHead(*m_db, dataset, index);
}

Annotation Project::annotation(LayerId layer, DocumentIndex document) const
{
    return store::annotation(*m_db, layer, document);
}

void Project::forEachAnnotation(LayerId layer, const std::function<void(const Annotation&)>& visit) const
{
    const int count = dataset(this->layer(layer).dataset).documentCount;
    store::LayerCursor cursor(*m_db, layer);
    for (DocumentIndex index = 0; index < count; ++index) {
        if (const auto found = cursor.take(index))
            visit(*found);
    }
}

qint64 Project::commitsOfOthers() const
{
    return m_db->commitsOfOthers();
}

Changes Project::everything() const
{
    Changes changes{.experiments = true};
    for (const Dataset& each : datasets())
        noteWholeDataset(*m_db, each.id, changes);
    return changes;
}

QStringList takeFileWarnings()
{
    return Checkpointer::takeWarnings();
}

QString userName()
{
    return qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME"));
}

} // namespace spanbench
