#pragma once

#include <QSet>
#include <QVariantMap>

namespace spanbench::ui {

/// Settings in an INI file that is replaced whole or not at all. QSettings alone leaves a cut file on a full disk.
/// Each change is saved at once, on top of what other windows have saved. If that fails, the window says so, and the
/// change holds until the program ends.
class SettingsFile {
public:
    explicit SettingsFile(QString path);

    QStringList allKeys() const { return m_values.keys(); }
    bool contains(const QString& key) const { return m_values.contains(key); }
    QVariant value(const QString& key, const QVariant& fallback = {}) const { return m_values.value(key, fallback); }

    void setValue(const QString& key, const QVariant& value);
    /// Replaces all keys that begin with "group/".
    void setGroup(const QString& group, const QVariantMap& values);

private:
    void load();
    void save();
    void write();

    QString m_path;
    QVariantMap m_values;
    QSet<QString> m_unsaved;
    /// What the file held when it was last read or written.
    QByteArray m_bytes;
    bool m_failing = false;
};

} // namespace spanbench::ui
