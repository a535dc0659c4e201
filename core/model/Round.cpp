#include "core/model/Round.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace spanbench {

QString personOfLayer(QString layerName, const QString& roundName)
{
    if (const QString suffix = u" (%1)"_s.arg(roundName); layerName.endsWith(suffix))
        layerName.chop(suffix.size());
    return layerName;
}

int Round::placeOf(const QString& person) const
{
    const auto found = std::ranges::find(members, person, &Member::name);
    return found == members.end() ? -1 : int(found - members.begin());
}

QStringList Round::namesOf(MemberSet set) const
{
    QStringList names;
    for (int i = 0; i < size(); ++i) {
        if (set & memberBit(i))
            names << members[i].name;
    }
    return names;
}

} // namespace spanbench
