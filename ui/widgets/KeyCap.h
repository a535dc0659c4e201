#pragma once

#include <QPoint>
#include <QString>
class QFontMetrics;
class QPainter;

namespace spanbench::ui {

/// Draws a key as a cap whose left middle is `at`, and returns its width.
int paintKeyCap(QPainter& painter, QPoint at, const QString& key);
int keyCapWidth(const QFontMetrics& metrics, const QString& key);

} // namespace spanbench::ui
