#pragma once

#include "core/model/Ontology.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace spanbench::ui {

class Session;

/// Edits the ontology's attributes, and saves them as one step of undo.
class AttributeDialog : public QDialog {
    Q_OBJECT
public:
    AttributeDialog(QWidget* parent, Session& session);

private:
    void buildLayout();
    void add();
    void remove();
    void showCurrent();
    void readForm();
    void readLabels();
    void save();

    Session& m_session;
    const QList<Attribute> m_before;
    QList<Attribute> m_attributes;
    bool m_showing = false;
    QListWidget* m_list;
    QLineEdit* m_name;
    QComboBox* m_type;
    QPlainTextEdit* m_choices;
    QLineEdit* m_definition;
    QListWidget* m_labels;
    QWidget* m_fields;
    QFormLayout* m_form;
};

/// Opens the dialog.
QPushButton* attributesButton(QWidget* parent, Session& session);

} // namespace spanbench::ui
