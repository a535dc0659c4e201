#pragma once

#include "core/base/Progress.h"
#include "core/model/SpanOrigin.h"
#include "core/model/Suggestion.h"
#include "core/project/Project.h"

#include <memory>

namespace spanbench {

/// What a span that is accepted from this source records.
SpanOrigin originOfSource(const Project& project, const SuggestionSource& source);

/// Suggests spans to whoever annotates one layer, and learns from that layer alone. It writes nothing. For one thread
/// at a time, which may be another each time.
class SuggestionEngine {
public:
    /// It does no work yet.
    SuggestionEngine(LayerId layer, SuggestionSource source);
    ~SuggestionEngine();

    /// For every change to the project since the engine was made. After one that touches many documents, such as a
    /// merge of labels or an import, study() has more to do.
    void follow(const Project& project, const Changes& changes);
    /// Learns from the start of an unfinished document, up to the last sentence that ends by `end`, as if `spans` were
    /// final there. It replaces what an earlier call said of that document.
    void pass(const Project& project, DocumentIndex document, int end, const SpanList& spans);
    /// Learns a little more of what the layer held already, for about 50 ms. False when it has had enough.
    bool study(const Project& project, Progress& progress);

    /// For the sentences that overlap `within`, in order, whatever the layer holds there. Each span has its origin, and
    /// its probability if that is known.
    std::vector<Suggestion> suggest(const Project& project, DocumentIndex document, Range within);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace spanbench
