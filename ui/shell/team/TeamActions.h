#pragma once

#include "core/review/Queue.h"
#include "core/review/Round.h"

#include <QObject>

#include <functional>

class QWidget;

namespace spanbench::ui {

class Actions;
class Banner;
class Preferences;
class Session;

/// The Team menu: starts rounds, moves packets and publishes gold.
class TeamActions : public QObject {
    Q_OBJECT
public:
    /// `roundInView` gives a round with id 0 while there is none.
    TeamActions(QWidget* window, Session& session, Actions& actions, Preferences& preferences, Banner& banner,
                std::function<Round()> roundInView);

    void merge(const QStringList& paths);

signals:
    void roundCreated(spanbench::RoundId round);
    void published(spanbench::LayerId gold);
    void queueRequested(const spanbench::QueueFilter& filter);

private:
    void setUpRound();
    void writePacketFiles(const Round& round);
    void handBack(const Round& round);
    void share(const Round& round);
    void showVersions(const Round& round);
    void publish(const Round& round);
    void removeRound(const Round& round);
    void announceMembers(const Round& round);

    QWidget* m_window;
    Session& m_session;
    Actions& m_actions;
    Preferences& m_preferences;
    Banner& m_banner;
    std::function<Round()> m_roundInView;
};

} // namespace spanbench::ui
