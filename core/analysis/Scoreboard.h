#pragma once

#include "core/base/Progress.h"
#include "core/model/Change.h"
#include "core/runs/LayerOrigin.h"
#include "core/scoring/Score.h"

#include <memory>

namespace spanbench {

class Database;

/// The score of one layer against another, kept up to date a document at a time. A copy is a cheap snapshot.
class Scoreboard {
public:
    Scoreboard() = default;
    /// Scores every document. Without a prediction (id 0), it still knows which labels each document has.
    /// With a `split`, the documents of other splits count for nothing, not even as left out.
    static Scoreboard compute(Database& db, LayerId reference, LayerId prediction, Progress& progress,
                              const QString& split = {});
    /// Under the merge gap and the least confidence that `prediction` has here, whatever the file says.
    static Scoreboard compute(Database& db, LayerId reference, const Layer& prediction, Progress& progress,
                              const QString& split = {});

    /// Scores one document again, from what the file holds now.
    /// Giving the one change that it has had spares a long document most of the work.
    void refresh(Database& db, DocumentIndex index, const Change* change = nullptr);

    /// The reference and the prediction.
    QList<LayerId> layers() const { return {m_reference.id, m_prediction.id}; }
    const Layer& prediction() const { return m_prediction; }
    const Score& score() const { return m_score; }
    /// Against the reference as it was imported.
    Score scoreAsImported() const;
    /// How many documents of the reference differ from what was imported.
    int editedCount() const { return m_editedCount; }
    bool isEdited(DocumentIndex document) const { return m_importedScopes.value(document).has_value(); }
    bool hasConfidences() const { return m_hasConfidences; }
    DocumentScore document(DocumentIndex document) const;

private:
    /// The document that was scored last, as it was then. Copies of the board share each side until it changes.
    struct Recent {
        DocumentIndex index = -1;
        std::shared_ptr<Annotation> reference;
        std::shared_ptr<Annotation> prediction;
    };

    /// The documents of the split, in order; null for all.
    using Within = std::shared_ptr<const std::vector<DocumentIndex>>;

    static constexpr int pageSize = 8192;

    static Scoreboard computePart(Database& db, LayerId reference, const Layer& prediction, Range documents,
                                  const Within& within, Progress& progress);
    bool isWithin(DocumentIndex document) const;
    /// This board must end at the edge of a page, where the other begins.
    void append(const Scoreboard& later);
    void makeRoom(int documents);
    /// For a document that has been edited.
    DocumentScore asImported(DocumentIndex document) const;
    void noteImported(DocumentIndex document, const DocumentScore& imported, const DocumentScore& current);
    void forgetImported(DocumentIndex document, const DocumentScore& current);
    DocumentScore scoreOf(const Annotation& reference, const Annotation& prediction);
    bool canRescoreAround(const Change& change) const;
    void rescoreAround(Database& db, const Change& change);
    /// Brings `score` up to a change that one of the two sides has just had.
    void updateScore(DocumentScore& score, const SpanList& reference, const SpanList& prediction, const Change& change);
    void put(DocumentIndex document, const Annotation& reference, Annotation prediction,
             const std::optional<Annotation>& imported);

    Layer m_reference;
    Layer m_prediction;
    Within m_within;
    Ontology m_ontology;
    SameModelCounter m_sameModel;
    Score m_score;
    Score m_withoutEdits; // what to add to it for the score as imported
    bool m_hasConfidences = false;
    // Most documents of a large dataset have no spans, and take one byte.
    QList<Scope> m_scopes;
    Recent m_recent;
    // In pages, so that an edit copies little while a snapshot is in use.
    QList<QHash<DocumentIndex, DocumentScore>> m_details;
    // Of the edited documents. A review edits all of them, though none was scored as imported.
    int m_editedCount = 0;
    QList<std::optional<Scope>> m_importedScopes;
    QHash<DocumentIndex, DocumentScore> m_asImported;
};

} // namespace spanbench
