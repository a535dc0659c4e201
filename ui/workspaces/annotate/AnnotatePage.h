#pragma once

#include "core/model/Edit.h"
#include "ui/shared/Workspace.h"

class QComboBox;
class QPushButton;

namespace spanbench::ui {

class Actions;
class AnnotatePane;
class AssignmentList;
class GuideNews;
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
    /// In an annotator's project: their layer in the first round that has work left; else 0.
    LayerId layerWithWork() const;
    void showSummary(Navigator& navigator);

    Session& m_session;
    Actions& m_actions;
    LayerId m_layer = 0;
    QComboBox* m_person;
    AssignmentList* m_list;
    QWidget* m_listColumn = nullptr;
    AnnotatePane* m_pane;
    SuggestionPanel* m_suggestions;
    GuideView* m_guide;
    GuideNews* m_news;
    QPushButton* m_summary;
};

} // namespace spanbench::ui
