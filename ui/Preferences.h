#pragma once

#include "core/runs/RunSettings.h"
#include "ui/Theme.h"

#include <QSettings>

namespace spanbench::ui {

/// What the window remembers between starts. It holds no keys.
class Preferences {
public:
    Preferences();

    /// Where the projects live that are made by opening a file or the demo.
    static QString projectsFolder();

    QStringList recentProjects() const;
    void addRecentProject(const QString& path);

    ThemeChoice themeChoice() const;
    void setThemeChoice(ThemeChoice choice);
    RunSettings lastRun() const;
    void setLastRun(const RunSettings& settings);
    QString folder() const;
    void setFolderOf(const QString& path);
    QByteArray geometry() const;
    void setGeometry(const QByteArray& geometry);

private:
    QSettings m_settings;
};

} // namespace spanbench::ui
