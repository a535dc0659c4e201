#include "ui/foundation/Preferences.h"

#include "core/runs/PromptVersions.h"
#include "core/runs/RunMethods.h"
#include "core/team/server/Postgres.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

namespace spanbench::ui {

namespace {

QString placeKey(const QString& project)
{
    return "places/"_L1 + QLatin1StringView(QCryptographicHash::hash(QFileInfo(project).absoluteFilePath().toUtf8(),
                                                                     QCryptographicHash::Sha256)
                                                .left(8)
                                                .toHex());
}

} // namespace

Preferences::Preferences()
    : m_settings(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/spanbench/settings.ini"_L1)
{
}

QString Preferences::projectsFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/spanbench/projects"_L1;
}

QStringList Preferences::recentProjects() const
{
    QStringList paths = m_settings.value("recent"_L1).toStringList();
    paths.removeIf([](const QString& path) { return !QFile::exists(path); });
    return paths;
}

void Preferences::addRecentProject(const QString& path)
{
    constexpr int most = 12;
    QStringList paths = recentProjects();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    m_settings.setValue("recent"_L1, paths.mid(0, most));
}

ThemeChoice Preferences::themeChoice() const
{
    return ThemeChoice(std::clamp(m_settings.value("theme"_L1).toInt(), 0, int(ThemeChoice::Dark)));
}

void Preferences::setThemeChoice(ThemeChoice choice)
{
    m_settings.setValue("theme"_L1, int(choice));
}

QMap<QString, QString> Preferences::keys() const
{
    QMap<QString, QString> all;
    for (const QString& name : m_settings.allKeys()) {
        if (name.startsWith(u"keys/"))
            all[name.section(u'/', 1)] = m_settings.value(name).toString();
    }
    return all;
}

void Preferences::setKeys(const QMap<QString, QString>& keys)
{
    QVariantMap values;
    for (auto key = keys.begin(); key != keys.end(); ++key)
        values[key.key()] = *key;
    m_settings.setGroup(u"keys"_s, values);
}

Json Preferences::place(const QString& project) const
{
    return parseJson(m_settings.value(placeKey(project)).toString().toStdString());
}

void Preferences::setPlace(const QString& project, const Json& place)
{
    m_settings.setValue(placeKey(project), fromUtf8(dumpJson(place)));
}

RunSettings Preferences::lastRun() const
{
    if (m_settings.contains("run"_L1))
        return RunSettings::fromJson(parseJson(m_settings.value("run"_L1).toString().toStdString()));
    // A first run should be small: it may cost money.
    return {.model = {.baseUrl = u"http://127.0.0.1:8080/v1"_s}, .sample = 100};
}

void Preferences::setLastRun(const RunSettings& settings)
{
    // These hold for every project, so nothing of one dataset's prompt may stay, nor a count that relied on its pins.
    RunSettings general = withoutOwnPrompt(settings);
    if (general.exampleCount == 0)
        general.exampleCount = RunSettings().exampleCount;
    m_settings.setValue("run"_L1, fromUtf8(dumpJson(runSettingsToJson(general))));
}

QString Preferences::lastServer() const
{
    return m_settings.value("servers"_L1).toStringList().value(0);
}

void Preferences::rememberServer(const QString& connection)
{
    QStringList servers = QStringList{withoutSecrets(connection)} + m_settings.value("servers"_L1).toStringList();
    servers.removeDuplicates();
    m_settings.setValue("servers"_L1, servers);
    m_withPasswords[servers.first()] = connection;
}

std::optional<QString> Preferences::knownServer(const QString& stored) const
{
    return m_settings.value("servers"_L1).toStringList().contains(stored)
               ? std::optional(m_withPasswords.value(stored, stored))
               : std::nullopt;
}

QString Preferences::withKnownPassword(const QString& connection) const
{
    return m_withPasswords.value(connection, connection);
}

QString Preferences::folder() const
{
    return m_settings.value("folder"_L1, QDir::homePath()).toString();
}

void Preferences::setFolderOf(const QString& path)
{
    m_settings.setValue("folder"_L1, QFileInfo(path).absolutePath());
}

QByteArray Preferences::geometry() const
{
    return m_settings.value("geometry"_L1).toByteArray();
}

void Preferences::setGeometry(const QByteArray& geometry)
{
    m_settings.setValue("geometry"_L1, geometry);
}

} // namespace spanbench::ui
