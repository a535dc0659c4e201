#pragma once

#include "core/base/Json.h"

#include <QHash>
#include <QThread>

#include <functional>
#include <mutex>

class QTcpServer;
class QTcpSocket;

namespace spanbench::test {

/// An HTTP server on loopback, on a thread of its own, that answers as a test tells it to.
class ScriptedServer {
public:
    struct Request {
        QByteArray path;
        QByteArray head;
        Json body;
        /// The document, as the built-in template sends it.
        QString text;
        /// How many requests with this text came before.
        int repeat = 0;
        QString message; // the user's
    };

    struct Response {
        int status = 200;
        QByteArray body;
        QByteArray headers; // each with its line end
        /// Promises more bytes than it sends, and hangs up.
        bool cut = false;
        /// Sent only at release().
        bool held = false;
        int delay = 0; // milliseconds
        /// Follows the body again and again, until the client hangs up.
        QByteArray endless;
        int interval = 0; // milliseconds between those; 0 floods
    };

    using Script = std::function<Response(const Request&)>;

    /// The script sees chat requests only; the list of models is "scripted". With a file that holds a certificate and
    /// its RSA key, it speaks HTTPS.
    explicit ScriptedServer(Script script, const QString& pemFile = {});
    ~ScriptedServer();

    QString baseUrl() const { return u"%1://127.0.0.1:%2/v1"_s.arg(m_scheme).arg(m_port); }
    void setScript(Script script);
    /// The answer to a GET of that path.
    void setPage(const QByteArray& path, const Response& response);
    std::vector<Request> requests() const;
    int requestCount() const { return int(requests().size()); }
    void release();

    /// A stream of events, whose pieces end inside words.
    static Response stream(const QString& content, const char* finishReason = "stop", const QString& model = {});
    static Response error(int status, const Json& error, const QByteArray& headers = {});
    /// An address on this machine at which nothing listens.
    static QString deadUrl();

private:
    void read(QTcpSocket* socket);

    QThread m_thread;
    QTcpServer* m_server;
    QString m_scheme;
    int m_port = 0;
    mutable std::mutex m_mutex;
    Script m_script;
    QHash<QByteArray, Response> m_pages;
    std::vector<Request> m_requests;
    std::vector<std::function<void()>> m_held;
};

} // namespace spanbench::test
