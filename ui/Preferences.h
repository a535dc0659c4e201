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
    /// The last team server that was used, without its password.
    QString lastServer() const;
    /// The password is held only until the program ends.
    void rememberServer(const QString& connection);
    /// With any password held. Empty unless the user has connected to this very server before.
    std::optional<QString> knownServer(const QString& stored) const;
    QString withKnownPassword(const QString& connection) const;

    QString folder() const;
    void setFolderOf(const QString& path);
    QByteArray geometry() const;
    void setGeometry(const QByteArray& geometry);

private:
    QSettings m_settings;
    QHash<QString, QString> m_withPasswords;
};

} // namespace spanbench::ui
