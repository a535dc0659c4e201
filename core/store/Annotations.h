#pragma once

#include "core/model/Layer.h"
#include "core/store/Database.h"
#include "core/store/SpanCodec.h"

#include <array>

namespace spanbench::store {

/// `Stored` is the current one with its labels as they were given, retired or not.
enum class Version { Current, Original, Stored };

/// Untouched, where the layer has nothing on the document.
Annotation annotation(Database& db, LayerId layer, DocumentIndex document, Version version = Version::Current);
RetiredLabels retiredLabels(Database& db, LayerId layer);
/// What the layer held before edits, if that differs from what it holds now.
std::optional<Annotation> original(Database& db, LayerId layer, DocumentIndex document);
bool isEdited(Database& db, LayerId layer, DocumentIndex document);
/// Writes the next revision. Users' changes go through Edits.h, so that they can be undone.
void putAnnotation(Database& db, LayerId layer, DocumentIndex document, const Annotation& annotation);

std::vector<DocumentIndex> documentsInState(Database& db, LayerId layer, State state);

struct StateCounts {
    std::array<int, 5> byState{};

    int operator[](State state) const { return byState.at(size_t(state)); }
    int total() const;
};

StateCounts countStates(Database& db, LayerId layer);

/// Walks a layer in the order of its documents, in step with other layers.
class LayerCursor {
public:
    LayerCursor(Database& db, LayerId layer, Version version = Version::Current, DocumentIndex first = 0);
    /// `document` must rise from call to call.
    std::optional<Annotation> take(DocumentIndex document);

private:
    void step();

    RetiredLabels m_retired;
    Query m_rows;
    DocumentIndex m_document = 0;
};

} // namespace spanbench::store
