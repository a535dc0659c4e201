#pragma once

#include <QObject>

class QWidget;

namespace spanbench::ui {

class Actions;
class Banner;
class Preferences;

/// The commands that need no project: looks, language, keys and help.
class ViewCommands : public QObject {
    Q_OBJECT

public:
    ViewCommands(QWidget* window, Actions& actions, Preferences& preferences, Banner& banner);

private:
    void zoom(int percent);

    QWidget* m_window;
    Preferences& m_preferences;
};

} // namespace spanbench::ui
