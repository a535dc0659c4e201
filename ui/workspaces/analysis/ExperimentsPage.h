#pragma once

#include "core/experiments/Trials.h"
#include "ui/shared/ProjectContext.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace spanbench::ui {

class Preferences;
class RunController;
class Session;
class AnalysisView;

/// The project's experiments: their results as they come in, and the controls of their queue.
class ExperimentsPage : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentsPage(const ProjectContext& context);

    void setUp(const Experiment& experiment);

    /// 0 if there is none.
    ExperimentId current() const;

signals:
    void created();

private:
    void list(ExperimentId shown);
    void showControls();
    void create(const Experiment& experiment, const std::vector<Trial>& trials);
    void pauseOrResume();

    Session& m_session;
    RunController& m_runs;
    Preferences& m_preferences;
    QList<StoredExperiment> m_all;
    QComboBox* m_choice;
    QPushButton* m_pause;
    QWidget* m_invitation = nullptr;
    AnalysisView* m_results = nullptr;
};

} // namespace spanbench::ui
