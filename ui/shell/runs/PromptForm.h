#pragma once

#include "core/runs/PromptVersions.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace spanbench::ui {

/// The part of the run dialog for what every prompt has: its version, its examples, and where long documents are cut.
class PromptForm : public QWidget {
    Q_OBJECT

public:
    explicit PromptForm(QList<PromptVersion> versions);

    /// Takes over the settings' prompt, with its rules and templates.
    void load(const RunSettings& settings);
    void applyTo(RunSettings& settings) const;
    /// Shows the fields that these settings' method has use for.
    void follow(const RunSettings& settings);
    void setTemplates(const QMap<QString, QString>& own);

signals:
    void changed();
    /// Empty for a new prompt.
    void versionChosen(const std::optional<spanbench::PromptVersion>& version);

private:
    QList<PromptVersion> m_versions;
    PromptParts m_parts;
    QFormLayout* m_form;
    QComboBox* m_version;
    QSpinBox* m_shots;
    QSpinBox* m_seed;
    QComboBox* m_pick;
    QSpinBox* m_cutAt;
};

} // namespace spanbench::ui
