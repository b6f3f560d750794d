#pragma once

#include "models/run/run_builder.h"
#include "models/run/units.h"

#include <cmath>
#include <numbers>
#include <random>

namespace benchlens::testing {

/// Normal noise that is the same with every standard library.
class SeededNoise {
public:
    explicit SeededNoise(unsigned seed) : m_engine(seed) {}

    /// Between 0 and 1, both excluded.
    double uniform() { return (static_cast<double>(m_engine()) + 0.5) / 4294967296.0; }
    /// About 1, with this standard deviation.
    double factor(double deviation) {
        const double radius = std::sqrt(-2 * std::log(uniform()));
        return 1 + deviation * radius * std::cos(2 * std::numbers::pi * uniform());
    }

private:
    std::mt19937 m_engine;
};

/// In a `PlannedSeries`, stands for a run in which the case failed. `noValue` stands for one that lacks it.
inline constexpr double failedRun = -HUGE_VAL;

struct PlannedSeries {
    Keys keys;
    /// Seconds, one a run.
    std::vector<double> values;
};

/// Run N is from "run-N.json" and commit "cN", and has `contexts[N]` as well if there is one.
inline Runs historyRuns(const std::vector<PlannedSeries>& plan, const std::vector<Keys>& contexts = {},
                        Direction better = Direction::Lower) {
    Runs runs;
    for (std::size_t at = 0; at < plan.front().values.size(); ++at) {
        RunBuilder builder;
        builder.draft().source = "run-" + std::to_string(at) + ".json";
        builder.beginFile(builder.draft().source);
        builder.setContext(names::commit, "c" + std::to_string(at));
        for (const Key& key : at < contexts.size() ? contexts[at] : Keys())
            builder.setContext(key.name, key.value.view());
        const MetricId time = builder.metric({.name = "time", .unit = secondsUnit, .better = better});
        for (const PlannedSeries& series : plan) {
            const double value = series.values[at];
            if (value == failedRun)
                builder.addSample(builder.addRecord(series.keys, 1, Outcome::Failed), time, 0.001);
            else if (!std::isnan(value))
                builder.addSample(builder.addRecord(series.keys, 1), time, value);
        }
        runs.push_back(std::make_shared<const Run>(std::move(builder).finish()));
    }
    return runs;
}

} // namespace benchlens::testing
