#include "core/model/Round.h"

namespace spanbench {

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
