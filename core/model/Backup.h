#pragma once

#include <QDateTime>
#include <QString>

namespace spanbench {

struct Backup {
    QString path;
    QDateTime time;
    qint64 size = 0;
    /// Made before a migration, and never rotated out.
    bool beforeMigration = false;
};

} // namespace spanbench
