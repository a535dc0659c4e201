#pragma once

#include "core/model/Ontology.h"

#include <QFrame>
#include <QKeySequence>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace spanbench::ui {

class Actions;

/// Each label's key: its own where that is free, else one of the digits left over. Where labels are for whole documents
/// and the digits run out, the last ones begin sequences such as "91", so that every label has one.
QHash<LabelId, QString> labelKeys(const Ontology& ontology, const Actions& actions);
/// For one of those, in which each character is a stroke.
QKeySequence strokesOf(const QString& labelKey);

/// A popup with the likely and the recent labels, and then the others by group. Typing searches them all.
class LabelPicker : public QFrame {
    Q_OBJECT
public:
    struct Choices {
        Ontology ontology;
        QHash<LabelId, QString> keys;
        QList<LabelId> likely;
        QList<LabelId> recent;
    };

    /// It opens under or over `keepFree`, which is in global coordinates. It deletes itself when closed.
    LabelPicker(QWidget* parent, Choices choices, QRect keepFree);

signals:
    /// A name that the ontology lacks is offered only while the ontology is open.
    void chosen(const QString& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place(QRect keepFree);
    void filter(const QString& query);
    void listAll();
    void addRows(const QString& heading, const QList<LabelId>& labels);
    void describeCurrent();
    void confirm(bool wantsNew);
    void choose(const QString& name);

    Choices m_choices;
    QLineEdit* m_query;
    QListWidget* m_list;
    QLabel* m_description;
    QPushButton* m_add;
    /// Then the current row stands in full under the list.
    bool m_rowsAreCut = false;
};

} // namespace spanbench::ui
