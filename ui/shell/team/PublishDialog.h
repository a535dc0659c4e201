#pragma once

#include "core/review/Publish.h"
#include "core/review/Queue.h"
#include "ui/foundation/Job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace spanbench::ui {

class Concordance;
class Session;

/// Says what a round would put into gold, what is still open, and where it conflicts with edits made there.
class PublishDialog : public QDialog {
    Q_OBJECT

public:
    PublishDialog(QWidget* parent, const Session& session, const Round& round, const Readiness& ready);

signals:
    void chosen(const spanbench::PublishRequest& request);
    void queueRequested(const spanbench::QueueFilter& filter);

private:
    PublishRequest request() const;
    QWidget* buildConflicts();
    void replan();
    void showPlan(PublishPlan plan);

    const Session& m_session;
    RoundId m_round;
    Readiness m_ready;
    std::vector<GoldConflict> m_conflicts;
    QComboBox* m_gold;
    QCheckBox* m_finishOpen = nullptr;
    QCheckBox* m_single = nullptr;
    QLabel* m_effect;
    QLabel* m_conflictsNote;
    Concordance* m_list;
    QWidget* m_conflictsPart;
    QPushButton* m_publish;
    Job m_planning{this};
};

} // namespace spanbench::ui
