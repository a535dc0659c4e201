#pragma once

#include "core/review/Queue.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace spanbench::ui {

class LiveIntervals;
class Actions;
class RulingController;
class FigureTable;
class GuideView;
class Headline;
class LiveBoard;
class Session;

/// Beside the dispute: agreement, what became of the same text elsewhere, a run's opinion and the guidelines.
class EvidencePanel : public QWidget {
    Q_OBJECT
public:
    /// Its keys work while the focus is in `scope`.
    EvidencePanel(Session& session, Actions& actions, const LiveBoard& board, RulingController& rulings,
                  QWidget* scope);

signals:
    void queueRequested(const spanbench::QueueFilter& filter);
    void left();

private:
    void followCatalog();
    void showAgreement();
    void showItem();

    Session& m_session;
    const LiveBoard& m_board;
    RulingController& m_rulings;
    Headline* m_f1;
    Headline* m_alpha;
    FigureTable* m_against;
    QWidget* m_againstPart;
    FigureTable* m_earlier;
    QLabel* m_noEarlier;
    QList<QueueFilter> m_earlierFilters;
    QComboBox* m_run;
    GuideView* m_guide;
    std::optional<QList<LabelId>> m_guideLabels;
    LiveIntervals* m_intervals = nullptr;
};

} // namespace spanbench::ui
