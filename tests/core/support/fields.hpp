// Every kind of noise as one float of a position and a seed, with the bounds that it must keep.
#pragma once

#include "noises.hpp"
#include "support.hpp"

struct Field {
    std::string name;
    int dimensions;
    double low;
    double high;
    double steepest; ///< no slope is larger, in any direction
    std::function<float(const Site&, uint seed)> at;
};

/// Value, Perlin, simplex and cellular noise in each dimension.
const std::vector<Field>& baseFields();

/// Those, and each fold of the smooth ones' fractals.
const std::vector<Field>& baseAndFractalFields();

/// Those, the other cellular outputs, zooms, warps and curl.
const std::vector<Field>& allFields();

/// No slope of the noise is larger.
double steepest(const SmoothNoise& noise);

/// The length of a vector in a metric.
double lengthIn(twn::Metric metric, glm::dvec4 way);

/// The diagonal of a cell in a metric.
double diagonal(twn::Metric metric, int dimensions);

inline constexpr twn::Metric allMetrics[] = {twn::euclidean, twn::manhattan, twn::chebyshev};
