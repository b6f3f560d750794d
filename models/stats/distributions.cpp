#include "models/stats/distributions.h"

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

constexpr std::size_t wholeDfs = 30;
constexpr std::array coarseDfs{35., 40., 50., 60., 80., 120., 250., 1000., 100000.};
constexpr std::size_t dfCount = wholeDfs + coarseDfs.size();

std::size_t dfIndex(double df) {
    if (df >= coarseDfs.front()) {
        const auto passed = std::upper_bound(coarseDfs.begin(), coarseDfs.end(), df);
        return wholeDfs - 1 + static_cast<std::size_t>(passed - coarseDfs.begin());
    }
    // Welch's formula can land a hair under a whole number.
    return df > 1 ? std::min(static_cast<std::size_t>(df + 1e-9), wholeDfs) - 1 : 0;
}

double dfAt(std::size_t index) {
    return index < wholeDfs ? static_cast<double>(index + 1) : coarseDfs[index - wholeDfs];
}

/// Boost.Math's distribution function takes about 370 ns a call, and this table of it 26 ns (GCC 12, -O2). In terms of
/// w = sqrt(df * log(1 + t^2 / df)), log p is -w^2 / 2 plus a nearly linear remainder, which is what is tabulated.
struct TailTable {
    static constexpr std::size_t stepsPerUnit = 32;
    /// Beyond this, p is too small for a float.
    static constexpr std::size_t lastW = 15;

    std::once_flag filled;
    std::array<double, stepsPerUnit * lastW + 2> remainder{};

    void fill(double df) {
        for (std::size_t step = 0; step < remainder.size(); ++step) {
            const double w = static_cast<double>(step) / stepsPerUnit;
            const double t = std::sqrt(df * std::expm1(w * w / df));
            remainder[step] = std::log(2 * cdf(complement(Student(df), t))) + w * w / 2;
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

double studentP(double t, double df) {
    static std::array<TailTable, dfCount> tables;
    const std::size_t index = dfIndex(df);
    const double rounded = dfAt(index);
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

double studentCritical(double p, double df) {
    struct Known {
        double p = 0;
        double t = 0;
    };
    // A family alternates between a few levels, so the latest ones are all kept.
    thread_local std::array<std::array<Known, 6>, dfCount> cache;
    const std::size_t index = dfIndex(df);
    auto& latest = cache[index];
    for (const Known& known : latest)
        if (known.p == p)
            return known.t;
    std::shift_right(latest.begin(), latest.end(), 1);
    latest.front() = {p, quantile(complement(Student(dfAt(index)), p / 2))};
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
