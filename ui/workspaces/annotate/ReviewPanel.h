#pragma once

#include "core/analysis/ReviewOrder.h"
#include "core/scoring/Statistics.h"
#include "ui/foundation/Job.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace spanbench::ui {

class Actions;
class LiveScore;
class Session;

/// Under an annotator's progress: the run that they review, its F1 so far, and the way to stop.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    /// Its key works while the focus is in `scope`.
    ReviewPanel(Session& session, Actions& actions, QWidget* scope);

    /// Without a run, it is hidden. F1 is shown if `sequence` is a shuffle, unless the user is `searching`.
    void showReview(LayerId layer, LayerId run, std::shared_ptr<const DocumentSequence> sequence, bool searching);
    void offerRest(bool anyLeft);

private:
    void estimate();
    void showEstimate(const Score& score, const std::optional<Interval>& interval);
    void askToTakeRest();

    Session& m_session;
    LayerId m_layer = 0;
    LayerId m_run = 0;
    std::shared_ptr<const DocumentSequence> m_sequence;
    bool m_searching = false;
    QLabel* m_name;
    QLabel* m_f1;
    QLabel* m_sample;
    QPushButton* m_rest;
    LiveScore* m_score;
    Job m_job{this};
};

} // namespace spanbench::ui
