#pragma once

#include "core/analysis/Analysis.h"
#include "core/base/Progress.h"
#include "core/store/Database.h"

#include <QWidget>

class QComboBox;

namespace spanbench::ui {

class Actions;
class DoubtsPage;
class ExperimentsPage;
class Preferences;
class RunController;
class Session;
class AnalysisView;
class Tabs;

/// The Analysis workspace: views of one run or two against a reference, experiments, and doubtful gold.
class AnalysisPage : public QWidget {
    Q_OBJECT

public:
    AnalysisPage(Session& session, Actions& actions, RunController& runs, Preferences& preferences);

    /// Takes over what Compare shows, if that has changed since the last time.
    void follow(LayerId reference, LayerId prediction);
    bool showsDoubts() const;

signals:
    void attentionWanted();
    void placeChosen(const spanbench::AnalysisRequest& layers, const spanbench::Place& place);
    void layerChosen(spanbench::LayerId layer);

private:
    void addView(const char* action, AnalysisView* view,
                 AnalysisResult (*analyse)(Database&, const AnalysisRequest&, Progress&));
    void listLayers();
    void readChoices();
    void saveReport();

    Session& m_session;
    AnalysisRequest m_request;
    std::pair<LayerId, LayerId> m_followed;
    Tabs* m_tabs;
    QComboBox* m_prediction;
    QComboBox* m_reference;
    QComboBox* m_second;
    QComboBox* m_training;
    QHash<AnalysisView*, AnalysisResult (*)(Database&, const AnalysisRequest&, Progress&)> m_views;
    ExperimentsPage* m_experiments;
    DoubtsPage* m_doubts;
};

} // namespace spanbench::ui
