#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/readers/key_list.h"
#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"
#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace benchlens {
namespace {

bool isJmh(Source& source) {
    return source.anySample(
        [](Value item) { return item.has("benchmark") && item.has("mode") && item["primaryMetric"].isObject(); });
}

Direction directionOfMode(std::string_view mode, std::string_view unit) {
    if (mode == "thrpt")
        return Direction::Higher;
    return mode == "avgt" || mode == "sample" || mode == "ss" ? Direction::Lower : parseUnit(unit).better;
}

/// `scoreError` is half of a 99.9% interval by Student's t, and so this many standard errors.
double marginInErrors(double iterations) {
    constexpr std::array few{636.6, 31.60, 12.92, 8.610, 6.869, 5.959, 5.408, 5.041, 4.781, 4.587, 4.437, 4.318};
    constexpr double normal = 3.291;
    const double df = iterations - 1;
    if (!(df >= 1))
        return normal;
    return df <= static_cast<double>(few.size()) ? few[static_cast<std::size_t>(df) - 1]
                                                 : normal + 9.73 / df + 31 / (df * df);
}

/// `iterations` is not a number where the error rests on single calls.
void readScores(RunBuilder& run, CaseId id, const WrittenMetric& metric, Value result, double iterations = noValue) {
    bool hasSamples = false;
    for (const Value fork : result["rawData"]) {
        run.beginProcess();
        hasSamples |= addNumbers(run, id, metric, fork);
    }
    if (hasSamples)
        return;
    addNumber(run, id, metric, result["scorePercentiles"]["50.0"].orElse(result["score"]));
    stateError(run, id, metric, result["scoreError"].numberOr() / marginInErrors(iterations), iterations);
}

/// The value below which `share` of the calls lie, of (value, count) pairs in ascending order.
double percentileOf(std::span<const std::pair<double, double>> histogram, double calls, double share) {
    double below = 0;
    for (const auto& [value, count] : histogram)
        if (below += count; below >= share * calls)
            return value;
    return noValue;
}

/// In `sample` mode the score is a median, which is blind to slow calls. Each iteration's histogram gives one sample of
/// the mean and of two percentiles.
void readTail(RunBuilder& run, CaseId id, Value result) {
    const std::string_view unit = result["scoreUnit"].text();
    const WrittenMetric mean = registerMetric(run, "mean", unit, Direction::Lower);
    const WrittenMetric p90 = registerMetric(run, "p90", unit, Direction::Lower);
    const WrittenMetric p99 = registerMetric(run, "p99", unit, Direction::Lower);
    std::vector<std::pair<double, double>> histogram;
    for (const Value fork : result["rawDataHistogram"]) {
        run.beginProcess();
        for (const Value iteration : fork) {
            histogram.clear();
            double calls = 0;
            double total = 0;
            for (const Value bin : iteration) {
                const double value = bin.at(0).numberOr();
                const double count = bin.at(1).numberOr();
                if (!std::isfinite(value) || !(count >= 0))
                    return run.problem(bin.line(), Tr::tr("There is no number for %1.").arg("rawDataHistogram"));
                histogram.emplace_back(value, count);
                calls += count;
                total += value * count;
            }
            if (calls == 0)
                continue;
            std::ranges::sort(histogram);
            run.addSample(id, mean.id, mean.unit.toHeld(total / calls));
            run.addSample(id, p90.id, p90.unit.toHeld(percentileOf(histogram, calls, 0.9)));
            run.addSample(id, p99.id, p99.unit.toHeld(percentileOf(histogram, calls, 0.99)));
        }
    }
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
        run.reported(id, metric.id).threshold = Threshold{.absolute = 1};
}

void readJmh(Reading& reading) {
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
        addSetting(run, keys, names::runtime,
                   joinedWords({item["vmName"].text(), item["vmVersion"].orElse(item["jdkVersion"]).text()}));
        if (item["jvmArgs"].size() > 0)
            addSetting(run, keys, "jvm_arguments", item["jvmArgs"].symbol());
        const CaseId id = run.addRecord(keys, item.line());
        const double iterations = std::max(item["forks"].numberOr(1), 1.0) * item["measurementIterations"].numberOr();
        readScores(run, id, registerMetric(run, "score", unit, directionOfMode(mode, unit)), primary,
                   mode == "sample" ? noValue : iterations);
        if (primary.has("rawDataHistogram"))
            readTail(run, id, primary);
        for (const Value secondary : item["secondaryMetrics"])
            readSecondary(run, id, secondary);

        run.setContext("jmh_version", item["jmhVersion"].text());
    });
}

} // namespace

Format jmhFormat() {
    return {.id = "jmh", .title = "JMH", .recognises = isJmh, .read = readJmh};
}

} // namespace benchlens
