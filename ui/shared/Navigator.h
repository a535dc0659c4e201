#pragma once

#include "core/analysis/Analysis.h"
#include "core/review/Queue.h"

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

    virtual void adjudicate(RoundId round) = 0;
    virtual void showQueue(const QueueFilter& filter) = 0;
    /// The one that Adjudicate is set to. Its id is 0 while the dataset has none.
    virtual Round roundInView() const = 0;

    virtual void showAnalysis() = 0;
};

} // namespace spanbench::ui
