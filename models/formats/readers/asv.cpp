// airspeed velocity. A benchmark's columns each hold one item for every combination of its parameters.

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"

#include <array>

namespace benchlens {
namespace {

bool isAsv(Source& source) {
    return source.anySample([](Value file) {
        return file.has("commit_hash") && file["params"].has("machine") && file["results"].isObject();
    });
}

/// The start of the function's name says what it measures. What `track_` measures only benchmarks.json knows.
WrittenMetric asvMetric(RunBuilder& run, std::string_view name) {
    const std::string function = lowered(name.substr(name.rfind('.') + 1));
    if (function.starts_with("time"))
        return registerMetric(run, "time", "s", Direction::Lower);
    if (function.starts_with("peakmem") || function.starts_with("mem"))
        return registerMetric(run, function.starts_with("mem") ? "memory" : "peak_memory", "B", Direction::Lower);
    return {run.metric({.name = "value", .meaningUnknown = true}), {}};
}

/// The items of a list, or the value itself.
std::vector<Value> itemsOf(Value column) {
    std::vector<Value> items;
    if (!column.isArray())
        return {column};
    for (const Value item : column)
        items.push_back(item);
    return items;
}

void readAsvResult(RunBuilder& run, Value benchmark, Value columnNames) {
    // Version 1 of the format has an object or the bare result where version 2 has a row.
    const auto column = [&](std::string_view name) {
        std::size_t place = 0;
        for (const Value known : columnNames) {
            if (known.text() == name)
                return benchmark.at(place);
            ++place;
        }
        return benchmark.isObject() ? benchmark[name] : name == "result" ? benchmark : Value();
    };
    std::vector<std::vector<Value>> parameters;
    double combinations = 1;
    for (const Value values : column("params"))
        combinations *= static_cast<double>(parameters.emplace_back(itemsOf(values)).size());
    const std::vector<Value> results = itemsOf(column("result"));
    const bool failedWhole = !column("result").isSet();
    constexpr double mostCombinations = 1e5;
    if (benchmark.key().empty() || combinations > mostCombinations ||
        (!failedWhole && combinations != static_cast<double>(results.size())))
        return run.problem(benchmark.line(), Tr::tr("There is no number for %1.").arg(toQString(benchmark.key())));

    const WrittenMetric metric = asvMetric(run, benchmark.key());
    const std::array extras{itemsOf(column("samples")), itemsOf(column("stats_q_25")), itemsOf(column("stats_q_75")),
                            itemsOf(column("stats_repeat"))};
    KeyList keys;
    for (std::size_t index = 0; index < static_cast<std::size_t>(combinations); ++index) {
        const auto extra = [&](std::size_t which) {
            return index < extras[which].size() ? extras[which][index] : Value();
        };
        keys.clear();
        keys.add(names::test, benchmark.key());
        auto stride = static_cast<std::size_t>(combinations);
        for (std::size_t place = 0; place < parameters.size(); ++place) {
            stride /= parameters[place].size();
            std::string_view written = parameters[place][index / stride % parameters[place].size()].text();
            if (written.size() > 2 && written.starts_with('\'') && written.ends_with('\''))
                written = written.substr(1, written.size() - 2);
            keys.add("arg" + std::to_string(place + 1), written);
        }
        // A hash of the benchmark's own code.
        addCondition(run, keys, "benchmark_version", column("version").text().substr(0, 8));

        const Value result = failedWhole ? Value() : results[index];
        const Outcome outcome = !result.isSet()          ? Outcome::Failed
                                : result.text() == "NaN" ? Outcome::Skipped
                                                         : Outcome::Passed;
        const CaseId id = run.addRecord(keys, benchmark.line(), outcome);
        if (outcome != Outcome::Passed || addNumbers(run, id, metric, extra(0)))
            continue;
        addNumber(run, id, metric, result);
        stateSpreadOfMedian(run, id, metric, (extra(2).numberOr() - extra(1).numberOr()) / quartileRangeInDeviations,
                            extra(3).numberOr());
    }
}

void readAsv(Reading& reading) {
    RunBuilder& run = reading.run();
    run.draft().writesBaseUnits = true;
    registerMetric(run, "time", "s", Direction::Lower);
    reading.source().forEachRecord(run, [&](Value file) {
        for (const Value benchmark : file["results"])
            readAsvResult(run, benchmark, file["result_columns"]);
        run.setTimestamp(file["date"].numberOr() / 1000);
        copyContext(run, file, {{names::commit, "commit_hash"}, {names::runtime, "python"}});
        copyContext(run, file["params"],
                    {{names::host, "machine"}, {names::machine, "cpu"}, {names::cores, "num_cpu"}, {names::os, "os"}});
        for (const char* matrix : {"requirements", "env_vars"})
            for (const Value entry : file[matrix])
                run.setContext(entry.key(), entry.text());
    });
}

} // namespace

Format asvFormat() {
    return {.id = "asv",
            .title = "asv",
            .recognises = isAsv,
            .read = readAsv,
            .sideFiles = {"machine.json", "benchmarks.json"}};
}

} // namespace benchlens
