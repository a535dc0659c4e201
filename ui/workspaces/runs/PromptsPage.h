#pragma once

#include "core/project/PromptResults.h"
#include "ui/foundation/Job.h"
#include "ui/shared/ProjectContext.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace spanbench::ui {

class ErrorsLeftView;
class ImprovementPanel;
class PromptView;
class ResultList;

/// From a run's errors to a better prompt: the versions with their scores on dev, the one in hand, and what it gets
/// wrong.
class PromptsPage : public QWidget {
    Q_OBJECT

public:
    explicit PromptsPage(const ProjectContext& context);

    /// The run whose errors are on show; 0 if there is none.
    LayerId layerInView() const { return resultInView().layer; }
    void showErrorsOf(LayerId layer);
    void editTemplates();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildVersions();
    QWidget* buildPrompt();
    void handleActions();

    void reloadSoon();
    void reload();
    void showOverview();
    void showPrompt();
    void showEstimate();
    void showErrors();
    /// Before their lists are hidden.
    void leaveErrors();

    /// Null while the dataset has none.
    const PromptOverview::Version* version(int id) const;
    LayerResult resultInView() const;
    /// The run of the version that the one in hand is set against, or 0.
    LayerId earlierRun() const;
    /// The prompt in hand with the model in use, for a run on dev.
    RunSettings inHand() const;

    void save(const RunSettings& settings);
    void saveTypedRule();
    void edit();
    /// Calls `work` once there are a model and a dev split, or leads the user to them.
    void whenReadyToRun(const std::function<void(const RunSettings&)>& work);

    ProjectContext m_context;
    Session& m_session;
    DatasetId m_dataset = 0;
    PromptOverview m_overview;
    int m_version = 0;
    /// The version that the user has chosen to set it against; 0 is its parent.
    int m_against = 0;
    /// A layer that the user has chosen to see in place of the version's run.
    LayerId m_otherRun = 0;

    QLabel* m_scope;
    ResultList* m_versions;
    QLabel* m_looks;
    QLabel* m_othersTitle;
    ResultList* m_others;
    QLabel* m_title;
    QComboBox* m_earlier;
    PromptView* m_lines;
    QPushButton* m_takeWording;
    QLineEdit* m_rule;
    QLabel* m_estimate;
    ImprovementPanel* m_improvement;
    ErrorsLeftView* m_errors;
    QTimer m_soon;
    Job m_loading{this};
    Job m_estimating{this};
    Job m_grouping{this};
};

} // namespace spanbench::ui
