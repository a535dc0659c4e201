#pragma once

#include "core/base/Error.h"

#include <QLabel>

namespace spanbench::ui {

QLabel* label(const QString& text = {}, const char* role = "");
QLabel* paragraph(const QString& text = {}, const char* role = "");
QLabel* heading(const QString& text);
/// Puts an error where the text of a form's note was.
void showError(QLabel* note, const Error& error);
/// For every error that arises in `owner`, such as a dialog.
void showErrorsIn(QLabel* note, QObject* owner);

/// A label that shortens its text to fit, instead of widening the window.
class ElidedLabel : public QLabel {
    Q_OBJECT
public:
    explicit ElidedLabel(const char* role = "");
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace spanbench::ui
