#pragma once

#include <QDialog>
#include <QPushButton>
#include <functional>

namespace spanbench::ui {

/// A dialog's main button, which Enter presses.
QPushButton* defaultButton(const char* name, const QString& text, QObject* context, const std::function<void()>& work);
QPushButton* cancelButton(QDialog* dialog);
constexpr QMargins dialogMargins(18, 14, 18, 14);

/// Window-modal without a nested event loop; the dialog deletes itself when closed.
void openDialog(QDialog* dialog, const QString& title);

/// `choices` are the buttons besides Cancel.
void ask(QWidget* parent, const QString& question, const QList<std::pair<QString, std::function<void()>>>& choices);

} // namespace spanbench::ui
