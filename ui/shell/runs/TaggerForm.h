#pragma once

#include "core/runs/RunSettings.h"
#include <QWidget>
class QCheckBox;
class QFormLayout;
class QLineEdit;

namespace spanbench::ui {

/// The settings of spaCy, of BERT, or of the user's own tagger.
class TaggerForm : public QWidget {
    Q_OBJECT
public:
    explicit TaggerForm(RunSettings last);

    void setConfiguration(Configuration configuration);
    void applyTo(RunSettings& settings) const;
    std::vector<int> seeds() const;

signals:
    void changed();

private:
    RunSettings m_last;
    QFormLayout* m_form;
    QLineEdit* m_python;
    QLineEdit* m_model;
    QLineEdit* m_command;
    QLineEdit* m_seeds;
    QCheckBox* m_trains;
};

} // namespace spanbench::ui
