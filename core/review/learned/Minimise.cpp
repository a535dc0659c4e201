#include "core/review/learned/Minimise.h"

#include <cmath>
#include <deque>
#include <numeric>

namespace spanbench::learned {
namespace {

double innerProduct(const Point& a, const Point& b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

Point plusTimes(Point a, double factor, const Point& b)
{
    for (size_t i = 0; i < a.size(); ++i)
        a[i] += factor * b[i];
    return a;
}

/// One step, and how the gradient changed over it.
struct Stride {
    Point step;
    Point change;
    double curvature = 0;
};

/// The gradient, times the inverse of the curvature that the strides have shown.
Point ascent(Point direction, const std::deque<Stride>& strides)
{
    std::vector<double> shares(strides.size());
    for (size_t i = strides.size(); i-- > 0;) {
        shares[i] = innerProduct(strides[i].step, direction) / strides[i].curvature;
        direction = plusTimes(std::move(direction), -shares[i], strides[i].change);
    }
    const double scale = strides.empty()
                             ? 1 / (1 + std::sqrt(innerProduct(direction, direction)))
                             : strides.back().curvature / innerProduct(strides.back().change, strides.back().change);
    for (double& each : direction)
        each *= scale;
    for (size_t i = 0; i < strides.size(); ++i) {
        const double share = shares[i] - innerProduct(strides[i].change, direction) / strides[i].curvature;
        direction = plusTimes(std::move(direction), share, strides[i].step);
    }
    return direction;
}

} // namespace

Point minimise(const Objective& objective, size_t dimensions, int mostSteps)
{
    constexpr size_t mostStrides = 6;
    constexpr double negligible = 1e-6;
    Point point(dimensions);
    Point gradient(dimensions);
    double value = objective(point, gradient);
    std::deque<Stride> strides;
    for (int step = 0; step < mostSteps; ++step) {
        const Point up = ascent(gradient, strides);
        const double slope = innerProduct(up, gradient);
        if (slope < negligible)
            break;
        Point next;
        Point nextGradient(dimensions);
        const double before = value;
        for (int halvings = 0; halvings < 30; ++halvings) {
            const double length = std::ldexp(1.0, -halvings);
            next = plusTimes(point, -length, up);
            value = objective(next, nextGradient);
            if (value <= before - 1e-4 * length * slope)
                break;
        }
        Stride stride{plusTimes(next, -1, point), plusTimes(nextGradient, -1, gradient)};
        stride.curvature = innerProduct(stride.step, stride.change);
        if (stride.curvature > 0)
            strides.push_back(std::move(stride));
        if (strides.size() > mostStrides)
            strides.pop_front();
        point = std::move(next);
        gradient = std::move(nextGradient);
    }
    return point;
}

} // namespace spanbench::learned
