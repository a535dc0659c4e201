#pragma once

#include "core/runs/method/RunSettings.h"
#include "ui/foundation/SettingsFile.h"
#include "ui/foundation/Theme.h"

#include <QHash>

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
    bool colorBlindSafe() const { return m_settings.value("safe_colors"_L1).toBool(); }
    void setColorBlindSafe(bool on) { m_settings.setValue("safe_colors"_L1, on); }
    /// Of the documents' text, in per cent.
    int zoom() const { return std::clamp(m_settings.value("zoom"_L1, 100).toInt(), 60, 250); }
    void setZoom(int percent) { m_settings.setValue("zoom"_L1, percent); }
    QString language() const { return m_settings.value("language"_L1).toString(); }
    void setLanguage(const QString& language) { m_settings.setValue("language"_L1, language); }
    /// Those that the user has changed, by action id.
    QMap<QString, QString> keys() const;
    void setKeys(const QMap<QString, QString>& keys);
    /// Where the user was in a project, and how its panes were divided.
    Json place(const QString& project) const;
    void setPlace(const QString& project, const Json& place);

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
    SettingsFile m_settings;
    QHash<QString, QString> m_withPasswords;
};

} // namespace spanbench::ui
