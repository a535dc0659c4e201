#pragma once

#include <QAction>
#include <QHash>
#include <QMap>
#include <QObject>

#include <functional>

class QMenuBar;

namespace spanbench::ui {

/// Keys, with what they do here and now.
struct KeyHint {
    QStringList keys;
    QString meaning;
};

/// Every action under a stable id. Menus, key hints and the sheet of shortcuts all read it.
class Actions : public QObject {
    Q_OBJECT
public:
    explicit Actions(QWidget* window);

    QAction* operator[](const char* id) const;

    /// Runs `work` on the action, which is enabled for as long as some context that handles it exists.
    /// With a `scope`, its keys work only while the focus is in that widget, and it acts only while that is shown.
    void handle(const char* id, QObject* context, const std::function<void()>& work, QWidget* scope = nullptr);

    void handleAll(QObject* context, QWidget* scope,
                   std::initializer_list<std::pair<const char*, std::function<void()>>> handlers);

    KeyHint hint(std::initializer_list<const char*> ids, const QString& meaning) const;
    /// What every workspace's hints end with. `unit` is what J and K step by.
    QList<KeyHint> commonHints(const QString& unit) const;
    void popUp(QWidget* parent, QPoint position, const QList<const char*>& ids) const;
    void fill(QMenuBar* bar) const;
    /// Titles with their actions, in order.
    const QList<std::pair<QString, QList<QAction*>>>& groups() const { return m_groups; }
    /// By action id; the others get their usual keys.
    void setKeys(const QMap<QString, QString>& changed);
    /// Whether it would do anything in what is on show.
    static bool applies(const QAction* action);
    bool isTaken(const QKeySequence& key) const;

private:
    QMap<QByteArray, QAction*> m_byId;
    QHash<QAction*, int> m_handlers;
    QList<std::pair<QString, QList<QAction*>>> m_groups;
};

/// An action's first key, as the platform writes it.
QString keyText(const QAction* action);

} // namespace spanbench::ui
