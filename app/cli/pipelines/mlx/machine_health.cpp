#include "app/cli/pipelines/mlx/machine_health.h"
#include "models/base/lists.h"
#include "models/formats/readers/mlx_gauges.h"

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

double readingOf(const Run& run, const Record& record, const Gauge& gauge) {
    return run.recordReadings.at(gauge.name, &record - run.records.data());
}

HealthSummary summarizeHealth(const Run& run) {
    const MlxGauges& gauges = mlxGauges();
    HealthSummary health;
    for (const Record& record : run.records) {
        const double ramFree = readingOf(run, record, gauges.ramFree);
        const double zombies = readingOf(run, record, gauges.zombies);
        health.swapUsed.add(readingOf(run, record, gauges.swapUsed));
        health.ramFree.add(ramFree);
        health.zombies.add(zombies);
        if (std::isnan(ramFree) && std::isnan(zombies))
            continue;
        ++health.known;
        health.lowRam += gauges.ramFree.isUnhealthy(ramFree) ? 1 : 0;
        health.withZombies += gauges.zombies.isUnhealthy(zombies) ? 1 : 0;
        health.clean += gauges.ramFree.isUnhealthy(ramFree) || gauges.zombies.isUnhealthy(zombies) ? 0 : 1;
    }
    return health;
}

GpuUse gpuUseOf(const Run& run, const Record& record) {
    const MlxGauges& gauges = mlxGauges();
    const auto [first, end] = run.timeline.rowsBetween(run.timeOf(record).start, run.timeOf(record).end);
    ValueRange device;
    ValueRange renderer;
    for (std::size_t row = first; row < end; ++row) {
        device.add(run.timeline.readings.at(gauges.gpu.name, row));
        renderer.add(run.timeline.readings.at(gauges.gpuRenderer.name, row));
    }
    return {&record, end - first, device.mean(), renderer.mean(),
            holds(run.flagsOf(record.health), gauges.pressure.flag)};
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
        if (const RecordTime time = run.timeOf(record);
            record.outcome != Outcome::Skipped && time.duration >= shortestInference && std::isfinite(time.start))
            inferences.push_back(&record);
    std::ranges::stable_sort(inferences, {}, [&](const Record* record) { return run.timeOf(*record).start; });

    std::vector<GpuUse> starts;
    std::unordered_set<Symbol> loaded;
    for (const Record* record : inferences)
        if (const Symbol model = valueOf(run.keysOf(record->caseId), names::model);
            !model.empty() && loaded.insert(model).second)
            starts.push_back(gpuUseOf(run, *record));
    return starts;
}

} // namespace benchlens
