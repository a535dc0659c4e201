#pragma once

#include "core/model/Change.h"
#include "core/model/Round.h"

#include <QMap>
#include <QSet>

namespace spanbench {

/// What a write changed. Every use case that writes returns one, and views update from it.
struct [[nodiscard]] Changes {
    /// The documents in which a layer's spans or state changed.
    QMap<LayerId, std::vector<DocumentIndex>> documents;
    /// For those of them that an edit changed, exactly how. A view that holds the document need not read it again.
    std::vector<Change> spans;
    /// Layers that changed in too many documents to list.
    QSet<LayerId> rewrittenLayers;
    /// The documents whose rulings or comments changed.
    QMap<RoundId, std::vector<DocumentIndex>> reviews;

    /// Added, or given more documents.
    QSet<DatasetId> datasets;
    QSet<DatasetId> ontologies;
    QSet<DatasetId> splits;
    /// Added, removed, or given other settings.
    QSet<LayerId> layers;
    QSet<RoundId> rounds;
    /// Their settings, or how they last ended.
    QSet<LayerId> runs;
    /// Gold layers whose doubts were dismissed or brought back.
    QSet<LayerId> doubts;
    bool experiments = false;
    bool prompts = false;
    bool serverLink = false;

    /// For the user, such as "Saved: label “Osk” as PER". Most changes need none.
    QString description;

    /// Past a few hundred documents, the layer counts as rewritten instead.
    void addDocuments(LayerId layer, const std::vector<DocumentIndex>& changed);
    bool touches(LayerId layer) const { return rewrittenLayers.contains(layer) || documents.contains(layer); }
    bool touches(LayerId layer, DocumentIndex document) const;
    /// Null if the document had no listed change in that layer, or more than one.
    const Change* onlyChangeIn(LayerId layer, DocumentIndex document) const;
    bool touchesAnySpans() const { return !rewrittenLayers.isEmpty() || !documents.isEmpty(); }
};

/// The outcome of a write that also gives a value, such as the id of what it made.
template <class Value>
struct [[nodiscard]] Written {
    Value value;
    Changes changes;
};

} // namespace spanbench
