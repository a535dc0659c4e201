#pragma once

#include "core/analysis/Analysis.h"
#include "core/base/Json.h"
#include "core/model/Change.h"
#include "ui/shared/Workspace.h"

namespace spanbench::ui {

class ComparePanes;
class DocumentList;
class LiveScore;
class Session;

/// The Compare workspace: the list of documents, the two panes and the score, over any two layers.
class ComparePage : public Workspace {
    Q_OBJECT
public:
    explicit ComparePage(const ProjectContext& context);

    LayerId layerInView() const override { return reference(); }
    DocumentIndex documentInView() const override;
    void savePlace(Json& place) const override;
    void restorePlace(const Json& place) override;

    LayerId reference() const;
    LayerId prediction() const;
    QString split() const;

    /// Beside the present reference, from the top of the list.
    void showPrediction(LayerId layer, const QString& query = {});
    void showReference(LayerId layer);
    /// Shows the place of a change.
    void reveal(const Change& change);

    void showPlace(const AnalysisRequest& layers, const Place& place);

private:
    void followCatalog();
    void showDocument(LayerId reference, LayerId prediction, DocumentIndex document);
    void setLayers(LayerId reference, LayerId prediction);
    void stepDifference(int direction);

    Session& m_session;
    DatasetId m_dataset = 0;
    LiveScore* m_score;
    DocumentList* m_list;
    ComparePanes* m_panes;
};

} // namespace spanbench::ui
