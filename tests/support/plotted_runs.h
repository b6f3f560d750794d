#pragma once

#include "models/analysis/selection.h"
#include "models/run/run_builder.h"
#include "models/run/units.h"

namespace benchlens::testing {

inline const Metric plottedTime{.name = "time", .unit = secondsUnit, .better = Direction::Lower};

/// One metric of one case. Each value is a sample; without any, the case failed.
struct Plotted {
    Keys keys;
    std::vector<double> values;
    Metric metric = plottedTime;
};

inline Plotted named(const std::string& name, std::vector<double> values, const Metric& metric = plottedTime) {
    return {{{"name", name}}, std::move(values), metric};
}

inline RunPtr plottedRun(const std::vector<Plotted>& cases) {
    RunBuilder builder;
    builder.beginFile("made.json");
    for (const Plotted& one : cases) {
        const CaseId id = builder.addRecord(one.keys, 1, one.values.empty() ? Outcome::Failed : Outcome::Passed);
        for (const double value : one.values)
            builder.addSample(id, builder.metric(one.metric), value);
    }
    return std::make_shared<const Run>(std::move(builder).finish());
}

inline Selection plottedPair(const std::vector<Plotted>& baseline, const std::vector<Plotted>& candidate) {
    return select(compare({plottedRun(baseline)}, {plottedRun(candidate)}));
}

/// Cases "c0", "c1"… that took 1 s and now take these times.
inline Selection plottedChanges(const std::vector<double>& times) {
    std::vector<Plotted> baseline;
    std::vector<Plotted> candidate;
    for (const double time : times) {
        const std::string name = "c" + std::to_string(baseline.size());
        baseline.push_back(named(name, {1}));
        candidate.push_back(named(name, {time}));
    }
    return plottedPair(baseline, candidate);
}

/// Models "m0", "m1"… at batch sizes 1, 4, 16 and 64. The last model's largest batch takes twice as long.
inline Selection plottedSweep(int models) {
    std::vector<Plotted> baseline;
    std::vector<Plotted> candidate;
    for (int model = 0; model < models; ++model) {
        for (const int batch : {16, 1, 64, 4}) {
            const Keys keys{{"model", "m" + std::to_string(model)}, {"batch", std::to_string(batch)}};
            const double time = batch * (model + 1.0);
            baseline.push_back({keys, {time}});
            candidate.push_back({keys, {model == models - 1 && batch == 64 ? 2 * time : time}});
        }
    }
    return plottedPair(baseline, candidate);
}

} // namespace benchlens::testing
