#include "core/project/KnownProjects.h"

#include "core/base/Error.h"
#include "core/formats/ImportRequest.h"
#include "core/model/ProjectSuffix.h"
#include "core/store/ProjectFile.h"
#include "core/store/ProjectGlance.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QSettings>

#include <algorithm>

namespace spanbench {
namespace {

constexpr int fingerprintInName = 12;

struct KnownProject {
    QString path;
    qint64 carriedOn = 0;
    /// From a file's path or fingerprint to its layer's uid.
    QVariantMap layers;

    void add(const store::ProjectGlance::Origin& origin)
    {
        layers.insert(origin.path, origin.layer);
        if (!origin.fingerprint.isEmpty())
            layers.insert(origin.fingerprint, origin.layer);
    }
};

/// QSettings locks the file, and merges what other windows have written to it.
class ProjectRecord {
public:
    explicit ProjectRecord(const QString& folder)
        : m_file(QDir::cleanPath(folder + "/../known-projects.ini"_L1), QSettings::IniFormat)
    {
    }

    QList<KnownProject> all() const
    {
        QList<KnownProject> projects;
        for (const QString& group : m_file.childGroups())
            projects << of(m_file.value(group + "/path"_L1).toString());
        return projects;
    }

    KnownProject of(const QString& project) const
    {
        const QString group = groupOf(project);
        return {QFileInfo(project).absoluteFilePath(), m_file.value(group + "/carriedOn"_L1).toLongLong(),
                m_file.value(group + "/layers"_L1).toMap()};
    }

    bool save(const KnownProject& project)
    {
        const KnownProject stored = of(project.path);
        if (project.layers.isEmpty() || (stored.layers == project.layers && stored.carriedOn == project.carriedOn))
            return true;
        const QString group = groupOf(project.path);
        m_file.setValue(group + "/path"_L1, project.path);
        m_file.setValue(group + "/carriedOn"_L1, project.carriedOn);
        m_file.setValue(group + "/layers"_L1, project.layers);
        m_file.sync();
        return m_file.status() == QSettings::NoError;
    }

    QString path() const { return m_file.fileName(); }

private:
    static QString groupOf(const QString& project)
    {
        return QLatin1StringView(
            QCryptographicHash::hash(QFileInfo(project).absoluteFilePath().toUtf8(), QCryptographicHash::Sha1).toHex());
    }

    QSettings m_file;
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
    const QByteArray byContent = project.layers.value(fingerprint).toByteArray();
    const QByteArray byPath = project.layers.value(path).toByteArray();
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

QString KnownProjects::newProjectPath(const QString& file, const QString& fingerprint) const
{
    const QDir folder(m_folder);
    if (!folder.mkpath(u"."_s))
        throw Error(Error::Storage, tr("Cannot create the folder %1.").arg(folder.path()));
    QString path = folder.filePath(nameInFolder(file) + endingInFolder(fingerprint));
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = folder.filePath(
            u"%1 (%2)%3"_s.arg(nameInFolder(file), QString::number(number), endingInFolder(fingerprint)));
    return path;
}

void KnownProjects::remember(const QString& project) const
{
    ProjectRecord record(m_folder);
    // If this fails, the project is still found among the recent ones, or by its name in the folder.
    record.save(withOwnFiles(record.of(project)));
}

void KnownProjects::rememberFile(const QString& project, const QByteArray& layer, const QString& file,
                                 const QString& fingerprint) const
{
    ProjectRecord record(m_folder);
    KnownProject known = withOwnFiles(record.of(project));
    known.add({layer, QFileInfo(file).absoluteFilePath(), fingerprint});
    record.save(known);
}

void KnownProjects::carryOn(const QString& earlier, const QString& later) const
{
    ProjectRecord record(m_folder);
    if (!record.save(withOwnFiles({QFileInfo(later).absoluteFilePath(), store::nowMs(), record.of(earlier).layers})))
        throw Error(
            Error::Storage,
            tr("Cannot write %1, so this project's files may still lead to its earlier copy. Open the project itself.")
                .arg(record.path()));
}

} // namespace spanbench
