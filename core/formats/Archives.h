#pragma once

#include "core/base/Error.h"

#include <functional>
#include <vector>

namespace spanbench {

class Progress;

/// One entry of a folder or an archive.
struct ListedFile {
    QByteArray name; // in whatever encoding it was given
    QString path;    // empty for what is no plain file, such as a link
};

/// What a file is packed with, going by its first bytes.
enum class Packing { None, Gzip, Zip, Tar };
/// Throws for a way of packing that is not read, such as xz.
Packing packingOf(const QByteArray& head, const QString& path);

/// The limit, in bytes, on what so many packed ones may become.
qint64 mostUnpacked(qint64 packedSize);
Error unpacksToTooMuch(const QString& path);

/// Writes the files of a zip, a tar or a gzip to paths that `scratchFile` gives. A gzip of one file gives one entry
/// without a name. Throws if anything is cut short, fails its checksum or is beyond the limits.
std::vector<ListedFile> unpackArchive(const QString& path, Packing packing, const std::function<QString()>& scratchFile,
                                      Progress& progress);

} // namespace spanbench
