#pragma once

#include <QList>
#include <QString>

namespace spanbench::store {

/// What tells whether a project is the one that a file belongs to.
struct ProjectGlance {
    /// The first layer of a dataset, whose file gave the documents.
    struct Origin {
        QByteArray layer; // its uid
        QString path;
        QString fingerprint;
    };
    QList<Origin> origins;
    qint64 lastWork = 0;
};

/// In any format, and without migrating it. Throws if the file is damaged.
ProjectGlance glanceAtProject(const QString& path);

} // namespace spanbench::store
