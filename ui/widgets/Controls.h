#pragma once

#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>
#include <functional>
class QProgressBar;
class QAction;
class QPlainTextEdit;

namespace spanbench::ui {

/// While the widget has the focus, these keys go to it and trigger no action.
void keepKeys(QWidget* widget, const QList<Qt::Key>& keys);

QPushButton* button(const QString& text, QObject* context, const std::function<void()>& work, const char* role = "");

/// Triggers the action, follows whether it is enabled, and shows its key in the tooltip.
QPushButton* button(QAction* action, const char* role = "", const QString& text = {});
QComboBox* comboBox(const QStringList& items = {}, const char* role = "");

/// `none` is shown for the least value, unless empty.
QSpinBox* spinBox(const char* name, int least, int most, const QString& none = {});
QProgressBar* progressBar();
/// Long text to read and copy from.
QPlainTextEdit* textPane(const char* name, const QString& title);

} // namespace spanbench::ui
