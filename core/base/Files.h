#pragma once

#include "core/base/Error.h"

#include <QSaveFile>

namespace spanbench {

/// Reads a small text file: UTF-8, or what its byte order mark says.
QString readTextFile(const QString& path);

/// True if both paths name one existing file, through links too.
bool isSameFile(const QString& a, const QString& b);

/// Replaces a file at commit(), or not at all.
class AtomicFile {
public:
    explicit AtomicFile(const QString& path);
    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail() const;

    QSaveFile m_file;
};

void writeFile(const QString& path, std::string_view bytes);

/// A name of the user's as part of a file's name, which can lead to no other folder.
QString fileNameFrom(QString name);

} // namespace spanbench
