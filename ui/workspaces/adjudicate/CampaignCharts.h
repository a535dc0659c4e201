#pragma once

#include "core/report/Chart.h"
#include "core/review/Campaign.h"

namespace spanbench::ui {

// Each has a category for each round.

Chart progressChart(const Campaign& campaign);
/// These set one person beside the team.
Chart paceChart(const Campaign& campaign, const QString& person);
Chart agreementChart(const Campaign& campaign, const QString& person);

} // namespace spanbench::ui
