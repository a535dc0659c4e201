#pragma once

#include <QObject>

#include <functional>

namespace spanbench::ui {

/// Tells the widgets that hold a copy of a key's name or of a colour when the user has changed those.
class Looks : public QObject {
    Q_OBJECT

public:
    static void announceChange();
    static void whenChanged(QObject* context, const std::function<void()>& update);
    /// Also calls `update` now.
    static void follow(QObject* context, const std::function<void()>& update);

signals:
    void changed();

private:
    static Looks& instance();
};

} // namespace spanbench::ui
