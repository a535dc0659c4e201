#pragma once

#include "core/model/Ontology.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QTableWidget;

namespace spanbench::ui {

class Actions;
class Preferences;
class Session;

/// The dataset's labels and what the prompts say about them. Each change is a step of undo.
class OntologyEditor : public QWidget {
    Q_OBJECT
public:
    OntologyEditor(Session& session, Actions& actions, Preferences& preferences);

private:
    void reload();
    void change(const QString& title, const std::function<void(Ontology&)>& work);

    void changeLabel(int row, int column, const QString& text);
    Label currentLabel() const;
    void addLabel();
    void moveLabel(int direction);
    void retireLabel();
    void load();
    void adopt(const QString& path);
    void save();

    Session& m_session;
    const Actions& m_actions;
    Preferences& m_preferences;
    QLineEdit* m_task;
    QComboBox* m_structure;
    QTableWidget* m_table;
    QLabel* m_guidelines;
};

} // namespace spanbench::ui
