#pragma once

#include "core/base/Strings.h"

#include <functional>
#include <vector>

namespace spanbench::test {

double milliseconds(const std::function<void()>& work);
double percentile(std::vector<double> values, int percent);
/// A line of the benchmark's output.
void reportFigure(const QString& name, double value, const char* unit = "ms");

/// Documents of 240 characters, three in ten with a span of one of 139 labels. Another `variant` has a tenth of the
/// documents otherwise.
void writeBigFile(const QString& path, int documents, int variant);

} // namespace spanbench::test
