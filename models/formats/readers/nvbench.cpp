// NVBench. A state is one combination of a benchmark's axes on one device.

#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"

#include <cmath>

namespace benchlens {
namespace {

bool isNvbench(Source& source) {
    return source.anySample([](Value file) { return file["meta"]["version"].has("nvbench") && file.has("devices"); });
}

Value summaryOf(Value state, std::string_view tag) {
    for (const Value summary : state["summaries"])
        if (summary["tag"].text() == tag)
            for (const Value datum : summary["data"])
                if (datum["name"].text() == "value")
                    return datum["value"];
    return {};
}

void readTime(RunBuilder& run, CaseId id, Value state, Symbol name, const std::string& kind, const char* clock,
              Direction better) {
    const std::string tag = kind + "/time/" + clock;
    const Value mean = summaryOf(state, tag + "/mean");
    if (!mean.exists())
        return;
    const WrittenMetric metric = registerMetric(run, name, "s", better);
    addNumber(run, id, metric, mean);
    const double count = summaryOf(state, kind + "/sample_size").numberOr();
    if (const double noise = summaryOf(state, tag + "/stdev/relative").numberOr(); std::isfinite(noise))
        stateError(run, id, metric, noise * mean.numberOr() / std::sqrt(count), count);
}

void readState(RunBuilder& run, Value state, std::string_view name, Value devices) {
    KeyList keys;
    keys.add(names::test, name);
    for (const Value axis : state["axis_values"]) {
        const Value value = axis["value"];
        const bool isFraction = axis["type"].text() == "float64" && value.number();
        keys.add(axis["name"].text(), isFraction ? Symbol(QString::number(value.numberOr(), 'g', 12)) : value.symbol());
    }
    addSetting(run, keys, "device", state["device"].symbol());
    for (const Value device : devices)
        if (device["id"].symbol() == state["device"].symbol())
            addCondition(run, keys, names::gpu, device["name"].text());

    // An exception in the benchmark is written as a reason to skip it.
    const std::string_view reason = state["skip_reason"].text();
    const Outcome outcome = !state["is_skipped"].boolean().value_or(false) ? Outcome::Passed
                            : reason.starts_with("Unexpected error")       ? Outcome::Failed
                                                                           : Outcome::Skipped;
    const CaseId id = run.addRecord(keys, state.line(), outcome);
    run[id].message = reason;
    readTime(run, id, state, "gpu_time", "nv/cold", "gpu", Direction::Lower);
    readTime(run, id, state, "batch_gpu_time", "nv/batch", "gpu", Direction::Lower);
    readTime(run, id, state, "cpu_time", "nv/cpu_only", "cpu", Direction::Lower);
    // The host's view of a kernel includes its launch.
    readTime(run, id, state, "host_time", "nv/cold", "cpu", Direction::None);
}

void readNvbench(Reading& reading) {
    RunBuilder& run = reading.run();
    run.draft().writesBaseUnits = true;
    reading.source().forEachRecord(run, [&](Value file) {
        for (const Value benchmark : file["benchmarks"])
            for (const Value state : benchmark["states"])
                readState(run, state, benchmark["name"].text(), file["devices"]);
    });
}

} // namespace

Format nvbenchFormat() {
    return {.id = "nvbench", .title = "NVBench", .recognises = isNvbench, .read = readNvbench};
}

} // namespace benchlens
