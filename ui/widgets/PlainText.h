#pragma once

#include <QString>

namespace spanbench::ui {

QString plainTip(const QString& text);
QString withoutMnemonics(QString text);

/// Keeps right-to-left text from reordering what stands around it.
QString isolated(const QString& text);

/// A stored time, in the local zone.
QString timeText(qint64 milliseconds);

} // namespace spanbench::ui
