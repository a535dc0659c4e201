#pragma once

#include <functional>
#include <vector>

namespace spanbench::learned {

using Point = std::vector<double>;
/// Gives the value at the point, and fills in the gradient there.
using Objective = std::function<double(const Point& point, Point& gradient)>;

/// By L-BFGS from the origin, for a smooth convex function.
Point minimise(const Objective& objective, size_t dimensions, int mostSteps);

} // namespace spanbench::learned
