#pragma once

#include "core/model/Layer.h"
#include "core/store/Database.h"
#include "core/store/RemovedDocuments.h"
#include "core/store/SpanCodec.h"

#include <array>

namespace spanbench::store {

/// Untouched, where the layer has nothing on the document.
Annotation annotation(Database& db, LayerId layer, DocumentIndex document,
                      LayerVersion version = LayerVersion::Current);
RetiredLabels retiredLabels(Database& db, LayerId layer);
/// What the layer held before edits, if that differs from what it holds now.
std::optional<Annotation> original(Database& db, LayerId layer, DocumentIndex document);
bool isEdited(Database& db, LayerId layer, DocumentIndex document);
void forgetOriginalIfEqual(Database& db, LayerId layer, DocumentIndex document);
/// Writes the next revision. Users' changes go through Edits.h, so that they can be undone.
void putAnnotation(Database& db, LayerId layer, DocumentIndex document, const Annotation& annotation);

std::vector<DocumentIndex> documentsInState(Database& db, LayerId layer, State state);

StateCounts countStates(Database& db, LayerId layer);
/// Whether no document of it is annotated, even as a draft.
bool isEmptyLayer(Database& db, LayerId layer);

/// Walks a layer in the order of its documents, in step with other layers. It has nothing on a removed document.
class LayerCursor {
public:
    LayerCursor(Database& db, LayerId layer, LayerVersion version = LayerVersion::Current, DocumentIndex first = 0);
    /// `document` must rise from call to call.
    std::optional<Annotation> take(DocumentIndex document);

private:
    void step();

    RetiredLabels m_retired;
    RemovedDocuments m_removed;
    Query m_rows;
    DocumentIndex m_document = 0;
};

/// The unknown keys of the first annotated record that the layer was imported with, as JSON members.
std::string keysOfFirstRecord(Database& db, const Layer& layer);

/// Nothing if the layer does not list the document.
std::optional<State> listedState(Database& db, LayerId layer, DocumentIndex document);

} // namespace spanbench::store
