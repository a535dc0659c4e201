#pragma once

#include "core/scoring/Statistics.h"
#include "ui/foundation/Job.h"

#include <QObject>
#include <QTimer>

namespace spanbench::ui {

/// The intervals of a score that keeps changing, computed off the GUI thread.
class LiveIntervals : public QObject {
    Q_OBJECT

public:
    explicit LiveIntervals(QObject* parent);

    /// Those of `tallies` if they are known. Otherwise changed() follows, and meanwhile they are the last ones,
    /// unless these no longer hold the F1.
    Intervals of(const TallyCounts& tallies);

signals:
    void changed();

private:
    TallyCounts m_wanted;
    Intervals m_known;
    QTimer m_soon;
    Job m_job{this};
};

} // namespace spanbench::ui
