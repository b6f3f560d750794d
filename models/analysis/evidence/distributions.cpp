#include "models/analysis/evidence/distributions.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>

namespace benchlens {
namespace {

using Policy = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
using Student = boost::math::students_t_distribution<double, Policy>;

constexpr std::size_t wholeFreedoms = 30;
constexpr std::array coarseFreedoms{35., 40., 50., 60., 80., 120., 250., 1000., 100000.};
constexpr std::size_t freedomCount = wholeFreedoms + coarseFreedoms.size();

std::size_t freedomIndex(double freedom) {
    if (freedom >= coarseFreedoms.front()) {
        const auto passed = std::upper_bound(coarseFreedoms.begin(), coarseFreedoms.end(), freedom);
        return wholeFreedoms - 1 + static_cast<std::size_t>(passed - coarseFreedoms.begin());
    }
    // Welch's formula can land a hair under a whole number.
    return freedom > 1 ? std::min(static_cast<std::size_t>(freedom + 1e-9), wholeFreedoms) - 1 : 0;
}

double freedomAt(std::size_t index) {
    return index < wholeFreedoms ? static_cast<double>(index + 1) : coarseFreedoms[index - wholeFreedoms];
}

/// In terms of w = sqrt(freedom * log(1 + t^2 / freedom)), log p is -w^2 / 2 plus a nearly straight remainder,
/// which is what is tabulated.
struct TailTable {
    static constexpr std::size_t stepsPerUnit = 32;
    /// Beyond this, p is too small for a float.
    static constexpr std::size_t lastW = 15;

    std::once_flag filled;
    std::array<double, stepsPerUnit * lastW + 2> remainder{};

    void fill(double freedom) {
        for (std::size_t step = 0; step < remainder.size(); ++step) {
            const double w = static_cast<double>(step) / stepsPerUnit;
            const double t = std::sqrt(freedom * std::expm1(w * w / freedom));
            remainder[step] = std::log(2 * cdf(complement(Student(freedom), t))) + w * w / 2;
        }
    }
};

double normalCritical(double tail) {
    return quantile(complement(boost::math::normal_distribution<double, Policy>(), tail));
}

double exactRankDistance(std::size_t rank, std::size_t count) {
    const boost::math::binomial_distribution<double, Policy> below(static_cast<double>(count), 0.5);
    return normalCritical(cdf(below, static_cast<double>(rank - 1)));
}

} // namespace

double studentP(double t, double freedom) {
    static std::array<TailTable, freedomCount> tables;
    const std::size_t index = freedomIndex(freedom);
    const double rounded = freedomAt(index);
    const double w = std::sqrt(rounded * std::log1p(t * t / rounded));
    if (!(w < TailTable::lastW))
        return 0;
    TailTable& table = tables[index];
    std::call_once(table.filled, [&] { table.fill(rounded); });
    const double position = w * TailTable::stepsPerUnit;
    const auto step = static_cast<std::size_t>(position);
    const double part = position - static_cast<double>(step);
    return std::exp(table.remainder[step] * (1 - part) + table.remainder[step + 1] * part - w * w / 2);
}

double studentCritical(double p, double freedom) {
    struct Known {
        double p = 0;
        double t = 0;
    };
    // A family alternates between a few levels, so the latest ones are all kept.
    thread_local std::array<std::array<Known, 6>, freedomCount> cache;
    const std::size_t index = freedomIndex(freedom);
    auto& latest = cache[index];
    for (const Known& known : latest)
        if (known.p == p)
            return known.t;
    std::shift_right(latest.begin(), latest.end(), 1);
    latest.front() = {p, quantile(complement(Student(freedomAt(index)), p / 2))};
    return latest.front().t;
}

double normalScore(double rank, std::size_t count) {
    // Blom's approximation.
    return -normalCritical((rank - 0.375) / (static_cast<double>(count) + 0.25));
}

double rankDistance(std::size_t rank, std::size_t count) {
    struct Known {
        std::size_t rank = 0;
        std::size_t count = 0;
        double distance = 0;
    };
    thread_local std::array<Known, 256> cache;
    Known& known = cache[count % cache.size()];
    if (known.rank != rank || known.count != count)
        known = {rank, count, exactRankDistance(rank, count)};
    return known.distance;
}

} // namespace benchlens
