#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/readers/key_list.h"
#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"

namespace benchlens {
namespace {

bool isPytestBenchmark(Source& source) {
    return anySampleItem(source, "benchmarks",
                         [](Value item) { return item.has("fullname") && item["stats"].isObject(); }) ||
           source.anySample([](Value document) {
               return document["machine_info"].has("python_implementation") && document.has("commit_info") &&
                      document["benchmarks"].isArray();
           });
}

/// Objects are written with an address, and lists or dictionaries are usually the test's data.
bool identifiesCase(Value parameter) {
    const std::string_view text = parameter.text();
    return !parameter.isArray() && !parameter.isObject() && !text.starts_with("UNSERIALIZABLE[") &&
           !contains(text, " at 0x");
}

/// `tests/test_sort.py::test_sort[100]` is the function and its parameters. The id in brackets is a key too where the
/// parameters do not identify the case.
void gatherItemKeys(KeyList& keys, Value item, const KeyTable& shared) {
    const std::string_view fullName = item["fullname"].text();
    const std::size_t separator = fullName.find("::");
    const std::size_t bracket = fullName.find('[', separator == std::string_view::npos ? 0 : separator);
    keys.clear();
    keys.add(names::test, fullName.substr(0, bracket));
    bool tellAll = item["params"].isObject() && item["params"].size() > 0;
    if (tellAll)
        for (const Value parameter : item["params"]) {
            if (identifiesCase(parameter))
                keys.add(parameter.key(), parameter.isSet() ? parameter.symbol() : "None");
            else
                tellAll = false;
        }
    if (bracket != std::string_view::npos && (!tellAll || shared.find(keys)))
        keys.add("param", fullName.substr(bracket + 1, fullName.size() - bracket - 2));
}

/// The keys that several tests would have without their ids.
KeyTable sharedKeys(Source& source) {
    KeyTable shared;
    KeyTable seen;
    std::vector<Symbol> firstNames;
    KeyList keys;
    RunBuilder unused;
    const auto look = [&](Value item) {
        gatherItemKeys(keys, item, {});
        const KeyTable::Entry entry = seen.insert(keys);
        if (entry.isNew)
            firstNames.push_back(item["fullname"].symbol());
        else if (firstNames[entry.index] != item["fullname"].symbol())
            shared.insert(keys);
    };
    source.forEachItem(unused, "benchmarks", look, [](Value) {});
    return shared;
}

void readStats(RunBuilder& run, CaseId id, const WrittenMetric& time, Value stats) {
    if (addNumbers(run, id, time, stats["data"]))
        return;
    addNumber(run, id, time, stats["median"]);
    // The quartiles, unlike the deviation, are as little moved by outliers as the median is.

    const double quartileRange = stats["q3"].numberOr() - stats["q1"].numberOr();
    const double deviation = quartileRange > 0 ? quartileRange / quartileRangeInDeviations : stats["stddev"].numberOr();
    stateSpreadOfMedian(run, id, time, deviation, stats["rounds"].numberOr());
}

void readMachineInfo(RunBuilder& run, Value document) {
    const Value machine = document["machine_info"];
    const Value cpu = machine["cpu"];
    run.setTimestamp(document["datetime"].text());
    run.setContext(names::machine, cpu["brand_raw"].orElse(cpu["brand"]).orElse(machine["machine"]).text());
    run.setContext(names::cores, cpu["count"].text());
    run.setContext(names::host, machine["node"].text());
    run.setContext(names::os, joinedWords({machine["system"].text(), machine["release"].text()}));
    run.setContext(names::runtime,
                   joinedWords({machine["python_implementation"].text(), machine["python_version"].text()}));
    if (const Value commit = document["commit_info"]; commit["id"].text() != "unversioned")
        copyContext(run, commit, {{names::commit, "id"}, {names::branch, "branch"}, {"dirty", "dirty"}});
    run.setContext("pytest_benchmark_version", document["version"].text());
}

void readPytestBenchmark(Reading& reading) {
    reading.run().draft().writesBaseUnits = true;
    RunBuilder& run = reading.run();
    const WrittenMetric time = registerMetric(run, "time", "s", Direction::Lower);
    const KeyTable shared = sharedKeys(reading.source());
    KeyList keys;
    const auto readItem = [&](Value item) {
        if (item["fullname"].text().empty() || !item["stats"].isObject())
            return run.problem(item.line(), Tr::tr("This benchmark has no fullname or no stats."));
        gatherItemKeys(keys, item, shared);
        const CaseId id = run.addRecord(keys, item.line());
        if (run.isNewCase()) {
            run[id].name = item["fullname"].text();
            run.setAttribute(id, "group", item["group"].symbol());
            for (const Value extra : item["extra_info"])
                if (!extra.key().empty() && identifiesCase(extra))
                    run.setAttribute(id, extra.key(), extra.symbol());
        }
        readStats(run, id, time, item["stats"]);
    };
    reading.source().forEachItem(run, "benchmarks", readItem, [&](Value document) { readMachineInfo(run, document); });
}

} // namespace

Format pytestBenchmarkFormat() {
    return {.id = "pytest-benchmark",
            .title = "pytest-benchmark",
            .recognises = isPytestBenchmark,
            .read = readPytestBenchmark};
}

} // namespace benchlens
