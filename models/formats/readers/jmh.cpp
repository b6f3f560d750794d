#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/readers/key_list.h"
#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"

namespace benchlens {
namespace {

bool recognises(Source& source) {
    return source.anySample(
        [](Value item) { return item.has("benchmark") && item.has("mode") && item["primaryMetric"].isObject(); });
}

Direction directionOf(std::string_view mode, std::string_view unit) {
    if (mode == "thrpt")
        return Direction::Higher;
    return mode == "avgt" || mode == "sample" || mode == "ss" ? Direction::Lower : parseUnit(unit).better;
}

void readScores(RunBuilder& run, CaseId id, const WrittenMetric& metric, Value result) {
    bool hasSamples = false;
    for (const Value fork : result["rawData"])
        hasSamples |= addNumbers(run, id, metric, fork);
    if (hasSamples)
        return;
    addNumber(run, id, metric, result["scorePercentiles"]["50.0"].orElse(result["score"]));
    // `scoreError` is half of a 99.9% interval.
    constexpr double marginInErrors = 3.291;
    stateError(run, id, metric, result["scoreError"].numberOr() / marginInErrors);
}

void readSecondary(RunBuilder& run, CaseId id, Value result) {
    // JMH 1.37 dropped the dot, and its results must still compare with older ones.
    constexpr std::string_view dot = "·";
    const std::string_view name = result.key().substr(result.key().starts_with(dot) ? dot.size() : 0);
    // Profilers such as `stack` only print, and leave this unit with a score that is no number.
    if (name.empty() || result["scoreUnit"].text() == "---")
        return;
    const bool isAllocation = name == "gc.alloc.rate.norm";
    const WrittenMetric metric =
        registerMetric(run, name, result["scoreUnit"].text(), isAllocation ? Direction::Lower : Direction::None);
    readScores(run, id, metric, result);
    // Code that allocates nothing shows the harness's own few bytes, spread over the operations.
    if (isAllocation)
        run.statement(id, metric.id).threshold = Threshold{.absolute = 1};
}

void read(Reading& reading) {
    RunBuilder& run = reading.run();
    KeyList keys;
    reading.source().forEachRecord(run, [&](Value item) {
        const Value primary = item["primaryMetric"];
        if (item["benchmark"].text().empty() || !primary.isObject())
            return run.problem(item.line(), Tr::tr("This result has no benchmark or no primaryMetric."));
        const std::string mode = lowered(trimmed(item["mode"].text()));
        const std::string_view unit = primary["scoreUnit"].text();
        keys.clear();
        keys.add(names::test, item["benchmark"].text());
        keys.add("mode", mode);
        keys.add("threads", item["threads"].symbol());
        keys.addMembers(item["params"]);
        const CaseId id = run.addRecord(keys, item.line());
        readScores(run, id, registerMetric(run, "score", unit, directionOf(mode, unit)), primary);
        for (const Value secondary : item["secondaryMetrics"])
            readSecondary(run, id, secondary);

        run.setContext(names::runtime,
                       joinedWords({item["vmName"].text(), item["vmVersion"].orElse(item["jdkVersion"]).text()}));
        run.setContext("jmh_version", item["jmhVersion"].text());
        if (item["jvmArgs"].size() > 0)
            copyContext(run, item, {{"jvm_arguments", "jvmArgs"}});
    });
}

} // namespace

Format jmhFormat() {
    return {.id = "jmh", .title = "JMH", .recognises = recognises, .read = read};
}

} // namespace benchlens
