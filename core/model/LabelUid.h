#pragma once

#include "core/model/Span.h"

#include <QMap>
#include <QString>

namespace spanbench {

/// A label's id across machines. Its LabelId is only its number in one project file.
using LabelUid = QString;

LabelUid newLabelUid(LabelId number);
/// Format 1 had only numbers, which two copies may have given to different labels. So there the name counts too.
LabelUid inheritedLabelUid(LabelId number, const QString& name);
/// Format 1 kept no name for a label that was merged or removed.
LabelUid inheritedRetiredUid(LabelId number, LabelId successor);

/// The number that it had where it was made. Copies number labels in that order, so that they get the same colours.
LabelId firstNumberOf(const LabelUid& uid);
/// A number that is the same in every copy, for digests. An inherited label has its old one, so old digests hold.
LabelId digestNumberOf(const LabelUid& uid);

struct LabelIdentity {
    LabelUid uid;
    QString name;
};
/// What the label numbers of some spans mean. It goes with them to another machine.
using LabelLegend = QMap<LabelId, LabelIdentity>;

/// For a number that nothing explains. Its spans are kept under this label until someone renames or merges it.
LabelIdentity unknownLabel(LabelId number);

} // namespace spanbench
