#pragma once

#include <QStringList>

namespace spanbench {

/// Whether a server that was asked for one name, and answered under the other, used the model that was meant. A date
/// that only one of them has is no difference. Nor is the owner before a slash, "latest", or a router's variant.
bool isSameModel(const QString& asked, const QString& answered);

/// Those of `answered` that are not the model that was asked for.
QStringList otherModels(const QString& asked, const QStringList& answered);
/// Names them; empty if there are none.
QString otherModelWarning(const QString& asked, const QStringList& answered);

} // namespace spanbench
