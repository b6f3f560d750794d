#pragma once

#include "models/analysis/evidence/evidence.h"
#include "models/stats/distributions.h"

#include <cmath>
#include <deque>
#include <numbers>
#include <random>

// Plain numbers, estimated and judged as one metric's rows are.

namespace benchlens::judged {

using Values = std::vector<double>;
/// Each run's samples; none for a run that lacks the case.
using SamplesByRun = std::vector<Values>;

inline SamplesByRun runsOf(const Values& values) {
    SamplesByRun runs;
    for (const double value : values)
        runs.push_back(std::isnan(value) ? Values{} : Values{value});
    return runs;
}

struct Row : Estimate, Judgement {
    double change() const { return relativeChange(baseline, candidate); }
};

/// Owns what its hypotheses point to.
class Family {
public:
    void add(const SamplesByRun& baseline, const SamplesByRun& candidate, Direction better = Direction::Lower) {
        hypotheses.push_back({observe(baseline), observe(candidate), better});
    }

    std::vector<Row> judge() const {
        std::vector<Row> rows;
        for (const Estimate& found : estimate(hypotheses, traits))
            rows.push_back({found, decide(found, hypotheses[rows.size()].better, {})});
        return rows;
    }

    std::vector<Hypothesis> hypotheses;
    FamilyTraits traits;

private:
    std::span<const Observation> observe(const SamplesByRun& runs) {
        auto& side = m_sides.emplace_back();
        for (const Values& samples : runs)
            side.push_back({median(samples), m_samples.emplace_back(samples)});
        return side;
    }

    std::deque<Values> m_samples;
    std::deque<std::vector<Observation>> m_sides;
};

inline Row judgeRuns(const SamplesByRun& baseline, const SamplesByRun& candidate, Direction better = Direction::Lower) {
    Family family;
    family.add(baseline, candidate, better);
    return family.judge().front();
}

inline Row judgeValues(const Values& baseline, const Values& candidate, Direction better = Direction::Lower) {
    return judgeRuns(runsOf(baseline), runsOf(candidate), better);
}

inline Row judgeSamples(const Values& baseline, const Values& candidate, Direction better = Direction::Lower) {
    return judgeRuns(SamplesByRun{baseline}, SamplesByRun{candidate}, better);
}

enum class Noise { Gaussian, LogNormal, OneSided, Mixed, Machine };

class Dice {
public:
    double uniform() { return (static_cast<double>(m_engine() >> 11) + 0.5) / 0x1p53; }
    double normal() {
        const double radius = std::sqrt(-2 * std::log(uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

    Values samples(int count, double level, double spread) {
        Values values;
        while (std::ssize(values) < count)
            values.push_back(level * std::exp(spread * normal()));
        return values;
    }

    /// `machine` is a standard normal value that all cases of the run share.
    double factor(Noise noise, int index, double machine) {
        const double own = normal();
        switch (noise) {
        case Noise::Gaussian:
            return 1 + 0.02 * own;
        case Noise::LogNormal:
            return std::exp(0.04 * own);
        case Noise::OneSided:
            return (1 + 0.02 * own) * (uniform() < 0.3 ? 1.2 + uniform() : 1);
        case Noise::Mixed:
            return std::exp((index % 5 == 0 ? 0.002 : 0.2) * own);
        case Noise::Machine:
            return std::exp(0.1 * machine + 0.005 * own);
        }
        return 1;
    }

private:
    std::mt19937_64 m_engine{7};
};

inline bool near(double value, double expected, double share = 1e-3) {
    return std::abs(value - expected) <= share * std::abs(expected);
}

/// The interval holds the change, and it, p and the detectable change all tell the same.
inline bool consistent(const Row& row) {
    const bool significant = isSignificant(row.p);
    return row.low <= row.change() && row.change() <= row.high && significant == (row.low > 0 || row.high < 0) &&
           significant == (std::abs(row.change()) > row.detectable);
}

} // namespace benchlens::judged
