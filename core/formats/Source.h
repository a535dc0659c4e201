#pragma once

#include <QTemporaryDir>

#include <optional>
#include <vector>

namespace spanbench {

class Progress;

/// One file of a source. `name` is only shown and matched; it is never used as a path.
struct SourceFile {
    QString name; // with "/" between folders
    QString path;
    std::optional<QByteArray> bytes; // in place of a path

    QString stem() const;
    QString suffix() const;
};

/// What the user named: a file, a folder or an archive, as a list of files in natural order.
class Source {
public:
    /// Throws if it cannot be read, or unpacks to more than the limits allow.
    Source(const QString& path, Progress& progress);
    explicit Source(std::vector<SourceFile> files) : m_files(std::move(files)) {}

    const std::vector<SourceFile>& files() const { return m_files; }
    qint64 size() const;
    /// A path that lasts as long as this object.
    QString scratchFile();

private:
    void unpack(const QString& path, Progress& progress);

    std::vector<SourceFile> m_files;
    std::optional<QTemporaryDir> m_scratch;
    int m_scratchFiles = 0;
};

} // namespace spanbench
