#pragma once

#include "core/model/Layer.h"
#include "core/project/Changes.h"
#include "ui/foundation/Job.h"
#include "ui/shared/HitCounter.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;

namespace spanbench::ui {

class AssignmentModel;
class RowList;
class SearchBox;
class Session;

/// An annotator's progress and documents.
class AssignmentList : public QWidget {
    Q_OBJECT
public:
    explicit AssignmentList(Session& session);

    /// Another layer starts at `start` if it has that document, else at its first unfinished one.
    void setLayer(LayerId layer, DocumentIndex start = -1);
    DocumentIndex current() const { return m_current; }
    void setCurrent(DocumentIndex document);
    /// False at the end.
    bool step(int direction);
    /// To the next unfinished document, from the start if need be. False if none is listed.
    bool stepToUnfinished();
    int remaining() const;
    void focusSearch();
    void chooseFilter();

signals:
    void currentChanged();
    void searched(const spanbench::DocumentFilter& search);
    void listed(const std::vector<spanbench::DocumentIndex>& documents);
    void left();

private:
    void follow(const Changes& changes);
    void relist();
    void showProgress();

    Session& m_session;
    LayerId m_layer = 0;
    DocumentIndex m_current = -1;
    DocumentIndex m_start = -1;
    AssignmentModel* m_model;
    QLabel* m_count;
    QProgressBar* m_bar;
    SearchBox* m_search;
    QComboBox* m_filter;
    HitCounter* m_hits = new HitCounter(m_session);
    RowList* m_rows;
    Job m_job{this};
};

} // namespace spanbench::ui
