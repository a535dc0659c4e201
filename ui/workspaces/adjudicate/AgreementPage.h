#pragma once

#include "core/review/Queue.h"
#include "ui/foundation/Job.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTableWidget;

namespace spanbench::ui {

class LiveIntervals;
class FigureTable;
class Headline;
class LiveBoard;
class Session;

/// How far the annotators agree: overall, pair by pair, label by label, and with the rulings.
class AgreementPage : public QWidget {
    Q_OBJECT
public:
    AgreementPage(const Session& session, const LiveBoard& board);

signals:
    void queueRequested(const spanbench::QueueFilter& filter);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void reload();
    void measureUnitizing();
    void showMatrix();
    void showLabels();

    const Session& m_session;
    const LiveBoard& m_board;
    QLabel* m_scope;
    Headline* m_exact;
    Headline* m_relaxed;
    Headline* m_overlap;
    Headline* m_unitizing;
    Headline* m_alpha;
    Headline* m_fleiss;
    QComboBox* m_measure;
    QComboBox* m_label;
    QTableWidget* m_matrix;
    FigureTable* m_labels;
    FigureTable* m_against;
    LiveIntervals* m_intervals = nullptr;
    /// The unitizing alpha is not kept up to date by the board, since each span moves the gaps around it.
    bool m_unitizingIsStale = true;
    Job m_job{this};
};

} // namespace spanbench::ui
