#pragma once

#include "core/model/Layer.h"
#include "core/store/Database.h"

/// A removed document keeps its rows, so that undo can bring it back. Whatever lists documents leaves it out.
namespace spanbench::store {

/// Tells the removed documents of a dataset to a walk in the order of their indexes.
class RemovedDocuments {
public:
    static RemovedDocuments ofDataset(Database& db, DatasetId dataset, DocumentIndex first = 0);
    static RemovedDocuments ofLayer(Database& db, LayerId layer, DocumentIndex first = 0);

    /// `document` must not fall from call to call.
    bool contains(DocumentIndex document)
    {
        while (m_next < document)
            step();
        return m_next == document;
    }

private:
    explicit RemovedDocuments(Query rows);
    void step();

    Query m_rows;
    DocumentIndex m_next = -1;
};

bool isRemoved(Database& db, DatasetId dataset, DocumentIndex document);
bool isInRound(Database& db, DatasetId dataset, DocumentIndex document);
/// A document that is in a round stays, since annotators may be at work on it. False if nothing changed.
bool setRemoved(Database& db, DatasetId dataset, DocumentIndex document, bool removed);

} // namespace spanbench::store
