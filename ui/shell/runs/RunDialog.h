#pragma once

#include "core/llm/Keys.h"
#include "core/runs/method/RunPlan.h"
#include "ui/foundation/Job.h"
#include "ui/shell/runs/MethodForm.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLayout;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;
class QWidget;

namespace spanbench::ui {

class BudgetForm;
class ServerForm;
class Session;

class PromptForm;
class RequestForm;

/// Sets up a run, beside the exact prompt that it will send.
class RunDialog : public QDialog {
    Q_OBJECT
public:
    RunDialog(QWidget* parent, Session& session, Keys& keys, const RunSettings& last);

signals:
    /// One for each repeat or training seed.
    void planned(const std::vector<spanbench::RunPlan>& plans);

private:
    QLayout* buildForm();
    QLayout* buildPresets();
    QLayout* buildPreview();
    const RunMethod& method() const;
    /// Null for a method without settings of its own.
    MethodForm* methodForm() const;
    RunSettings settings() const;
    void setSettings(const RunSettings& settings);
    void choosePreset(const QString& preset);
    void makeDevSplit();
    void followMethod();
    void listPresets();
    /// It chooses dev, where there is one.
    void loadSplits(const QString& otherwise);
    void replan();
    void showPrompt();
    void start();

    Session& m_session;
    RunSettings m_last;
    ServerForm* m_server;
    QList<FormOfMethods> m_methodForms;
    BudgetForm* m_budget;
    PromptForm* m_prompt;
    RequestForm* m_request;
    QSpinBox* m_samples;
    QSpinBox* m_repeats;
    QPushButton* m_makeDev;
    QMap<QString, QPushButton*> m_paperPresets;
    QWidget* m_modelPart = nullptr;
    QComboBox* m_presets;
    QComboBox* m_method;
    QComboBox* m_split;
    QSpinBox* m_sample;
    QSpinBox* m_seed;
    QDoubleSpinBox* m_temperature;
    QSpinBox* m_cap;
    QSpinBox* m_concurrency;
    QSpinBox* m_mergeGap;
    QCheckBox* m_forced;
    QCheckBox* m_fresh;
    QSpinBox* m_previewed;
    QPlainTextEdit* m_preview;
    QLabel* m_summary;
    QPushButton* m_start;
    bool m_hasTest = false;
    std::optional<RunPlan> m_plan;
    Job m_planning{this};
    Job m_splits{this};
};

} // namespace spanbench::ui
