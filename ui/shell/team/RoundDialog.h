#pragma once

#include "core/review/RoundSetup.h"
#include "ui/foundation/Job.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLayout;
class QLineEdit;

class QPushButton;
class QSpinBox;
class QWidget;
class QCheckBox;

namespace spanbench::ui {

class Session;

/// Sets up a round: its documents, its people and how the work is shared. It starts from the last round's.
class RoundDialog : public QDialog {
    Q_OBJECT
public:
    RoundDialog(QWidget* parent, Session& session);

    RoundRequest request() const;

private:
    QLayout* buildForm(const RoundRequest& usual);
    QWidget* listPeopleAndFiles(const RoundRequest& usual);
    void fillFrom(const RoundRequest& usual);
    static QString describe(const RoundRequest& wanted, const RoundPlan& plan);
    void replan();

    Session& m_session;
    QLineEdit* m_name;
    QLineEdit* m_judge;
    QLineEdit* m_annotators;
    QList<std::pair<QString, QCheckBox*>> m_people;
    QMap<LayerId, QCheckBox*> m_layers;
    QComboBox* m_split;
    QLineEdit* m_words;
    QSpinBox* m_sample;
    QSpinBox* m_perDocument;
    QSpinBox* m_common;
    QComboBox* m_start;
    QCheckBox* m_suggestions;
    QCheckBox* m_onlyNew;
    QComboBox* m_expert;
    QSpinBox* m_mixedIn;
    QLabel* m_summary;
    QPushButton* m_create;
    Job m_splits{this};
    Job m_planning{this};
};

} // namespace spanbench::ui
