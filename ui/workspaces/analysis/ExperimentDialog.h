#pragma once

#include "core/experiments/Trials.h"
#include "core/llm/Keys.h"
#include "ui/foundation/Job.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;
class QWidget;

namespace spanbench::ui {

class Preferences;
class Session;
class VariantList;

/// Sets up an experiment, and says what it would cost before anything is sent.
class ExperimentDialog : public QDialog {
    Q_OBJECT

public:
    ExperimentDialog(QWidget* parent, Session& session, Keys& keys, Preferences& preferences,
                     const Experiment& experiment);

signals:
    void planned(const spanbench::Experiment& experiment, const std::vector<spanbench::Trial>& trials);

private:
    void listChoices();
    void load(const Experiment& experiment);
    Experiment experiment() const;
    void plan();
    void save(const QString& path) const;

    Session& m_session;
    Json m_settings;
    std::vector<Trial> m_trials;
    Job m_job{this};
    Job m_findingSplits{this};
    QTimer m_soon;
    QLineEdit* m_name;
    VariantList* m_datasets;
    VariantList* m_models;
    VariantList* m_configurations;
    VariantList* m_layers;
    QList<std::pair<const char*, QSpinBox*>> m_numbers;
    QComboBox* m_split;
    QLineEdit* m_python;
    QLabel* m_estimate;
    QPushButton* m_start;
};

} // namespace spanbench::ui
