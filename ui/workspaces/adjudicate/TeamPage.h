#pragma once

#include "ui/shared/ProjectContext.h"

#include <QWidget>

class QLabel;
class QTableWidget;

namespace spanbench::ui {

class LiveBoard;
class Session;

/// Who has done how much, and the steps that move a round's work between machines.
class TeamPage : public QWidget {
    Q_OBJECT
public:
    TeamPage(const ProjectContext& context, const LiveBoard& board);

private:
    void reload();

    Session& m_session;
    const LiveBoard& m_board;
    QLabel* m_about;
    QTableWidget* m_table;
};

} // namespace spanbench::ui
