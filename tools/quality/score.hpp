// A measurement beside what a truly random source gives.
#pragma once

#include <cmath>
#include <numbers>

namespace quality {

/// How many samples a measurement takes.
enum class Effort { quick, full };

/// About how often a truly random source fails one score.
inline constexpr double falseAlarmRate = 1e-5;

struct Score {
    double value = 0;
    double ideal = 0;
    bool passes = true;
};

/// What the largest of `trials` exponential variates of mean 1 stays under.
inline double exponentialLimit(double trials) { return std::log(trials / falseAlarmRate); }

/// The same for the size of standard normal variates, by Chernoff's bound.
inline double normalLimit(double trials) { return std::sqrt(2 * exponentialLimit(trials)); }

/// Scores the largest in size of many estimates that should each be 0.
inline Score worstOf(double worst, double deviation, double trials) {
    const double logTrials = std::log(trials);
    const double typical = std::sqrt(2 * logTrials - std::log(std::numbers::pi * logTrials));
    return {worst, typical * deviation, worst < normalLimit(trials) * deviation};
}

/// Scores an estimate that may be neither too high nor too low.
inline Score around(double value, double expected, double deviation) {
    return {value, expected, std::abs(value - expected) < normalLimit(2) * deviation};
}

} // namespace quality
