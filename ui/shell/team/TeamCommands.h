#pragma once

#include "core/model/OntologyFields.h"
#include "ui/shared/Navigator.h"
#include "ui/shared/ProjectContext.h"

#include <QObject>

#include <functional>
#include <set>

class QWidget;

namespace spanbench::ui {

class Actions;
class Banner;
class Preferences;
class Session;

/// The Team menu: starts rounds, moves packets and publishes gold.
class TeamCommands : public QObject {
    Q_OBJECT
public:
    TeamCommands(QWidget* window, const ProjectContext& context, Banner& banner);

    void merge(const QStringList& paths);

private:
    void pointOutConflicts();
    void setUpRound();
    void writePacketFiles(const Round& round);
    void handBack(const Round& round);
    void share(const Round& round);
    void showVersions();
    void publish(const Round& round);
    void removeRound(const Round& round);

    QWidget* m_window;
    Session& m_session;
    Actions& m_actions;
    Preferences& m_preferences;
    Banner& m_banner;
    Navigator& m_navigator;
    /// Those that the user has been told of.
    std::set<OntologyField> m_conflicts;
};

} // namespace spanbench::ui
