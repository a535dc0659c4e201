#pragma once

#include "core/base/Progress.h"

#include <QHash>
#include <QUrl>

#include <memory>

namespace spanbench {

struct HttpRequest {
    QUrl url;
    QList<QByteArray> headers; // "Name: value"
    std::string body;          // empty for GET
    int silenceSeconds = 600;  // give up after this long without a byte
};

struct HttpResponse {
    enum Fault { None, CannotConnect, Insecure, Broken, TimedOut };

    Fault fault = None;
    QString faultText;
    int status = 0;
    QHash<QByteArray, QByteArray> headers; // names in lower case
    std::string body;                      // what arrived, even after a fault
};

/// One request at a time over a connection that is kept, for one thread. It follows no redirect, so that a key and
/// the user's text reach no host but the one named.
class HttpClient {
public:
    HttpClient();
    ~HttpClient();
    HttpClient(const HttpClient&) = delete;
    HttpClient& operator=(const HttpClient&) = delete;

    /// Throws within a moment of being cancelled.
    HttpResponse send(const HttpRequest& request, const Progress& progress);

private:
    struct Handles;
    std::unique_ptr<Handles> m_handles;
};

bool isThisMachine(const QUrl& url);

/// The `data` of each event in a stream of server-sent events.
std::vector<std::string> eventPayloads(std::string_view stream);

} // namespace spanbench
