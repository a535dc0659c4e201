#pragma once

#include <QWidget>

namespace spanbench::ui {

/// The line under the text: the keys that apply now or, for a while, why a gesture did nothing.
class HintBar : public QWidget {
    Q_OBJECT
public:
    struct Hint {
        QStringList keys;
        QString meaning;
    };

    HintBar();

    /// The most useful first, since those that do not fit are left out. Clears the message.
    void setHints(QList<Hint> hints);
    void showMessage(const QString& message);
    const QString& message() const { return m_message; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Hint> m_hints;
    QString m_message;
};

} // namespace spanbench::ui
