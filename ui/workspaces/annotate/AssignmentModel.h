#pragma once

#include "core/model/Round.h"

#include <QAbstractListModel>

class QObject;

namespace spanbench::ui {

class Session;

/// One annotator's documents, or some of them.
class AssignmentModel : public QAbstractListModel {
    Q_OBJECT
public:
    AssignmentModel(Session& session, QObject* parent);

    /// `listed` may have any order. The others have that of the documents.
    void reset(std::vector<Assignment> all, std::vector<DocumentIndex> listed, std::vector<DocumentIndex> discussed);
    void setState(DocumentIndex document, State state);

    /// Without those that are excluded.
    int total() const { return m_counts.total(); }
    int count(State state) const { return m_counts[state]; }
    /// -1 if it is not listed.
    int rowOf(DocumentIndex document) const;
    const Assignment& at(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    /// Where a document stands in `m_all` and in `m_listed`, or -1.
    struct Places {
        int inAll = -1;
        int row = -1;
    };

    Places placesOf(DocumentIndex document) const;

    Session& m_session;
    std::vector<Assignment> m_all;
    std::vector<DocumentIndex> m_listed;
    std::vector<DocumentIndex> m_discussed;
    std::vector<Places> m_places; // by document
    StateCounts m_counts;
};

} // namespace spanbench::ui
