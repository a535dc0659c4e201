#pragma once

#include "core/review/Handover.h"
#include "ui/foundation/Job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace spanbench::ui {

class Session;

/// Changes who does what: someone joins, leaves or is replaced, or documents move. It says beforehand what will happen.
class HandoverDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts from `from` and `leaves` of `usual`.
    HandoverDialog(QWidget* parent, Session& session, const Round& round, const Handover& usual);

private:
    Handover handover() const;
    void replan();

    Session& m_session;
    RoundId m_round;
    QComboBox* m_from;
    QComboBox* m_to;
    QSpinBox* m_count;
    QLineEdit* m_words;
    QCheckBox* m_leaves;
    QLabel* m_summary;
    QPushButton* m_apply;
    Job m_planning{this};
};

} // namespace spanbench::ui
