#pragma once

#include "core/model/Layer.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace spanbench::ui {

class Actions;
class RunController;

/// The progress of the active run, or of the one just paused, where every workspace can see it.
class RunStrip : public QWidget {
    Q_OBJECT
public:
    RunStrip(const RunController& runs, const Actions& actions);

    /// 0 while it is hidden.
    LayerId layer() const { return m_layer; }
    void forget();

private:
    void reload();

    const RunController& m_runs;
    LayerId m_layer = 0;
    QLabel* m_text;
    QProgressBar* m_bar;
    QPushButton* m_pause;
};

} // namespace spanbench::ui
