#include "core/llm/Http.h"

#include "core/base/Log.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <curl/curl.h>

namespace spanbench {
namespace {

constexpr size_t largestBody = size_t(512) << 20;
constexpr long connectSeconds = 5;
constexpr int pollMs = 50;

size_t takeBody(char* data, size_t /*one*/, size_t size, void* target)
{
    std::string& body = static_cast<HttpResponse*>(target)->body;
    if (body.size() + size > largestBody)
        return 0;
    body.append(data, size);
    return size;
}

size_t takeHeader(char* data, size_t /*one*/, size_t size, void* target)
{
    const QByteArray line(data, qsizetype(size));
    if (const qsizetype colon = line.indexOf(':'); colon > 0)
        static_cast<HttpResponse*>(target)->headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    return size;
}

HttpResponse::Fault faultOf(CURLcode code, bool connected)
{
    switch (code) {
    case CURLE_OK:
        return HttpResponse::None;
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE:
        return HttpResponse::Insecure;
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

HttpResponse HttpClient::send(const HttpRequest& request, const Progress& progress)
{
    CURL* easy = m_handles->easy.get();
    CURLM* multi = m_handles->multi.get();
    HttpResponse response;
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
    curl_easy_setopt(easy, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(easy, CURLOPT_LOW_SPEED_TIME, long(request.silenceSeconds));
    curl_easy_setopt(easy, CURLOPT_ERRORBUFFER, detail.data());
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, takeBody);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, &response);
    curl_easy_setopt(easy, CURLOPT_HEADERFUNCTION, takeHeader);
    curl_easy_setopt(easy, CURLOPT_HEADERDATA, &response);
    if (isThisMachine(request.url))
        curl_easy_setopt(easy, CURLOPT_PROXY, "");
    if (!request.body.empty()) {
        curl_easy_setopt(easy, CURLOPT_POSTFIELDS, request.body.data());
        curl_easy_setopt(easy, CURLOPT_POSTFIELDSIZE_LARGE, curl_off_t(request.body.size()));
    }

    curl_multi_add_handle(multi, easy);
    for (int running = 1; curl_multi_perform(multi, &running) == CURLM_OK && running > 0;) {
        progress.throwIfCancelled();
        curl_multi_poll(multi, nullptr, 0, pollMs, nullptr);
    }
    int queued = 0;
    const CURLMsg* message = curl_multi_info_read(multi, &queued);
    const CURLcode code = message ? message->data.result : CURLE_FAILED_INIT;
    long status = 0;
    long sent = 0;
    curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(easy, CURLINFO_REQUEST_SIZE, &sent);
    response.status = int(status);
    response.fault = faultOf(code, sent > 0);
    curl_off_t microseconds = 0;
    curl_easy_getinfo(easy, CURLINFO_TOTAL_TIME_T, &microseconds);
    qCDebug(networkLog) << "HTTP" << status << "curl code" << int(code) << response.body.size() << "bytes in"
                        << microseconds / 1000 << "ms";
    if (code != CURLE_OK)
        response.faultText = QString::fromUtf8(detail[0] ? detail.data() : curl_easy_strerror(code));
    return response;
}

bool isThisMachine(const QUrl& url)
{
    static const QRegularExpression loopback(uR"(^(localhost|127(\.\d{1,3}){3}|::1)$)"_s);
    return loopback.match(url.host()).hasMatch();
}

std::vector<std::string> eventPayloads(std::string_view stream)
{
    std::vector<std::string> payloads;
    bool inEvent = false;
    while (!stream.empty()) {
        std::string_view line = stream.substr(0, stream.find('\n'));
        stream.remove_prefix(std::min(stream.size(), line.size() + 1));
        if (line.ends_with('\r'))
            line.remove_suffix(1);
        if (line.empty())
            inEvent = false;
        if (!line.starts_with("data:"))
            continue;
        line.remove_prefix(line.starts_with("data: ") ? 6 : 5);
        if (std::exchange(inEvent, true))
            payloads.back().append("\n").append(line);
        else
            payloads.emplace_back(line);
    }
    return payloads;
}

} // namespace spanbench
