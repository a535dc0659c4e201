#include "core/project/KnownProjects.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/formats/ImportRequest.h"
#include "core/model/ProjectSuffix.h"
#include "core/store/ProjectFile.h"
#include "core/store/ProjectGlance.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>

#include <algorithm>

namespace spanbench {
namespace {

constexpr int fingerprintInName = 12;

struct KnownProject {
    QString path;
    qint64 carriedOn = 0;
    /// From a file's path or fingerprint to its layer's uid.
    QMap<QString, QByteArray> layers;

    void add(const store::ProjectGlance::Origin& origin)
    {
        layers.insert(origin.path, origin.layer);
        if (!origin.fingerprint.isEmpty())
            layers.insert(origin.fingerprint, origin.layer);
    }
};

class ProjectRecord {
public:
    explicit ProjectRecord(const QString& folder) : m_path(QDir::cleanPath(folder + "/../known-projects.json"_L1))
    {
        load();
    }

    QList<KnownProject> all() const { return m_projects.values(); }

    KnownProject of(const QString& project) const
    {
        const QString path = QFileInfo(project).absoluteFilePath();
        return m_projects.value(path, {path});
    }

    void save(const KnownProject& project)
    {
        const KnownProject stored = of(project.path);
        if (project.layers.isEmpty() || (stored.layers == project.layers && stored.carriedOn == project.carriedOn))
            return;
        // Another window may be writing too. If it keeps the lock, one entry is all that can be lost.
        QDir().mkpath(QFileInfo(m_path).path());
        QLockFile lock(m_path + ".lock"_L1);
        lock.tryLock(std::chrono::seconds(1));
        load();
        m_projects.insert(project.path, project);
        Json json = Json::array();
        for (const KnownProject& each : std::as_const(m_projects)) {
            Json files = Json::array();
            for (const auto& [file, layer] : each.layers.asKeyValueRange())
                files.push_back({{"file", file}, {"layer", layer.toHex().toStdString()}});
            json.push_back({{"project", each.path}, {"carried_on", each.carriedOn}, {"files", files}});
        }
        writeFile(m_path, dumpJson(json, 1));
    }

private:
    void load()
    {
        const auto text = attempt([this] { return readTextFile(m_path); });
        for (const Json& entry : text ? parseJson(text->toStdString()) : Json()) {
            KnownProject project{stringOf(member(entry, "project")), integerOf(member(entry, "carried_on"))};
            for (const Json& file : member(entry, "files"))
                project.layers.insert(stringOf(member(file, "file")),
                                      QByteArray::fromHex(stringOf(member(file, "layer")).toLatin1()));
            m_projects.insert(project.path, project);
        }
    }

    QString m_path;
    QMap<QString, KnownProject> m_projects;
};

KnownProject withOwnFiles(KnownProject project)
{
    if (const auto glance = attempt([&] { return store::glanceAtProject(project.path); })) {
        for (const auto& origin : glance->origins)
            project.add(origin);
    }
    return project;
}

QString nameInFolder(const QString& file)
{
    return nameOfFile(file).left(60);
}

QString endingInFolder(const QString& fingerprint)
{
    return u'.' + fingerprint.left(fingerprintInName) + projectSuffix;
}

struct Candidate {
    int fit = 0;
    qint64 lastUse = 0;
    KnownProjects::Found found;

    bool beats(const Candidate& other) const
    {
        return fit > 0 && std::tie(fit, lastUse) > std::tie(other.fit, other.lastUse);
    }
};

/// The content counts for more than the path, which another file may have taken.
Candidate candidateFor(const KnownProject& project, const QString& path, const QString& fingerprint)
{
    const QByteArray byContent = project.layers.value(fingerprint);
    const QByteArray byPath = project.layers.value(path);
    return {(byContent.isEmpty() ? 0 : 2) + (byPath.isEmpty() ? 0 : 1),
            project.carriedOn,
            {project.path, byContent.isEmpty() ? byPath : byContent}};
}

} // namespace

KnownProjects::Found KnownProjects::find(const QString& file, const QString& fingerprint,
                                         const QStringList& others) const
{
    const QString path = QFileInfo(file).absoluteFilePath();
    const ProjectRecord record(m_folder);
    QList<KnownProject> projects = record.all();
    // Projects from before there was a record.
    QStringList unrecorded = others;
    for (const QFileInfo& entry : QDir(m_folder).entryInfoList({u'*' + projectSuffix}, QDir::Files)) {
        if (entry.fileName().endsWith(endingInFolder(fingerprint)) ||
            entry.fileName().startsWith(nameInFolder(file) + u'.'))
            unrecorded << entry.filePath();
    }
    for (const QString& other : std::as_const(unrecorded)) {
        if (!record.of(other).layers.isEmpty())
            continue;
        KnownProject project = withOwnFiles(record.of(other));
        // Even if it is too damaged to say so.
        if (project.layers.isEmpty() && other.endsWith(endingInFolder(fingerprint)))
            project.layers.insert(fingerprint, QByteArray("unknown"));
        projects << project;
    }

    Candidate best;
    Candidate bestMissing;
    for (const KnownProject& project : std::as_const(projects)) {
        Candidate candidate = candidateFor(project, path, fingerprint);
        if (candidate.fit == 0)
            continue;
        if (!QFileInfo::exists(project.path)) {
            bestMissing = candidate.beats(bestMissing) ? candidate : bestMissing;
            continue;
        }
        if (const auto glance = attempt([&] { return store::glanceAtProject(project.path); }); !glance)
            candidate.found.layer.clear();
        else if (std::ranges::count(glance->origins, candidate.found.layer, &store::ProjectGlance::Origin::layer) == 0)
            continue;
        else
            candidate.lastUse = std::max(candidate.lastUse, glance->lastWork);
        best = candidate.beats(best) ? candidate : best;
    }
    if (bestMissing.lastUse > best.lastUse && bestMissing.fit >= best.fit)
        best.found.missing = bestMissing.found.project;
    return best.found;
}

QString KnownProjects::newProjectPath(const QString& name, const QString& fingerprint) const
{
    const QDir folder(m_folder);
    if (!folder.mkpath(u"."_s))
        throw Error(Error::Storage, tr("Cannot create the folder %1.").arg(folder.path()));
    const QString stem = name.left(60).replace(u'/', u'-');
    const QString ending = fingerprint.isEmpty() ? QString(projectSuffix) : endingInFolder(fingerprint);
    QString path = folder.filePath(stem + ending);
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = folder.filePath(u"%1 (%2)%3"_s.arg(stem, QString::number(number), ending));
    return path;
}

void KnownProjects::remember(const QString& project) const
{
    ProjectRecord record(m_folder);
    // If this fails, the project is still found among the recent ones, or by its name in the folder.
    std::ignore = attempt([&] { record.save(withOwnFiles(record.of(project))); });
}

void KnownProjects::rememberFile(const QString& project, const QByteArray& layer, const QString& file,
                                 const QString& fingerprint) const
{
    ProjectRecord record(m_folder);
    KnownProject known = withOwnFiles(record.of(project));
    known.add({layer, QFileInfo(file).absoluteFilePath(), fingerprint});
    std::ignore = attempt([&] { record.save(known); });
}

void KnownProjects::carryOn(const QString& earlier, const QString& later) const
{
    ProjectRecord record(m_folder);
    const KnownProject project =
        withOwnFiles({QFileInfo(later).absoluteFilePath(), store::nowMs(), record.of(earlier).layers});
    if (const auto saved = attempt([&] { record.save(project); }); !saved)
        throw saved.failure().reworded(
            tr("%1 So this project's files may still lead to its earlier copy.").arg(saved.error()));
}

} // namespace spanbench
