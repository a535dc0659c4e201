#pragma once

#include "core/analysis/Analysis.h"
#include "core/model/Position.h"
#include "core/review/Queue.h"
#include "core/runs/method/RunSettings.h"

namespace spanbench::ui {

/// How a workspace or a command sends the user to another workspace. The shell provides it.
class Navigator {
public:
    virtual ~Navigator() = default;

    /// In Compare, beside the present reference, from the top of the list.
    virtual void comparePrediction(LayerId layer, const QString& query = {}) = 0;
    virtual void compareWithReference(LayerId layer) = 0;
    virtual void comparePlace(const AnalysisRequest& layers, const Place& place) = 0;
    /// The reference and the prediction that Compare is set to.
    virtual std::pair<LayerId, LayerId> comparedLayers() = 0;

    virtual void annotateAs(LayerId layer) = 0;
    /// In Annotate, on a person's layer, with the spans of this model's layer as suggestions.
    virtual void review(LayerId run) = 0;
    /// Selects the span there if `label` names one, and else the text.
    virtual void annotatePlace(LayerId layer, DocumentRange place, LabelId label) = 0;

    /// From Annotate: the table of spans, set to give `label` to the other places of `text`.
    virtual void labelEverywhere(const QString& text, LabelId label) = 0;
    /// Back to the workspace that the user came from.
    virtual void leaveSpans() = 0;

    virtual void adjudicate(RoundId round) = 0;
    virtual void showQueue(const QueueFilter& filter) = 0;
    /// The one that Adjudicate is set to. Its id is 0 while the dataset has none.
    virtual Round roundInView() const = 0;

    virtual void showAnalysis() = 0;
    /// The split that Compare's search asks for; empty if none.
    virtual QString comparedSplit() = 0;
    virtual void analyseTwoRuns(const AnalysisRequest& request) = 0;
    /// In Runs, beside the prompt.
    virtual void showErrorsOf(LayerId layer) = 0;
    /// The run dialog, starting from these settings.
    virtual void setUpRun(const RunSettings& settings) = 0;
};

} // namespace spanbench::ui
