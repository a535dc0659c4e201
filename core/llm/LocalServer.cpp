#include "core/llm/LocalServer.h"

#include "core/llm/Http.h"

#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QUuid>

namespace spanbench {

LocalServer::LocalServer(const ModelSettings& settings, int slotCount, const Progress& progress)
    : m_settings(settings), m_key(QUuid::createUuid().toString(QUuid::Id128))
{
    const QFileInfo file(settings.model);
    if (QFile model(file.filePath()); !model.open(QIODevice::ReadOnly) || model.read(4) != "GGUF")
        throw Error(Error::BadInput, tr("%1 is not a GGUF file that can be read.").arg(settings.model));
    m_settings.provider = u"openai"_s;
    m_settings.model = file.completeBaseName();
    // In the environment, where other users of this machine cannot read it.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"LLAMA_API_KEY"_s, m_key);
    m_process.setProcessEnvironment(environment);
    m_process.logAllOutput();
    const QString program = qEnvironmentVariable("SPANBENCH_LLAMA_SERVER", u"llama-server"_s);
    const QString window = qEnvironmentVariable("SPANBENCH_LLAMA_WINDOW", u"8192"_s);
    // Port 0 lets the server take a free one, which no other program can then snatch first.
    if (!m_process.launch(program, {u"-m"_s, file.absoluteFilePath(), u"-a"_s, m_settings.model, u"--host"_s,
                                    u"127.0.0.1"_s, u"--port"_s, u"0"_s, u"-np"_s, QString::number(slotCount), u"-c"_s,
                                    QString::number(window.toLongLong() * slotCount), u"--offline"_s}))
        throw Error(Error::External,
                    tr("%1 could not be started. Install it, for instance with “conda install -c conda-forge "
                       "llama.cpp”, and put it on the PATH or name it in SPANBENCH_LLAMA_SERVER.")
                        .arg(program));

    static const QRegularExpression listening(uR"(listening on (http://127\.0\.0\.1:[1-9]\d*)\s)"_s);
    for (HttpClient http;; progress.throwIfCancelled()) {
        if (m_process.waitForFinished(100) || m_process.state() == QProcess::NotRunning)
            throw Error(Error::External, tr("llama-server ended before it was ready: %1").arg(m_process.lastWords()));
        const QString address = listening.match(m_process.log()).captured(1);
        m_settings.baseUrl = address + "/v1"_L1;
        if (!address.isEmpty() &&
            http.send({.url = QUrl(address + "/health"_L1), .timeoutSeconds = 10}, progress).status == 200)
            return;
    }
}

} // namespace spanbench
