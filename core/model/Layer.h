#pragma once

#include "core/model/Dataset.h"

#include <array>

namespace spanbench {

using LayerId = int;

// The numbers of these three are stored in project files.
enum class Role { Gold = 0, Annotator = 1, Model = 2, Judge = 3 };
/// `Unreviewed`: a model's spans were taken in bulk, and nobody has finished the document since.
enum class State { Untouched = 0, Draft = 1, Finished = 2, Partial = 3, Failed = 4, Unreviewed = 5 };
/// How well a model copied the text.
enum class Fidelity { Unknown = 0, Verbatim = 1, Repaired = 2 };

/// `Original` is a layer as it was before any edit. `Stored` is the current one with its labels as they were given,
/// retired or not.
enum class LayerVersion { Current, Original, Stored };

/// In what capacity someone edits a layer.
enum class EditedBy { Corrector, ItsAnnotator };

/// One source's spans over a dataset.
struct Layer {
    LayerId id = 0;
    DatasetId dataset = 0;
    QString name;
    Role role = Role::Gold;
    QString source; // the file that it was imported from
    /// Applied when the layer is shown as a prediction, scored or exported; the stored spans stay apart.
    int mergeGap = 0;
    QString fingerprint; // of the source's bytes, where known

    bool inRound = false;
    /// Applied like the merge gap: spans with a lower confidence, in per cent, do not count.
    int minConfidence = 0;
    LayerId parent = 0; // the run of which this is a stage

    /// Why it cannot be edited; empty if it can. A model's layer is a record of what the model said, and one in a
    /// round is its annotator's alone.
    QString editLock(EditedBy editor) const;
};

/// What one layer holds for one document.
struct Annotation {
    State state = State::Untouched;
    SpanList spans;
    Fidelity fidelity = Fidelity::Unknown;
    int droppedCount = 0;
    QByteArray remarks; // see Remarks; JSON members without their braces
};

/// How many of a layer's documents are in each state.
struct StateCounts {
    std::array<int, 6> byState{};

    int operator[](State state) const { return byState.at(size_t(state)); }
    int total() const;
};

/// A model's reply was cut short, or was of no use.
constexpr bool isBroken(State state)
{
    return state == State::Partial || state == State::Failed;
}

/// What a change to its spans makes of a document.
constexpr State stateAfterEdit(State state)
{
    return state == State::Finished || state == State::Unreviewed ? state : State::Draft;
}

/// The spans that count when an annotation is the prediction.
inline SpanList predictedSpans(Annotation annotation, int mergeGap, int minConfidence = 0)
{
    if (minConfidence > 0)
        std::erase_if(annotation.spans,
                      [&](const Span& span) { return span.confidence.value_or(1) < minConfidence / 100.0; });
    return annotation.state == State::Failed ? SpanList() : mergeNearby(std::move(annotation.spans), mergeGap);
}

inline SpanList predictedSpans(Annotation annotation, const Layer& layer)
{
    return predictedSpans(std::move(annotation), layer.mergeGap, layer.minConfidence);
}

/// A word or two for the user, such as "draft".
QString stateTitle(State state);
/// The names used in files and commands.
QString roleName(Role role);
std::optional<Role> roleNamed(const QString& name);
/// A record's `status`; empty where it needs none.
std::string_view statusName(const Annotation& annotation);
/// False if `name` is no status of ours.
bool applyStatus(Annotation& annotation, std::string_view name);

} // namespace spanbench
