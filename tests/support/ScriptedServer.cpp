#include "tests/support/ScriptedServer.h"

#include "core/base/Files.h"
#include "core/text/Text.h"

#include <QPointer>
#include <QRegularExpression>
#include <QSslKey>
#include <QSslServer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

namespace spanbench::test {

namespace {

QTcpServer* newTlsServer(const QString& pemFile)
{
    const QByteArray pem = readTextFile(pemFile).toLatin1();
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.setLocalCertificate(QSslCertificate(pem));
    configuration.setPrivateKey(QSslKey(pem, QSsl::Rsa));
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
    auto* server = new QSslServer;
    server->setSslConfiguration(configuration);
    return server;
}

void sendEndlessly(QTcpSocket* socket, const QByteArray& bytes, int interval)
{
    const QByteArray portion = interval > 0 ? bytes : bytes.repeated(1 + 16'000 / bytes.size());
    auto* timer = new QTimer(socket);
    QObject::connect(timer, &QTimer::timeout, socket, [socket, portion] {
        if (socket->bytesToWrite() == 0)
            socket->write(portion);
    });
    timer->start(interval);
}

} // namespace

ScriptedServer::ScriptedServer(Script script, const QString& pemFile)
    : m_server(pemFile.isEmpty() ? new QTcpServer : newTlsServer(pemFile)),
      m_scheme(pemFile.isEmpty() ? u"http"_s : u"https"_s), m_script(std::move(script))
{
    m_server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_server, &QObject::deleteLater);
    QObject::connect(m_server, &QTcpServer::pendingConnectionAvailable, m_server, [this] {
        while (QTcpSocket* socket = m_server->nextPendingConnection()) {
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { read(socket); });
            QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
            // With TLS, the request can come with the end of the handshake.
            read(socket);
        }
    });
    m_thread.start();
    QMetaObject::invokeMethod(
        m_server, [this] { m_port = m_server->listen(QHostAddress::LocalHost) ? m_server->serverPort() : 0; },
        Qt::BlockingQueuedConnection);
}

ScriptedServer::~ScriptedServer()
{
    m_thread.quit();
    m_thread.wait();
}

void ScriptedServer::setScript(Script script)
{
    const std::lock_guard lock(m_mutex);
    m_script = std::move(script);
}

void ScriptedServer::setPage(const QByteArray& path, const Response& response)
{
    const std::lock_guard lock(m_mutex);
    m_pages[path] = response;
}

std::vector<ScriptedServer::Request> ScriptedServer::requests() const
{
    const std::lock_guard lock(m_mutex);
    return m_requests;
}

void ScriptedServer::release()
{
    QMetaObject::invokeMethod(m_server, [this] {
        for (const auto& send : std::exchange(m_held, {}))
            send();
    });
}

void ScriptedServer::read(QTcpSocket* socket)
{
    static const QRegularExpression length(uR"(content-length: (\d+))"_s, QRegularExpression::CaseInsensitiveOption);
    const QByteArray seen = socket->peek(socket->bytesAvailable());
    const qsizetype headSize = seen.indexOf("\r\n\r\n") + 4;
    const int bodySize = length.match(QString::fromLatin1(seen.left(headSize))).captured(1).toInt();
    if (headSize < 4 || seen.size() < headSize + bodySize)
        return;
    Request request{seen.split(' ').value(1), socket->read(headSize), parseJson(viewOf(socket->read(bodySize)))};

    Response response{.body = R"({"data": [{"id": "scripted"}]})"};
    if (bodySize > 0) {
        const Json& messages = member(request.body, "messages");
        request.message = messages.empty() ? QString() : stringOf(member(messages.back(), "content"));
        request.text = request.message.section(u"Text:\n"_s, 1).section(u"\n\nTagged copy:"_s, 0, -2);
        const std::lock_guard lock(m_mutex);
        request.repeat = int(std::ranges::count(m_requests, request.text, &Request::text));
        m_requests.push_back(request);
        response = m_script(request);
    } else {
        const std::lock_guard lock(m_mutex);
        response = m_pages.value(request.path, response);
    }
    const auto send = [socket = QPointer(socket), response] {
        if (!socket)
            return;
        socket->write("HTTP/1.1 " + QByteArray::number(response.status) + " X\r\n" + response.headers +
                      (response.endless.isEmpty() ? "Content-Length: " + QByteArray::number(response.body.size())
                                                  : "Connection: close"_ba) +
                      "\r\n\r\n");
        socket->write(response.cut ? response.body.left(response.body.size() / 3) : response.body);
        if (!response.endless.isEmpty())
            sendEndlessly(socket, response.endless, response.interval);
        if (response.cut)
            socket->disconnectFromHost();
    };
    if (response.delay > 0)
        QTimer::singleShot(response.delay, Qt::PreciseTimer, m_server, send);
    else if (response.held)
        m_held.emplace_back(send);
    else
        send();
}

ScriptedServer::Response ScriptedServer::stream(const QString& content, const char* finishReason, const QString& model)
{
    std::string body = ": keep-alive\r\n\r\n";
    const auto event = [&](const Json& choices, const Json& usage = {}) {
        body += "data: " + dumpJson({{"model", model}, {"choices", choices}, {"usage", usage}}) + "\r\n\r\n";
    };
    const Text text(content);
    for (int i = 0; i < text.length(); i += 7)
        event(Json::array({{{"delta", {{"content", text.slice({i, std::min(i + 7, text.length())})}}}}}));
    event(Json::array({{{"delta", Json::object()}, {"finish_reason", finishReason ? Json(finishReason) : Json()}}}));
    event(Json::array(), {{"prompt_tokens", 100}, {"completion_tokens", 10}});
    return {.body = QByteArray::fromStdString(body + "data: [DONE]\r\n\r\n")};
}

ScriptedServer::Response ScriptedServer::error(int status, const Json& error, const QByteArray& headers)
{
    return {status, QByteArray::fromStdString(dumpJson({{"error", error}})), headers};
}

QString ScriptedServer::deadUrl()
{
    return ScriptedServer({}).baseUrl();
}

} // namespace spanbench::test
