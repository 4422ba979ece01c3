// Inputs, statistics and comparisons that the tests share.
#pragma once

#include <twinoise/position.hpp>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <bit>
#include <cstring>
#include <functional>
#include <iosfwd>
#include <limits>
#include <string>
#include <vector>

using twn::uint;
using Site = twn::TiledPosition<4>;

inline constexpr float infinity = std::numeric_limits<float>::infinity();
inline constexpr double endless = std::numeric_limits<double>::infinity();
inline constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();
inline constexpr float largestFloat = std::numeric_limits<float>::max();
inline constexpr int largestInt = std::numeric_limits<int>::max();
inline constexpr int smallestInt = std::numeric_limits<int>::min();

inline constexpr float awkwardFloats[] = {
    0.0f,  -0.0f,  1e-42f, -1e-42f, -1e-30f,  0.5f,      -1.0f,      2e6f,       -3e6f,
    1e12f, -1e12f, 3e38f,  -3e38f,  infinity, -infinity, notANumber, -notANumber};

inline uint bitsOf(float x) { return std::bit_cast<uint>(x); }

/// For floats, vectors and the library's results, none of which has padding.
template <class T>
bool sameBits(const T& a, const T& b) {
    return std::memcmp(&a, &b, sizeof a) == 0; // NOLINT(bugprone-suspicious-memory-comparison)
}

/// SplitMix64: the same inputs on every platform, from none of the code under test.
class Random {
public:
    uint word();
    double between(double low, double high);
    float floatBetween(double low, double high) { return static_cast<float>(between(low, high)); }

    /// Within +-reach on the first axes and 0 on the rest. Coordinates are multiples of 2^-20,
    /// which a cell and a float offset hold exactly.
    glm::dvec4 point(int dimensions, double reach);

    /// A step of about this length, in multiples of 2^-20.
    glm::dvec4 step(int dimensions, double length);

private:
    std::uint64_t state = 0;
};

/// p as its floor and the rest.
Site siteAt(glm::dvec4 p, glm::ivec4 period = glm::ivec4(0));

/// p as the noise sees a float vector.
inline Site floatSite(glm::vec4 p) { return {glm::ivec4(0), p, glm::ivec4(0)}; }

/// cell + offset.
inline glm::dvec4 pointOf(const Site& p) { return glm::dvec4(p.cell) + glm::dvec4(p.offset); }

/// The largest of many measurements, and where it was taken. A NaN counts as infinity.
struct Worst {
    double value = -std::numeric_limits<double>::infinity();
    glm::dvec4 where{0};

    void take(double measured, glm::dvec4 at);
    void take(double measured, double at) { take(measured, {at, 0, 0, 0}); }
    bool operator<=(double limit) const { return value <= limit; }
    bool operator>=(double limit) const { return value >= limit; }
};
std::ostream& operator<<(std::ostream& out, const Worst& worst);

/// The largest value that climbing finds from the best of many random points.
Worst climb(int dimensions, int samples, const std::function<double(glm::dvec4)>& height);

/// Calls visit for each cell within `reach` of the origin on the first axes.
void forEachShift(int dimensions, int reach, const std::function<void(glm::dvec4)>& visit);

/// The results of `count` calls.
std::vector<double> gather(int count, const std::function<double()>& next);

double deviation(const std::vector<double>& values);

/// The size of the correlation, in standard errors of unrelated samples. Under 5 is chance.
double relatedness(const std::vector<double>& a, const std::vector<double>& b);

/// The rows of a file in known-answers/, without its heading. Fields are decimal or 0x hexadecimal.
std::vector<std::vector<double>> knownAnswers(const std::string& name);
