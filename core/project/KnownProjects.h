#pragma once

#include <QStringList>

namespace spanbench {

/// This user's record of which project each opened file belongs to. A file is known by its path and by each content
/// that it has had, so it is found again after it was moved or after it was changed.
class KnownProjects {
public:
    struct Found {
        /// Empty if there is none.
        QString project;
        /// The uid of the layer that the file was imported into. Empty if the project cannot be read.
        QByteArray layer;
        /// A later copy that should have been found instead, but is not where it was.
        QString missing;
    };

    /// The folder in which opening a file makes projects. The record lies beside it.
    explicit KnownProjects(QString projectsFolder) : m_folder(std::move(projectsFolder)) {}

    /// Of several copies of a project, the one that was last worked on or carried on with. `others` are more places to
    /// look.
    Found find(const QString& file, const QString& fingerprint, const QStringList& others = {}) const;
    /// A path in the folder that no project has yet.
    QString newProjectPath(const QString& name, const QString& fingerprint = {}) const;

    /// Makes the project's files lead to it, unless they have a project that was worked on later.
    void remember(const QString& project) const;
    /// For a file that the project has not seen under that path or with that content.
    void rememberFile(const QString& project, const QByteArray& layer, const QString& file,
                      const QString& fingerprint) const;
    /// After Save as, a restore or a move: what led to `earlier` now leads to `later`. Throws if it cannot be written.
    void carryOn(const QString& earlier, const QString& later) const;

private:
    QString m_folder;
};

} // namespace spanbench
