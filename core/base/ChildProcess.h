#pragma once

#include <QProcess>
#include <QTemporaryFile>

namespace spanbench {

/// The Python that runs our scripts: what SPANBENCH_PYTHON names, or else the system's.
QString pythonProgram();

/// A program that ends with this object, and with a crash of ours. Its standard error goes to a file, so that it never
/// waits for us to read.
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
    void endWithUs();

    QTemporaryFile m_log;
};

} // namespace spanbench
