#pragma once

#include "core/analysis/ReviewOrder.h"
#include "core/base/Json.h"
#include "core/model/Layer.h"
#include "core/project/Changes.h"
#include "ui/foundation/Job.h"
#include "ui/shared/HitCounter.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;

namespace spanbench::ui {

class Actions;
class AssignmentModel;
class ReviewPanel;
class RowList;
class SearchBox;
class Session;

/// An annotator's progress and documents.
class AssignmentList : public QWidget {
    Q_OBJECT
public:
    /// Its keys work while the focus is in `scope`.
    AssignmentList(Session& session, Actions& actions, QWidget* scope);

    /// Another layer starts at `start` if it has that document, else at its first unfinished one.
    void setLayer(LayerId layer, DocumentIndex start = -1);
    /// The model's layer that is being reviewed; 0 is none.
    void setReviewed(LayerId run);
    /// The order, and the run that it may depend on.
    void savePlace(Json& place) const;
    void restorePlace(const Json& place);
    DocumentIndex current() const { return m_current; }
    void setCurrent(DocumentIndex document);
    /// False at the end.
    bool step(int direction);
    /// To the next unfinished document, from the start if need be. False if none is listed.
    bool stepToUnfinished();
    int remaining() const;
    void focusSearch();
    void chooseFilter();
    void chooseOrder();

signals:
    void currentChanged();
    void searched(const spanbench::DocumentFilter& search);
    void listed(const std::vector<spanbench::DocumentIndex>& documents);
    void left();

private:
    void follow(const Changes& changes);
    /// 0 if that layer has gone, belongs to another dataset, or may not be seen in this round.
    LayerId reviewed() const;
    /// Follows the layer, the run and the order, and lists the documents.
    void arrange();
    void findSequence();
    void relist();
    void showReview();
    void showProgress();
    bool stepToUnfinishedAfter(int from);

    Session& m_session;
    LayerId m_layer = 0;
    DocumentIndex m_current = -1;
    DocumentIndex m_start = -1;
    LayerId m_run = 0;
    /// It may have to wait for a run.
    ReviewOrder m_chosenOrder = ReviewOrder::AsInFile;
    /// What the sequence is for.
    std::tuple<LayerId, LayerId, ReviewOrder> m_arranged;
    /// Null while it is being found, and in the order of the file.
    std::shared_ptr<const DocumentSequence> m_sequence;
    /// Once the order is known, go to its first unfinished document.
    bool m_fromTop = false;
    AssignmentModel* m_model;
    QLabel* m_count;
    QProgressBar* m_bar;
    QLabel* m_note;
    ReviewPanel* m_review;
    SearchBox* m_search;
    QComboBox* m_order;
    QComboBox* m_filter;
    HitCounter* m_hits = new HitCounter(m_session);
    RowList* m_rows;
    Job m_job{this};
    Job m_ordering{this};
};

} // namespace spanbench::ui
