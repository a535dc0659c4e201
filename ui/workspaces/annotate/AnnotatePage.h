#pragma once

#include "core/model/Edit.h"
#include "ui/shared/Workspace.h"

class QComboBox;

namespace spanbench::ui {

class Actions;
class AnnotatePane;
class AssignmentList;
class GuideView;
class Session;
class SuggestionPanel;

/// The Annotate workspace: one person's documents, the text and the guidelines.
class AnnotatePage : public Workspace {
    Q_OBJECT
public:
    explicit AnnotatePage(const ProjectContext& context);

    void setLayer(LayerId layer);
    /// Sets out to review a model's layer in the layer that is on show.
    void review(LayerId run);
    LayerId layerInView() const override { return m_layer; }
    DocumentIndex documentInView() const override;
    LayerId undoScope() const override;
    void savePlace(Json& place) const override;
    void restorePlace(const Json& place) override;
    bool showInPlace(const Edit& edit) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followCatalog();
    void finishAndGoOn();
    void sayWhatIsLeft();

    Session& m_session;
    Actions& m_actions;
    LayerId m_layer = 0;
    QComboBox* m_person;
    AssignmentList* m_list;
    QWidget* m_listColumn = nullptr;
    AnnotatePane* m_pane;
    SuggestionPanel* m_suggestions;
    GuideView* m_guide;
};

} // namespace spanbench::ui
