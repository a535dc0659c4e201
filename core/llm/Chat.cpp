#include "core/llm/Chat.h"

#include "core/base/Error.h"

#include <QRegularExpression>
#include <QUrlQuery>

namespace spanbench {

QUrl checkedBaseUrl(const QString& text)
{
    QUrl url(text.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https"))
        throw Error(tr("The server's address must be a URL such as http://127.0.0.1:8080/v1."));
    static const QRegularExpression secret(u"key|token|secret|password|auth|^sig"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    const auto isSecret = [](const auto& item) { return item.first.contains(secret); };
    if (!url.userInfo().isEmpty() || std::ranges::any_of(QUrlQuery(url).queryItems(), isSecret))
        throw Error(
            tr("The address holds a key or a password, and addresses are stored with runs. Give the key apart."));
    return url;
}

} // namespace spanbench
