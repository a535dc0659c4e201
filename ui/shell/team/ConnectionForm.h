#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace spanbench::ui {

/// A connection string and its password, and a line for how it went.
class ConnectionForm : public QWidget {
    Q_OBJECT

public:
    explicit ConnectionForm(const QString& connection);

    /// With the password. Throws if it is malformed.
    QString connection() const;
    /// Shows here the errors that arise in `dialog`.
    void showErrorsOf(QObject* dialog);
    void report(const QString& text, const char* role = "muted");

private:
    QLineEdit* m_server;
    QLineEdit* m_password;
    QLabel* m_result;
};

} // namespace spanbench::ui
