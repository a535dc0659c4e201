#pragma once

#include "core/project/Prompting.h"
#include "ui/foundation/Job.h"
#include "ui/shared/ProjectContext.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace spanbench::ui {

/// Runs "Improve by itself", and shows how its tries have gone.
class ImprovementPanel : public QWidget {
    Q_OBJECT

public:
    explicit ImprovementPanel(const ProjectContext& context);
    /// Cancels the work, which can be resumed later.
    ~ImprovementPanel() override;

    /// The dataset's latest, as the project has it.
    void showStored(const std::optional<Improvement>& improvement);
    /// Asks for the proposer and the budget first.
    void offer(const Improvement& improvement);

private:
    void askToSend(const Improvement& improvement, const QString& host);
    void start(const Improvement& improvement);
    void launch(const Improvement& improvement, const QString& key, const QString& teacherKey);
    void showState();

    ProjectContext m_context;
    std::optional<Improvement> m_stored;
    QString m_activity;
    QLabel* m_status;
    QPushButton* m_pause;
    Job m_job{this};
};

} // namespace spanbench::ui
