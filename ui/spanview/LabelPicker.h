#pragma once

#include "core/model/Ontology.h"

#include <QFrame>

class QLineEdit;
class QListWidget;

namespace spanbench::ui {

class Actions;

/// Each label's key: its own where that is free, else one of the digits left over.
QHash<LabelId, QString> labelKeys(const Ontology& ontology, const Actions& actions);

/// A popup that finds a label as the user types: by its start, its words' starts, its initials or any part of it.
class LabelPicker : public QFrame {
    Q_OBJECT
public:
    /// `anchor` is in global coordinates. It deletes itself when closed.
    LabelPicker(QWidget* parent, Ontology ontology, QHash<LabelId, QString> keys, QRect anchor);

signals:
    /// A name that the ontology lacks is offered only while the ontology is open.
    void chosen(const QString& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter(const QString& query);
    void choose(const QString& name);

    Ontology m_ontology;
    QHash<LabelId, QString> m_keys;
    QLineEdit* m_query;
    QListWidget* m_list;
};

} // namespace spanbench::ui
