#pragma once

#include "core/analysis/Analysis.h"
#include "core/project/Analysing.h"
#include "ui/foundation/Job.h"
#include "ui/shared/Navigator.h"
#include "ui/shared/Workspace.h"

class QComboBox;

namespace spanbench::ui {

class DoubtsPage;
class ExperimentsPage;
class Session;
class AnalysisView;
class Tabs;

/// The Analysis workspace: views of one run or two against a reference, experiments, and doubtful gold.
class AnalysisPage : public Workspace {
    Q_OBJECT

public:
    explicit AnalysisPage(const ProjectContext& context);

    /// Takes over what Compare shows, if that has changed since the last time.
    void enter() override;
    bool showInPlace(const Edit& edit) override;
    void setUpExperiment();
    void showTwoRuns(const AnalysisRequest& request);

private:
    void addView(const char* action, AnalysisView* view, AnalysisKind kind);
    void listLayers();
    void listSplits();
    void offerExperiment(const QString& dev);
    void readChoices();
    void saveErrors();
    void saveReport();

    Session& m_session;
    Navigator& m_navigator;
    AnalysisRequest m_request;
    std::pair<LayerId, LayerId> m_followed;
    Tabs* m_tabs;
    QComboBox* m_prediction;
    QComboBox* m_reference;
    QComboBox* m_second;
    QComboBox* m_training;
    QComboBox* m_splits;
    QString m_split;
    QString m_followedSplit;
    Job m_counting{this};
    std::map<AnalysisKind, AnalysisView*> m_views;
    ExperimentsPage* m_experiments;
    DoubtsPage* m_doubts;
};

} // namespace spanbench::ui
