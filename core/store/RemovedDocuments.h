#pragma once

#include "core/model/Layer.h"
#include "core/store/Database.h"

/// A removed document keeps its rows, so that undo can bring it back. Whatever lists documents leaves it out.
/// An excluded one is a removed one to everything but the window's lists.
namespace spanbench::store {

enum class WithExcluded { No, Yes };

/// Tells the removed documents of a dataset to a walk in the order of their indexes.
class RemovedDocuments {
public:
    static RemovedDocuments ofDataset(Database& db, DatasetId dataset, DocumentIndex first = 0);
    static RemovedDocuments ofLayer(Database& db, LayerId layer, DocumentIndex first = 0);

    /// `document` must not fall from call to call.
    Absence absenceOf(DocumentIndex document)
    {
        while (m_next < document)
            step();
        return m_next == document ? m_absence : Absence::None;
    }
    bool contains(DocumentIndex document) { return absenceOf(document) != Absence::None; }
    bool hides(DocumentIndex document, WithExcluded excluded)
    {
        return contains(document) && (excluded == WithExcluded::No || m_absence != Absence::Excluded);
    }

private:
    explicit RemovedDocuments(Query rows);
    void step();

    Query m_rows;
    DocumentIndex m_next = -1;
    Absence m_absence = Absence::None;
};

Absence absenceOf(Database& db, DatasetId dataset, DocumentIndex document);
bool isInRound(Database& db, DatasetId dataset, DocumentIndex document);
/// A document that is in a round stays, since annotators may be at work on it. False if nothing changed.
bool setAbsence(Database& db, DatasetId dataset, DocumentIndex document, Absence absence);

} // namespace spanbench::store
