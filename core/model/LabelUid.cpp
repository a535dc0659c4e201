#include "core/model/LabelUid.h"

#include "core/base/Strings.h"
#include "core/base/Translation.h"

#include <QUuid>

#include <algorithm>

namespace spanbench {
namespace {

/// A uid is a number, a sign for its kind, and the rest.
qsizetype placeOfSign(const LabelUid& uid)
{
    return std::ranges::find_if_not(uid, [](QChar each) { return each.isDigit(); }) - uid.begin();
}

} // namespace

LabelUid newLabelUid(LabelId number)
{
    return QString::number(number) + u':' + QUuid::createUuid().toString(QUuid::Id128);
}

LabelUid inheritedLabelUid(LabelId number, const QString& name)
{
    return QString::number(number) + u'=' + name;
}

LabelUid inheritedRetiredUid(LabelId number, LabelId successor)
{
    return QString::number(number) + u'>' + QString::number(successor);
}

LabelId firstNumberOf(const LabelUid& uid)
{
    return uid.left(placeOfSign(uid)).toInt();
}

LabelId digestNumberOf(const LabelUid& uid)
{
    const QString rest = uid.mid(placeOfSign(uid));
    constexpr LabelId aboveInherited = 1 << 24;
    return rest.startsWith(u':') ? aboveInherited + rest.mid(1, 7).toInt(nullptr, 16) : firstNumberOf(uid);
}

LabelIdentity unknownLabel(LabelId number)
{
    return {inheritedLabelUid(number, {}), tr("unknown label %1").arg(number + 1)};
}

} // namespace spanbench
