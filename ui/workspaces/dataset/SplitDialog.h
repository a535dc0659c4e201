#pragma once

#include "core/analysis/Splits.h"
#include "core/project/Changes.h"
#include "core/project/Project.h"
#include "ui/foundation/Job.h"

#include <QDialog>

#include <functional>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;
class QSpinBox;
class QWidget;

namespace spanbench::ui {

class Session;

/// Makes seeded splits, showing their sizes first.
class SplitDialog : public QDialog {
    Q_OBJECT
public:
    SplitDialog(QWidget* parent, Session& session);

private:
    void listPinnable();
    void replan();
    void change(const std::function<Changes(Project&, Progress&)>& work);

    Session& m_session;
    QComboBox* m_from;
    QComboBox* m_together;
    std::array<QSpinBox*, 3> m_shares;
    QSpinBox* m_seed;
    QListWidget* m_pinned;
    QLabel* m_summary;
    QPushButton* m_apply;
    SplitPlan m_plan;
    Job m_job{this};
    Job m_listing{this};
};

} // namespace spanbench::ui
