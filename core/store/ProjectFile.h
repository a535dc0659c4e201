#pragma once

#include "core/base/Files.h"
#include "core/model/ProjectSuffix.h"
#include "core/store/Database.h"

#include <memory>

namespace spanbench::store {

enum class OpenMode { Existing, CreateIfMissing };

/// The scripts that take a file from each format version to the next. A released script never changes.
const std::vector<std::string>& migrations();

/// Opens a project and brings it to the newest format. A file that is no project, or is newer, is left as it is.
std::unique_ptr<Database> openProject(const QString& path, OpenMode mode = OpenMode::Existing,
                                      const std::vector<std::string>& scripts = migrations());
std::unique_ptr<Database> temporaryProject();

bool isProjectFile(const QString& path);
/// Writes a consistent copy, replacing `path` only when the copy is whole.
void copyProject(Database& db, const QString& path, IfTaken ifTaken = IfTaken::Replace);
/// Removes a project that holds no dataset and that nothing has open.
void removeIfUnused(const QString& path);

/// An id that is unique across machines.
QByteArray newUid();
qint64 nowMs();

/// Documents and annotations are keyed by their owner and the document's index in one integer,
/// so that reading a dataset or a layer is one scan in order, with no index to keep.
constexpr qint64 rowKey(int owner, int index)
{
    return (qint64(owner) << 32) | index;
}

constexpr int indexOfKey(qint64 key)
{
    return int(key & 0xFFFFFFFF);
}

} // namespace spanbench::store
