#include "core/review/Audit.h"

#include "core/base/Strings.h"
#include "core/base/Translation.h"
#include "core/learning/Key.h"

#include <cmath>

namespace spanbench {

std::optional<Interval> Audit::Result::interval() const
{
    if (checked == 0)
        return std::nullopt;
    constexpr double z = 1.959964;
    const double middle = (right + z * z / 2) / (checked + z * z);
    const double reach = z / (checked + z * z) * std::sqrt(double(right) * (checked - right) / checked + z * z / 4);
    return Interval{std::max(0.0, middle - reach), std::min(1.0, middle + reach)};
}

QString Audit::Result::text() const
{
    if (checked == 0)
        return drawn == 0 ? QString() : tr("No audit has been made.");
    const QString found = tr("Audit: %1 of %2 were right (95% interval: %3%).")
                              .arg(grouped(right), grouped(checked), intervalText(interval()));
    return checked == drawn ? found : found + u' ' + tr("%1 are left to check.").arg(grouped(drawn - checked));
}

void Audit::take(DocumentIndex document, const Decisions& decisions)
{
    if (const auto known = m_lots.extract(document)) {
        for (const quint64 lot : known.mapped())
            m_entries.erase(lot);
    }
    for (const Ruling& ruling : decisions.rulings) {
        if (ruling.by != DecidedBy::Learner && !ruling.settledAs)
            continue;
        // One to one, so no two disputes share a lot.
        const quint64 lot = learning::extended(learning::extended(quint64(document) << 32, ruling.extent.start), 0);
        m_lots[document].push_back(lot);
        m_entries[lot] = {{document, ruling.extent},
                          ruling.settledAs ? std::optional(*ruling.settledAs == ruling.spans) : std::nullopt};
    }
}

std::vector<DocumentRange> Audit::sample() const
{
    std::vector<DocumentRange> places;
    for (auto entry = m_entries.begin(); entry != m_entries.end() && places.size() < sampleSize; ++entry)
        places.push_back(entry->second.place);
    return places;
}

Audit::Result Audit::result() const
{
    Result result;
    for (auto entry = m_entries.begin(); entry != m_entries.end() && result.drawn < sampleSize; ++entry) {
        ++result.drawn;
        result.checked += entry->second.wasRight.has_value();
        result.right += entry->second.wasRight == true;
    }
    return result;
}

} // namespace spanbench
