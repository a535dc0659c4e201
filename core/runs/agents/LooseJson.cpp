#include "core/runs/agents/LooseJson.h"

namespace spanbench {

namespace {

/// From an opening bracket to its partner.
LooseJson readBracketed(std::string_view text)
{
    std::string copy;
    std::string closers;
    std::string closersAtCut;
    size_t cut = 0;
    bool inString = false;
    for (size_t i = 0; i < text.size(); ++i) {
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
        if (closers.empty())
            return {parseJson(copy)};
        cut = copy.size();
        closersAtCut.assign(closers.rbegin(), closers.rend());
        if (closers.size() > 50)
            break;
    }
    return {parseJson(copy.substr(0, cut) + closersAtCut), true};
}

} // namespace

LooseJson findJson(const QString& reply, const std::function<bool(const Json&)>& wanted)
{
    constexpr int mostTries = 50;
    const std::string text = reply.toStdString();
    size_t start = text.find_first_of("{[");
    for (int tries = 0; start != std::string::npos && tries < mostTries;
         ++tries, start = text.find_first_of("{[", start + 1)) {
        if (LooseJson found = readBracketed(std::string_view(text).substr(start));
            !found.value.is_discarded() && wanted(found.value))
            return found;
    }
    return {};
}

} // namespace spanbench
