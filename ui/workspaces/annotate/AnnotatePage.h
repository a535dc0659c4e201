#pragma once

#include "core/model/Change.h"

#include <QWidget>

class QComboBox;

namespace spanbench::ui {

class Actions;
class AnnotatePane;
class AssignmentList;
class GuideView;
class Session;

/// The Annotate workspace: one person's documents, the text and the guidelines.
class AnnotatePage : public QWidget {
    Q_OBJECT
public:
    AnnotatePage(Session& session, Actions& actions);

    LayerId layer() const { return m_layer; }
    void setLayer(LayerId layer);
    /// Shows the place of a change.
    void reveal(const Change& change);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followCatalog();
    void finishAndGoOn();

    Session& m_session;
    Actions& m_actions;
    LayerId m_layer = 0;
    QComboBox* m_person;
    AssignmentList* m_list;
    AnnotatePane* m_pane;
    GuideView* m_guide;
};

} // namespace spanbench::ui
