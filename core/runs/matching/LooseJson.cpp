#include "core/runs/matching/LooseJson.h"

#include "core/formats/read/Rows.h"

#include <QRegularExpression>

namespace spanbench {

namespace {

/// From an opening bracket to its partner. `scanned` grows by the bytes that were looked at.
LooseJson readBracketed(std::string_view text, size_t start, size_t& scanned)
{
    constexpr size_t deepest = 50;
    std::string copy;
    std::string closers;
    std::string closersAtCut;
    size_t cut = 0;
    size_t end = start + 1;
    bool inString = false;
    for (size_t i = start; i < text.size() && closers.size() <= deepest; ++i, ++scanned) {
        const char c = text[i];
        if (inString) {
            copy += c == '\n' ? "\\n" : text.substr(i, c == '\\' ? 2 : 1);
            i += c == '\\';
            inString = c != '"';
            continue;
        }
        const bool closes = c == '}' || c == ']';
        if (closes)
            copy.erase(copy.find_last_not_of(", \n\r\t") + 1);
        copy += c;
        inString = c == '"';
        if (c == '{' || c == '[')
            closers += c == '{' ? '}' : ']';
        if (!closes)
            continue;
        closers.pop_back();
        end = i + 1;
        if (closers.empty()) {
            Json value = parseJson(copy);
            return {value.is_discarded() ? parsePythonLiteral(copy) : std::move(value), false, start, end};
        }
        cut = copy.size();
        closersAtCut.assign(closers.rbegin(), closers.rend());
    }
    return {parseJson(copy.substr(0, cut) + closersAtCut), true, start, end};
}

} // namespace

void forEachJson(std::string_view reply, const std::function<bool(const LooseJson&)>& visit)
{
    // Each bracket that is never closed has the rest of the reply read again.
    const size_t mostScanned = 60 * reply.size();
    size_t scanned = 0;
    for (size_t at = 0; (at = reply.find_first_of("{[", at)) != std::string_view::npos && scanned <= mostScanned;) {
        const LooseJson found = readBracketed(reply, at, scanned);
        if (!visit(found))
            return;
        at = found.value.is_discarded() ? at + 1 : found.end;
    }
}

QString failureIn(const Json& object)
{
    static const QRegularExpression failure(u"^(err(or)?s?($|_|m|c)|refus|declined|exception|fail|blocked|denied)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression outcome(u"^(status|result|reason|message)$"_s);
    for (auto item = object.begin(); object.is_object() && item != object.end(); ++item) {
        const QString key = fromUtf8(item.key());
        const QString text = stringOf(*item).trimmed();
        const bool isSet = item->is_string() ? !text.isEmpty() && text.compare(u"none", Qt::CaseInsensitive) != 0
                                             : !item->empty() && *item != false && *item != 0;
        if ((isSet && key.contains(failure)) || (key.contains(outcome) && text.contains(failure)) ||
            ((key == u"success" || key == u"ok") && *item == false))
            return excerpt(key + u": "_s + (item->is_string() ? text : fromUtf8(dumpJson(*item))), 100);
    }
    return {};
}

bool isCommentKey(const QString& key)
{
    static const QRegularExpression comment(
        u"^(note|comment|reasoning|explanation|summary|thought|thinking|analysis|rationale|confidence|meta)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return key.contains(comment);
}

} // namespace spanbench
