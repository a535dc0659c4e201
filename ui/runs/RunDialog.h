#pragma once

#include "core/runs/RunPlan.h"
#include "ui/Job.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace spanbench {
class Keys;
}

namespace spanbench::ui {

class ServerForm;
class Session;

/// Sets up a run, beside the exact prompt that it will send.
class RunDialog : public QDialog {
    Q_OBJECT
public:
    RunDialog(QWidget* parent, Session& session, Keys& keys, const RunSettings& last);

signals:
    void planned(const spanbench::RunPlan& plan);

private:
    QLayout* buildForm(Keys& keys, const RunSettings& last);
    QLayout* buildPreview();
    RunSettings settings() const;
    void setSettings(const RunSettings& settings);
    void loadSplits(const QString& wanted);
    void replan();
    void showPrompt();
    void start();

    Session& m_session;
    RunSettings m_last;
    ServerForm* m_server = nullptr;
    QComboBox* m_configuration;
    QComboBox* m_split;
    QSpinBox* m_sample;
    QSpinBox* m_seed;
    QDoubleSpinBox* m_temperature;
    QSpinBox* m_cap;
    QSpinBox* m_concurrency;
    QSpinBox* m_mergeGap;
    QSpinBox* m_previewed;
    QPlainTextEdit* m_preview;
    QLabel* m_summary;
    QPushButton* m_start;
    std::optional<RunPlan> m_plan;
    Job m_planning;
    Job m_splits;
};

} // namespace spanbench::ui
