#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace spanbench::ui {

class Actions;

/// What the window shows while no project is open.
class WelcomePage : public QWidget {
    Q_OBJECT
public:
    explicit WelcomePage(const Actions& actions);
    void setRecent(const QStringList& paths);

signals:
    void projectChosen(const QString& path);

private:
    QLabel* m_recentTitle;
    QListWidget* m_recent;
};

/// A project's name, without the fingerprint that makes its file's name unique.
QString projectTitle(const QString& path);
/// With its folder, or with when it was last changed if Spanbench chose the folder.
QString projectDescription(const QString& path);

} // namespace spanbench::ui
