#pragma once

#include "core/analysis/Analysis.h"
#include "core/model/Change.h"

#include <QWidget>

namespace spanbench::ui {

class Actions;
class ComparePanes;
class DocumentList;
class LiveScore;
class Session;

/// The Compare workspace: the list of documents, the two panes and the score, over any two layers.
class ComparePage : public QWidget {
    Q_OBJECT
public:
    ComparePage(Session& session, Actions& actions);

    LayerId reference() const;
    LayerId prediction() const;
    /// -1 while there is none.
    DocumentIndex document() const;
    void showDocument(LayerId reference, LayerId prediction, DocumentIndex document);
    /// Beside the present reference, from the top of the list.
    void showPrediction(LayerId layer, const QString& query = {});
    void showReference(LayerId layer);
    /// Shows the place of a change.
    void reveal(const Change& change);

    void showPlace(const AnalysisRequest& layers, const Place& place);

private:
    void followCatalog();
    void setLayers(LayerId reference, LayerId prediction);
    void stepDifference(int direction);

    Session& m_session;
    DatasetId m_dataset = 0;
    LiveScore* m_score;
    DocumentList* m_list;
    ComparePanes* m_panes;
};

} // namespace spanbench::ui
