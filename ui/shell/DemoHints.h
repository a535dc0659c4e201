#pragma once

#include "ui/shared/ProjectContext.h"

#include <QFrame>

class QLabel;

namespace spanbench::ui {

class Tabs;

/// In the demo, a line under the tabs that says what to try in the workspace on show.
class DemoHints : public QFrame {
    Q_OBJECT

public:
    DemoHints(const ProjectContext& context, const Tabs& workspaces);

private:
    QString hint() const;

    const Actions& m_actions;
    const Tabs& m_workspaces;
    QLabel* m_text;
};

} // namespace spanbench::ui
