#pragma once

#include "core/analysis/DocumentFilter.h"
#include "ui/foundation/Job.h"
#include "ui/shared/HitCounter.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace spanbench::ui {

class SearchBox;
class RowList;
class DocumentModel;
class LiveScore;
class Session;

/// The searchable list of documents. An edit changes its own row only, so nothing moves under the user;
/// a run's replies sort it again as they come.
class DocumentList : public QWidget {
    Q_OBJECT
public:
    DocumentList(Session& session, const LiveScore& score);

    /// -1 while there is none.
    DocumentIndex current() const { return m_current; }
    /// Also one that the filter hides.
    void setCurrent(DocumentIndex document);
    /// Forgets the current document, and follows the top of the list until the user chooses one.
    void startOver();
    /// Stays with the current document when the order changes.
    void holdCurrent() { m_followTop = false; }
    /// To the next listed document, or the next that has a difference. False at the end.
    bool step(int direction, bool withDifferences = false);

    QString query() const;
    void setQuery(const QString& query);
    /// Replaces the search's term with this key, or removes it if it is this very term.
    void toggleTerm(const QString& key, const QString& value);
    void toggleOnlyDifferences();
    void focusSearch();
    void chooseOrder();

signals:
    void currentChanged();
    void searched(const spanbench::DocumentFilter& search);
    void listed(const std::vector<spanbench::DocumentIndex>& documents);
    void queryChanged();
    /// The user is done here, and wants the keyboard back in the text.
    void left();

private:
    void relist();
    /// Among the first `reach` documents, and then among more.
    void list(const DocumentFilter& filter, DocumentOrder order, int reach);
    void showListed(std::vector<DocumentIndex> documents, bool complete);
    void selectRow(bool scroll);
    void moveTo(DocumentIndex document);

    Session& m_session;
    const LiveScore& m_score;
    DocumentModel* m_model;
    SearchBox* m_search;
    QLabel* m_count;
    QLabel* m_notice;
    HitCounter* m_hits = new HitCounter(m_session);
    QComboBox* m_order;
    QCheckBox* m_onlyDifferences;
    RowList* m_table;
    QTimer m_relistSoon;
    Job m_job{this};
    DocumentIndex m_current = -1;
    bool m_followTop = true;
};

} // namespace spanbench::ui
