#pragma once

#include "core/base/Error.h"

#include <QSaveFile>

namespace spanbench {

/// Reads a small text file: UTF-8, or what its byte order mark says.
QString readTextFile(const QString& path);

/// True if both paths name one existing file, through links too.
bool isSameFile(const QString& a, const QString& b);

/// Replaces a file at commit(), or not at all. A failure names the cause, and leaves no temporary file.
class AtomicFile {
public:
    explicit AtomicFile(const QString& path);
    void write(std::string_view bytes);
    void commit();

private:
    QSaveFile m_file;
    std::string m_buffer;
};

void writeFile(const QString& path, std::string_view bytes);
/// For a file in a folder that is put in place as a whole. A failure is reported as one to write `folder`.
void writeFileOfFolder(const QString& path, std::string_view bytes, const QString& folder);
/// Unlike QFile::copy(), it checks the last write too.
void copyFile(const QString& from, const QString& to);

enum class IfTaken { Replace, Refuse };
/// For a file that was written by other means: makes sure that it is on the disk, and renames it to `path`.
void moveIntoPlace(const QString& finished, const QString& path, IfTaken ifTaken);

/// A name of the user's as part of a file's name, which can lead to no other folder.
QString fileNameFrom(QString name);

} // namespace spanbench
