#include "core/llm/Http.h"

#include "core/base/Log.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <QDeadlineTimer>
#include <QFile>
#include <curl/curl.h>

namespace spanbench {
namespace {

constexpr size_t largestBody = size_t(16) << 20;
constexpr size_t largestErrorBody = size_t(1) << 20;
constexpr size_t largestHead = size_t(256) << 10;
constexpr size_t startKept = 2000;
constexpr long connectSeconds = 5;
constexpr int pollMs = 50;

/// One request under way.
struct Transfer {
    CURL* easy;
    const BodyReader& reader;
    std::chrono::seconds timeout;
    QDeadlineTimer deadline{timeout};
    HttpResponse response;
    size_t headSize = 0;
    bool ended = false;
    bool hungUp = false;

    int status() const
    {
        long code = 0;
        curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &code);
        return int(code);
    }

    /// False if it did not all fit.
    bool keep(std::string_view bytes, size_t most)
    {
        const size_t room = most - std::min(most, response.body.size());
        response.body += bytes.substr(0, room);
        return bytes.size() <= room;
    }

    bool take(std::string_view bytes)
    {
        if (status() >= 300 || !reader)
            return keep(bytes, status() >= 300 ? largestErrorBody : largestBody);
        keep(bytes, startKept);
        const Arrival arrival = reader(bytes);
        if (arrival == Arrival::Output)
            deadline = QDeadlineTimer(timeout);
        // Hanging up at once would cost the next request its connection.
        if (arrival == Arrival::End && !std::exchange(ended, true))
            deadline = QDeadlineTimer(std::chrono::seconds(1));
        hungUp = arrival == Arrival::Enough;
        return !hungUp;
    }
};

size_t takeBody(char* data, size_t /*one*/, size_t size, void* target)
{
    return static_cast<Transfer*>(target)->take({data, size}) ? size : 0;
}

size_t takeHeader(char* data, size_t /*one*/, size_t size, void* target)
{
    Transfer& transfer = *static_cast<Transfer*>(target);
    transfer.headSize += size;
    const QByteArray line(data, qsizetype(size));
    if (const qsizetype colon = line.indexOf(':'); colon > 0)
        transfer.response.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    return transfer.headSize <= largestHead ? size : 0;
}

/// The curl program reads these variables, but its library does not. Gives those that are in use, for messages.
QString trustNamedCertificates(CURL* easy)
{
    QStringList used;
    const auto trust = [&](const char* variable, CURLoption forServer, CURLoption forProxy) {
        const QByteArray path = qgetenv(variable);
        if (path.isEmpty())
            return;
        curl_easy_setopt(easy, forServer, path.constData());
        curl_easy_setopt(easy, forProxy, path.constData());
        used << QLatin1StringView(variable) + u'=' + QFile::decodeName(path);
    };
    trust("CURL_CA_BUNDLE", CURLOPT_CAINFO, CURLOPT_PROXY_CAINFO);
    if (used.isEmpty()) {
        trust("SSL_CERT_FILE", CURLOPT_CAINFO, CURLOPT_PROXY_CAINFO);
        trust("SSL_CERT_DIR", CURLOPT_CAPATH, CURLOPT_PROXY_CAPATH);
    }
    return used.join(u", "_s);
}

HttpResponse::Fault faultOf(CURLcode code, bool connected)
{
    switch (code) {
    case CURLE_OK:
        return HttpResponse::None;
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE:
    case CURLE_SSL_ISSUER_ERROR:
        return HttpResponse::BadCertificate;
    default:
        if (!connected)
            return HttpResponse::CannotConnect;
        return code == CURLE_OPERATION_TIMEDOUT ? HttpResponse::TimedOut : HttpResponse::Broken;
    }
}

} // namespace

struct HttpClient::Handles {
    std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> multi{curl_multi_init(), curl_multi_cleanup};
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> easy{curl_easy_init(), curl_easy_cleanup};
};

HttpClient::HttpClient()
{
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    m_handles = std::make_unique<Handles>();
    if (started != CURLE_OK || !m_handles->multi || !m_handles->easy)
        throw Error(Error::Unexpected, tr("libcurl could not be started."));
}

HttpClient::~HttpClient() = default;

HttpResponse HttpClient::send(const HttpRequest& request, const Progress& progress, const BodyReader& reader)
{
    CURL* easy = m_handles->easy.get();
    CURLM* multi = m_handles->multi.get();
    Transfer transfer{
        easy, reader,
        std::chrono::seconds(request.timeoutSeconds > 0 ? request.timeoutSeconds : HttpRequest().timeoutSeconds)};
    std::array<char, CURL_ERROR_SIZE> detail{};
    // An empty Expect saves a round trip that some servers never answer.
    curl_slist* headers = curl_slist_append(nullptr, "Expect:");
    for (const QByteArray& header : request.headers)
        headers = curl_slist_append(headers, header.constData());
    const auto cleanUp = qScopeGuard([&] {
        curl_multi_remove_handle(multi, easy);
        curl_easy_reset(easy);
        curl_slist_free_all(headers);
    });

    curl_easy_setopt(easy, CURLOPT_URL, request.url.toEncoded().constData());
    curl_easy_setopt(easy, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(easy, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(easy, CURLOPT_USERAGENT, "Spanbench/" SPANBENCH_VERSION);
    curl_easy_setopt(easy, CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(easy, CURLOPT_CONNECTTIMEOUT, connectSeconds);
    curl_easy_setopt(easy, CURLOPT_ERRORBUFFER, detail.data());
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, takeBody);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, &transfer);
    curl_easy_setopt(easy, CURLOPT_HEADERFUNCTION, takeHeader);
    curl_easy_setopt(easy, CURLOPT_HEADERDATA, &transfer);
    const QString trusted = trustNamedCertificates(easy);
    if (isThisMachine(request.url))
        curl_easy_setopt(easy, CURLOPT_PROXY, "");
    if (!request.body.empty()) {
        curl_easy_setopt(easy, CURLOPT_POSTFIELDS, request.body.data());
        curl_easy_setopt(easy, CURLOPT_POSTFIELDSIZE_LARGE, curl_off_t(request.body.size()));
    }

    curl_multi_add_handle(multi, easy);
    int running = 1;
    while (curl_multi_perform(multi, &running) == CURLM_OK && running > 0 && !transfer.deadline.hasExpired()) {
        progress.throwIfCancelled();
        curl_multi_poll(multi, nullptr, 0, pollMs, nullptr);
    }
    int queued = 0;
    const CURLMsg* message = curl_multi_info_read(multi, &queued);
    const CURLcode code = transfer.ended || transfer.hungUp ? CURLE_OK
                          : message                         ? message->data.result
                          : running > 0                     ? CURLE_OPERATION_TIMEDOUT
                                                            : CURLE_FAILED_INIT;
    long sent = 0;
    curl_easy_getinfo(easy, CURLINFO_REQUEST_SIZE, &sent);
    HttpResponse response = std::move(transfer.response);
    response.url = request.url;
    response.status = transfer.status();
    response.fault = faultOf(code, sent > 0);
    curl_off_t microseconds = 0;
    curl_off_t bytes = 0;
    curl_easy_getinfo(easy, CURLINFO_TOTAL_TIME_T, &microseconds);
    curl_easy_getinfo(easy, CURLINFO_SIZE_DOWNLOAD_T, &bytes);
    qCDebug(networkLog) << "HTTP" << response.status << "curl code" << int(code) << bytes << "bytes in"
                        << microseconds / 1000 << "ms";
    if (code != CURLE_OK)
        response.faultText = QString::fromUtf8(detail[0] ? detail.data() : curl_easy_strerror(code));
    if (response.fault == HttpResponse::BadCertificate && !trusted.isEmpty())
        response.faultText += "; "_L1 + trusted;
    return response;
}

bool isThisMachine(const QUrl& url)
{
    static const QRegularExpression loopback(uR"(^(localhost|127(\.\d{1,3}){3}|::1)$)"_s);
    return loopback.match(url.host()).hasMatch();
}

QString connectionFault(const HttpResponse& response)
{
    if (response.fault == HttpResponse::BadCertificate)
        return tr("The certificate of %1 could not be verified, so nothing was sent. If your network has its own "
                  "certificate authority, name its PEM file in SSL_CERT_FILE or CURL_CA_BUNDLE. (%2)")
            .arg(response.url.authority(), response.faultText);
    if (response.fault == HttpResponse::CannotConnect)
        return tr("Cannot reach %1. Check the address, and that the server is running. (%2)")
            .arg(response.url.authority(), response.faultText);
    return {};
}

} // namespace spanbench
