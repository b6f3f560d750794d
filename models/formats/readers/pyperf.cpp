// pyperf and pyperformance. What all benchmarks or all runs share is written once, a level further up.

#include "models/base/tr.h"
#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"

namespace benchlens {
namespace {

bool isPyperf(Source& source) {
    return anySampleItem(source, "benchmarks", [](Value benchmark) {
        const Value first = benchmark["runs"].at(0);
        return first["warmups"].isArray() || (first["values"].isArray() && first["metadata"].has("date"));
    });
}

void readBenchmark(RunBuilder& run, Value benchmark, Value suite) {
    const auto metadata = [&](std::string_view name) {
        return benchmark["runs"].at(0)["metadata"][name].orElse(benchmark["metadata"][name]).orElse(suite[name]).text();
    };
    if (metadata("name").empty())
        return run.problem(benchmark.line(), Tr::tr("This benchmark has no name."));
    const Key key{names::test, metadata("name")};
    const CaseId id = run.addRecord({&key, 1}, benchmark.line());
    const std::string_view unit = metadata("unit");
    const WrittenMetric metric = unit == "byte" ? registerMetric(run, "memory", "B", Direction::Lower)
                                 : unit == "integer"
                                     ? WrittenMetric{run.metric({.name = "value", .meaningUnknown = true}), {}}
                                     : registerMetric(run, "time", "s", Direction::Lower);
    // Each run is a worker process. The first only calibrates, and has no values.
    for (const Value worker : benchmark["runs"]) {
        run.beginProcess();
        addNumbers(run, id, metric, worker["values"].orElse(worker["samples"]));
        run.setTimestamp(worker["metadata"]["date"].text());
    }
    run.setContext(names::machine, metadata("cpu_model_name"));
    run.setContext(names::cores, metadata("cpu_count"));
    run.setContext(names::host, metadata("hostname"));
    run.setContext(names::os, metadata("platform"));
    run.setContext(names::runtime, joinedWords({metadata("python_implementation"), metadata("python_version")}));
    run.setContext(names::commit, metadata("commit_id"));
}

void readPyperf(Reading& reading) {
    RunBuilder& run = reading.run();
    run.draft().writesBaseUnits = true;
    reading.source().forEachRecord(run, [&](Value suite) {
        for (const Value benchmark : suite["benchmarks"])
            readBenchmark(run, benchmark, suite["metadata"]);
    });
}

} // namespace

Format pyperfFormat() {
    return {.id = "pyperf", .title = "pyperf", .recognises = isPyperf, .read = readPyperf};
}

} // namespace benchlens
