#pragma once

#include <QProcess>
#include <QTemporaryFile>

namespace spanbench {

/// A program that ends with this object and, on Linux, with a crash of ours. Its standard error goes to a file, so
/// that it never waits for us to read.
class ChildProcess : public QProcess {
public:
    ChildProcess();
    ~ChildProcess() override;

    /// Its standard output too.
    void logAllOutput();
    /// No shell is involved. False if there is no such program.
    bool launch(const QString& program, const QStringList& arguments);
    QString log() const;
    QString lastWords() const;

private:
    QTemporaryFile m_log;
};

} // namespace spanbench
