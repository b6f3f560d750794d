// IREE's latency results and compile statistics.

#include "models/formats/readers/iree_entries.h"
#include "models/formats/readers/readers.h"

namespace benchlens {
namespace {

void addEntry(const IreeEntry& entry, RunBuilder& run) {
    Keys keys{{names::model, entry.model}, {"benchmark", entry.name}, entry.hardware};
    std::erase_if(keys, [](const Key& key) { return key.value.empty(); });
    const CaseId id = run.addRecord(keys, entry.line, entry.failure.isEmpty() ? Outcome::Passed : Outcome::Failed);
    run[id].name = entry.name;
    if (!entry.failure.isEmpty())
        run[id].message = Symbol(entry.failure);
    for (const IreeMeasurement& measurement : entry.measurements) {
        const MetricId metric = run.metric(measurement.metric);
        for (const double sample : measurement.samples)
            run.addSample(id, metric, sample);
        run.reported(id, metric).threshold = measurement.threshold;
    }
}

void readIree(Reading& reading) {
    RunBuilder& run = reading.run();
    const IreeFile kind = ireeFileKind(reading.source()).value_or(IreeFile::Results);
    run.setContext(names::commit, forEachIreeEntry(reading.source(), kind, run,
                                                   [&](const IreeEntry& entry) { addEntry(entry, run); }));
}

} // namespace

Format ireeFormat() {
    return {.id = "iree",
            .title = "IREE",
            .recognises = [](Source& source) { return ireeFileKind(source).has_value(); },
            .read = readIree};
}

} // namespace benchlens
