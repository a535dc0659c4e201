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

    /// In the order of documents, both.
    void reset(std::vector<Assignment> all, std::vector<DocumentIndex> listed, std::vector<DocumentIndex> discussed);
    void setState(DocumentIndex document, State state);

    /// Without those that are excluded.
    int total() const { return m_total; }
    int finished() const { return m_finished; }
    /// -1 if it is not listed.
    int rowOf(DocumentIndex document) const;
    const Assignment& at(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    Session& m_session;
    std::vector<Assignment> m_all;
    std::vector<DocumentIndex> m_listed;
    std::vector<DocumentIndex> m_discussed;
    int m_total = 0;
    int m_finished = 0;
};

} // namespace spanbench::ui
