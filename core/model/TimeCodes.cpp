#include "core/model/TimeCodes.h"

#include "core/base/Error.h"
#include "core/base/Json.h"
#include "core/base/Strings.h"

#include <QRegularExpression>

namespace spanbench {

TimeCodes TimeCodes::in(std::string_view members)
{
    if (members.find("\"start_time\"") == std::string_view::npos)
        return {};
    const Json json = parseJson('{' + std::string(members) + '}');
    return {stringOf(member(json, "start_time")), stringOf(member(json, "end_time"))};
}

std::string TimeCodes::members() const
{
    if (isEmpty())
        return {};
    return "\"start_time\":" + dumpJson(start) + (end.isEmpty() ? "" : ",\"end_time\":" + dumpJson(end));
}

QString TimeCodes::brief() const
{
    if (isEmpty())
        return {};
    static const QRegularExpression clock(uR"(\A(?:([0-9]{1,3}):)?([0-9]{1,2}):([0-9]{2})(?:[,.][0-9]+)?\z)"_s);
    const QRegularExpressionMatch parts = clock.match(start);
    if (!parts.hasMatch())
        return {};
    const int hours = parts.captured(1).toInt();
    const QString minutes = QString::number(parts.captured(2).toInt());
    return (hours > 0 ? QString::number(hours) + u':' + minutes.rightJustified(2, u'0') : minutes) + u':' +
           parts.captured(3);
}

} // namespace spanbench
