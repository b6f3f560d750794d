#include "models/analysis/machine_health.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace benchlens {

void ValueRange::add(double value) {
    if (!std::isfinite(value))
        return;
    lowest = std::fmin(lowest, value);
    highest = std::fmax(highest, value);
    sum += value;
    ++count;
}

HealthSummary summarizeHealth(const Run& run) {
    HealthSummary health;
    for (const Record& record : run.records) {
        health.swapUsed.add(record.swapUsed);
        health.ramFree.add(record.ramFree);
        if (record.zombies >= 0)
            health.zombies.add(record.zombies);
        else if (std::isnan(record.ramFree))
            continue;
        const Degradation degradation = run.degradationOf(record);
        ++health.known;
        health.lowRam += degradation.lowRam ? 1 : 0;
        health.withZombies += degradation.zombies ? 1 : 0;
        health.clean += degradation.lowRam || degradation.zombies ? 0 : 1;
    }
    return health;
}

GpuUse gpuUseOf(const Run& run, const Record& record) {
    const std::span<const TimelineSample> samples = run.timeline.between(record.start, record.end);
    ValueRange device;
    ValueRange renderer;
    for (const TimelineSample& sample : samples) {
        device.add(sample.gpuDevice);
        renderer.add(sample.gpuRenderer);
    }
    return {&record, samples.size(), device.mean(), renderer.mean(), run.degradationOf(record).pressure};
}

std::vector<GpuUse> gpuUsePerTest(const Run& run) {
    std::vector<GpuUse> uses;
    for (const Record& record : run.records)
        if (const GpuUse use = gpuUseOf(run, record); use.samples > 0 && record.outcome != Outcome::Skipped &&
                                                      run[record.caseId].role != CaseRole::Infrastructure)
            uses.push_back(use);
    return uses;
}

std::vector<GpuUse> coldStarts(const Run& run) {
    std::vector<const Record*> inferences;
    for (const Record& record : run.records)
        if (record.outcome != Outcome::Skipped && record.duration >= shortestInference && std::isfinite(record.start))
            inferences.push_back(&record);
    std::ranges::stable_sort(inferences, {}, &Record::start);

    std::vector<GpuUse> starts;
    std::unordered_set<Symbol> loaded;
    for (const Record* record : inferences)
        if (const Symbol model = valueOf(run.keysOf(record->caseId), names::model);
            !model.empty() && loaded.insert(model).second)
            starts.push_back(gpuUseOf(run, *record));
    return starts;
}

} // namespace benchlens
