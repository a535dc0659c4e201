#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace spanbench::ui {

/// A message across the window, which stays until it is dismissed or replaced.
class Banner : public QFrame {
    Q_OBJECT
public:
    Banner();

    void inform(const QString& message, const QString& remedy = {}, std::function<void()> work = {});
    void fail(const QString& message, const QString& remedy = {}, std::function<void()> work = {});

    /// Below the message that is on show, if there is one. The remedy replaces that one's.
    void add(const QString& message, const QString& remedy, std::function<void()> work);

    /// Hides it if that is its remedy, for when the user has found another way to it.
    void withdraw(const QString& remedy);

private:
    QLabel* m_message;
    QPushButton* m_remedy;
    std::function<void()> m_work;
};

} // namespace spanbench::ui
