#pragma once

#include "core/model/Dataset.h"

#include <QAbstractListModel>
#include <QCache>

namespace spanbench::ui {

class LiveScore;
class Session;

/// Documents in a given order. It holds only their indexes, and reads what is on show.
class DocumentModel : public QAbstractListModel {
    Q_OBJECT
public:
    DocumentModel(Session& session, const LiveScore& score, QObject* parent);

    void setDocuments(std::vector<DocumentIndex> documents);
    DocumentIndex documentAt(int row) const { return m_documents[row]; }
    /// -1 if it is not listed.
    int rowOf(DocumentIndex document) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Head {
        QString title;
        QString snippet;
    };

    Head headOf(DocumentIndex document) const;
    QString statusOf(DocumentIndex document) const;

    Session& m_session;
    const LiveScore& m_score;
    DatasetId m_dataset = 0;
    std::vector<DocumentIndex> m_documents;
    mutable QCache<DocumentIndex, Head> m_heads{500};
};

} // namespace spanbench::ui
