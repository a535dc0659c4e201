#pragma once

#include "core/project/Importing.h"
#include "core/project/OpenFile.h"
#include "ui/foundation/Job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLayout;
class QLineEdit;
class QPushButton;
class QTableWidget;
class QWidget;

namespace spanbench::ui {

class ProblemTable;
class SpanView;

/// Shows what a source would become, and lets the user overrule what was detected.
class ImportDialog : public QDialog {
    Q_OBJECT
public:
    /// A new dataset can take the ontology of one of `others`.
    ImportDialog(QWidget* parent, OpenRequest request, const QList<Dataset>& others);

    const OpenRequest& request() const { return m_request; }

private:
    QLayout* buildForm(const QList<Dataset>& others);
    void reread();
    void showPreview();
    void showFields();
    void showLabels();
    void showSample(int index);

    OpenRequest m_request;
    bool m_addsDocuments;
    ImportPreview m_preview;
    QFormLayout* m_form;
    QComboBox* m_format;
    QComboBox* m_encoding = nullptr;
    QComboBox* m_offsets;
    QComboBox* m_ends = nullptr;
    QLineEdit* m_tagNames = nullptr;
    QComboBox* m_part;
    QComboBox* m_role = nullptr;
    QWidget* m_labelsPart = nullptr;
    QMap<QString, QComboBox*> m_fields;
    QCheckBox* m_emptyUnannotated;
    QCheckBox* m_asRound;
    QTableWidget* m_labels;
    QLabel* m_summary;
    QComboBox* m_samples;
    SpanView* m_view;
    ProblemTable* m_problems;
    QPushButton* m_import;
    Job m_job{this};
};

} // namespace spanbench::ui
