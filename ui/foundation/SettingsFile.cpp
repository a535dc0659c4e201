#include "ui/foundation/SettingsFile.h"

#include "core/base/Files.h"
#include "ui/foundation/Dispatch.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>

namespace spanbench::ui {
namespace {

QByteArray bytesOfSettings(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QVariantMap readIni(const QString& path)
{
    const QSettings settings(path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString& key : settings.allKeys())
        values[key] = settings.value(key);
    return values;
}

void writeIni(const QString& path, const QVariantMap& values)
{
    QSettings settings(path, QSettings::IniFormat);
    for (auto each = values.begin(); each != values.end(); ++each)
        settings.setValue(each.key(), *each);
}

} // namespace

SettingsFile::SettingsFile(QString path) : m_path(std::move(path))
{
    load();
}

void SettingsFile::setValue(const QString& key, const QVariant& value)
{
    m_values[key] = value;
    m_unsaved << key;
    save();
}

void SettingsFile::setGroup(const QString& group, const QVariantMap& values)
{
    for (const QString& key : allKeys()) {
        if (key.startsWith(group + u'/')) {
            m_values.remove(key);
            m_unsaved << key;
        }
    }
    for (auto each = values.begin(); each != values.end(); ++each) {
        const QString key = group + u'/' + each.key();
        m_values[key] = *each;
        m_unsaved << key;
    }
    save();
}

void SettingsFile::load()
{
    const QByteArray bytes = bytesOfSettings(m_path);
    if (std::exchange(m_bytes, bytes) == bytes)
        return;
    QVariantMap values = readIni(m_path);
    for (const QString& key : std::as_const(m_unsaved)) {
        if (m_values.contains(key))
            values[key] = m_values[key];
        else
            values.remove(key);
    }
    m_values = values;
}

void SettingsFile::save()
{
    const auto saved = attempt([this] { write(); });
    // Once, and later, since settings are also saved while a window is being destroyed.
    if (!std::exchange(m_failing, !saved) && !saved) {
        const Error error = saved.failure().reworded(tr("The settings were not saved. %1").arg(saved.error()));
        post(QCoreApplication::instance(), [error] { reportError(nullptr, error); });
    }
}

void SettingsFile::write()
{
    load();
    QDir().mkpath(QFileInfo(m_path).path());
    const QTemporaryDir folder(m_path);
    if (!folder.isValid())
        throw Error(Error::Storage, tr("Cannot write %1: %2.").arg(m_path, folder.errorString()));
    writeIni(folder.filePath(u"written"_s), m_values);
    // Under another name, or QSettings would answer from its memory. A key takes one line.
    const QString draft = folder.filePath(u"draft"_s);
    QFile::rename(folder.filePath(u"written"_s), draft);
    const QByteArray bytes = bytesOfSettings(draft);
    if (!m_values.isEmpty() && (!bytes.endsWith('\n') || readIni(draft).size() < m_values.size()))
        throw Error(Error::Storage, tr("Cannot write all of %1. Check that the disk has free space.").arg(m_path));
    if (bytes != m_bytes)
        writeFile(m_path, viewOf(bytes));
    m_bytes = bytes;
    m_unsaved.clear();
}

} // namespace spanbench::ui
