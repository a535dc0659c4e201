#pragma once

#include "core/base/Progress.h"

#include <QHash>
#include <QUrl>

#include <functional>
#include <memory>

namespace spanbench {

struct HttpRequest {
    QUrl url;
    QList<QByteArray> headers; // "Name: value"
    std::string body;          // empty for GET
    int timeoutSeconds = 600;  // from the start, and again from each Arrival::Output
};

struct HttpResponse {
    enum Fault { None, CannotConnect, BadCertificate, Broken, TimedOut };

    QUrl url;
    Fault fault = None;
    QString faultText;
    int status = 0;
    QHash<QByteArray, QByteArray> headers; // names in lower case
    std::string body;                      // what arrived, even after a fault; only its start if a BodyReader took it
};

/// What a part of a body has brought.
enum class Arrival {
    /// A keep-alive, for instance.
    Nothing,
    Output,
    /// All has been said, so the server has only a moment left to end the response.
    End,
    /// Hang up now.
    Enough,
};

using BodyReader = std::function<Arrival(std::string_view bytes)>;

/// One request at a time over a connection that is kept, for one thread. It follows no redirect, so that a key and
/// the user's text reach no host but the one named. It trusts the certificates that CURL_CA_BUNDLE, or else
/// SSL_CERT_FILE and SSL_CERT_DIR name, as curl does.
class HttpClient {
public:
    HttpClient();
    ~HttpClient();
    HttpClient(const HttpClient&) = delete;
    HttpClient& operator=(const HttpClient&) = delete;

    /// Throws within a moment of being cancelled. The body of a success goes to `reader` as it arrives, if there is
    /// one.
    HttpResponse send(const HttpRequest& request, const Progress& progress, const BodyReader& reader = {});

private:
    struct Handles;
    std::unique_ptr<Handles> m_handles;
};

bool isThisMachine(const QUrl& url);

/// Why the server was not reached, with the remedy; empty if it was.
QString connectionFault(const HttpResponse& response);

} // namespace spanbench
