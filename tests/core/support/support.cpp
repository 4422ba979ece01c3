#include "support.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iomanip>
#include <numeric>
#include <sstream>
#include <stdexcept>

namespace {

glm::dvec4 snapped(glm::dvec4 p) { return glm::round(p * 0x1p20) * 0x1p-20; }

double covariance(const std::vector<double>& a, const std::vector<double>& b) {
    const auto count = static_cast<double>(a.size());
    const double meanOfA = std::accumulate(a.begin(), a.end(), 0.0) / count;
    const double meanOfB = std::accumulate(b.begin(), b.end(), 0.0) / count;
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0) / count - meanOfA * meanOfB;
}

} // namespace

uint Random::word() {
    std::uint64_t z = state += 0x9e3779b97f4a7c15U;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
    return static_cast<uint>(z >> 32);
}

double Random::between(double low, double high) { return low + (high - low) * 0x1p-32 * word(); }

glm::dvec4 Random::point(int dimensions, double reach) {
    glm::dvec4 p{0};
    for (int i = 0; i < dimensions; ++i) {
        p[i] = between(-reach, reach);
    }
    return snapped(p);
}

glm::dvec4 Random::step(int dimensions, double length) {
    return snapped(glm::normalize(point(dimensions, 1000)) * length);
}

Site siteAt(glm::dvec4 p, glm::ivec4 period) {
    const glm::dvec4 whole = glm::floor(p);
    return {glm::ivec4(whole), glm::vec4(p - whole), period};
}

void Worst::take(double measured, glm::dvec4 at) {
    double size = measured;
    if (std::isnan(measured)) {
        size = endless;
    }
    if (size > value) {
        *this = {size, at};
    }
}

std::ostream& operator<<(std::ostream& out, const Worst& worst) {
    const glm::dvec4 p = worst.where;
    return out << std::setprecision(7) << worst.value << std::setprecision(17) << " at (" << p.x
               << ", " << p.y << ", " << p.z << ", " << p.w << ")";
}

Worst climb(int dimensions, int samples, const std::function<double(glm::dvec4)>& height) {
    constexpr int starts = 16;
    Random random;
    Worst summit;
    for (int start = 0; start < starts; ++start) {
        Worst best;
        for (int i = 0; i < samples / starts; ++i) {
            const glm::dvec4 p = random.point(dimensions, 100000);
            best.take(height(p), p);
        }
        for (int i = 0; i < 200; ++i) {
            const glm::dvec4 p = best.where + random.point(dimensions, 0.2 * std::pow(0.97, i));
            best.take(height(p), p);
        }
        summit.take(best.value, best.where);
    }
    return summit;
}

void forEachShift(int dimensions, int reach, const std::function<void(glm::dvec4)>& visit) {
    const int side = 2 * reach + 1;
    const auto count = static_cast<int>(std::lround(std::pow(side, dimensions)));
    for (int index = 0; index < count; ++index) {
        glm::dvec4 shift{0};
        for (int i = 0, rest = index; i < dimensions; ++i, rest /= side) {
            shift[i] = rest % side - reach;
        }
        visit(shift);
    }
}

std::vector<double> gather(int count, const std::function<double()>& next) {
    std::vector<double> values(static_cast<std::size_t>(count));
    std::generate(values.begin(), values.end(), next);
    return values;
}

double deviation(const std::vector<double>& values) {
    return std::sqrt(covariance(values, values));
}

double relatedness(const std::vector<double>& a, const std::vector<double>& b) {
    return std::abs(covariance(a, b)) / (deviation(a) * deviation(b)) *
           std::sqrt(static_cast<double>(a.size()));
}

std::vector<std::vector<double>> knownAnswers(const std::string& name) {
    const std::string path = "tests/core/known-answers/" + name;
    std::ifstream file(path);
    std::string line;
    if (!std::getline(file, line)) {
        throw std::runtime_error("cannot read " + path + ": run the tests in the checkout");
    }
    std::vector<std::vector<double>> rows;
    while (std::getline(file, line)) {
        std::vector<double>& row = rows.emplace_back();
        std::istringstream fields(line);
        for (std::string field; std::getline(fields, field, ',');) {
            row.push_back(std::stod(field));
        }
    }
    return rows;
}
