#include "ui/widgets/LiveIntervals.h"

#include "ui/foundation/Dispatch.h"

namespace spanbench::ui {

LiveIntervals::LiveIntervals(QObject* parent) : QObject(parent)
{
    m_soon.setSingleShot(true);
    m_soon.setInterval(250);
    on(&m_soon, &QTimer::timeout, this, [this] {
        m_job.start([tallies = m_wanted](Progress&) { return f1Intervals(tallies); },
                    [this](const Intervals& found) {
                        m_known = found;
                        emit changed();
                    });
    });
}

Intervals LiveIntervals::of(const TallyCounts& tallies)
{
    if (tallies == m_wanted)
        return m_known;
    m_wanted = tallies;
    m_job.abandon();
    m_soon.start();
    Tally total;
    for (const auto& [tally, count] : tallies)
        total.add(tally, count);
    if (const auto f1 = total.exact().f1();
        !f1 || !m_known.exact || *f1 < m_known.exact->low || *f1 > m_known.exact->high)
        m_known = {};
    return m_known;
}

} // namespace spanbench::ui
