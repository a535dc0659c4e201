#pragma once

#include "ui/foundation/Actions.h"

#include <QWidget>

namespace spanbench::ui {

/// The line under the text: the keys that apply now or, for a while, why a gesture did nothing.
class HintBar : public QWidget {
    Q_OBJECT
public:
    HintBar();

    /// The most useful first, since those that do not fit are left out. Clears the message.
    void setHints(QList<KeyHint> hints);
    void showMessage(const QString& message);
    /// Shows why a rule refused what the user tried anywhere in `scope`.
    void showRefusalsIn(QObject* scope);
    const QString& message() const { return m_message; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<KeyHint> m_hints;
    QString m_message;
};

} // namespace spanbench::ui
