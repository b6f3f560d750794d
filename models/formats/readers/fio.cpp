// fio's JSON. Each job lists every direction, with zeros for those that it did not use.

#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"

namespace benchlens {
namespace {

bool isFio(Source& source) {
    return source.anySample([](Value report) { return report.has("fio version"); });
}

void readDirection(RunBuilder& run, CaseId id, Value direction) {
    if (direction["iops"].numberOr(0) == 0)
        return;
    const auto add = [&](const char* name, std::string_view unit, Direction better, Value number) {
        if (number.isSet())
            addNumber(run, id, registerMetric(run, std::string(direction.key()) + '.' + name, unit, better), number);
    };
    add("iops", "ops/s", Direction::Higher, direction["iops"]);
    add("bandwidth", "KiB/s", Direction::Higher, direction["bw"]);
    // Version 2 wrote microseconds. The latencies are zero where they were switched off.
    const std::string_view unit = direction.has("lat_ns") ? "ns" : "us";
    const Value total = direction["lat_ns"].orElse(direction["lat"]);
    if (total["mean"].numberOr(0) > 0)
        add("latency", unit, Direction::Lower, total["mean"]);
    const Value percentiles = direction["clat_ns"].orElse(direction["clat"])["percentile"].orElse(total["percentile"]);
    if (percentiles["99.000000"].numberOr(0) > 0)
        add("p99_latency", unit, Direction::Lower, percentiles["99.000000"]);
}

void readFio(Reading& reading) {
    RunBuilder& run = reading.run();
    KeyList keys;
    reading.source().forEachRecord(run, [&](Value report) {
        Occurrences occurrences;
        for (const Value job : report["jobs"].orElse(report["client_stats"])) {
            keys.clear();
            keys.add(names::test, job["jobname"].text());
            for (const char* option : {"rw", "bs", "iodepth", "numjobs", "rwmixread", "ioengine", "direct", "size"})
                addCondition(run, keys, option,
                             job["job options"][option].orElse(report["global options"][option]).symbol());
            // Without group_reporting, each of `numjobs` has an entry.
            occurrences.number(keys);
            const bool failed = job["error"].numberOr(0) != 0;
            const CaseId id = run.addRecord(keys, job.line(), failed ? Outcome::Failed : Outcome::Passed);
            if (failed)
                run[id].message = "error: " + std::string(job["error"].text());
            else
                for (const char* direction : {"read", "write", "trim", "mixed"})
                    readDirection(run, id, job[direction]);
        }
        run.setTimestamp(report["timestamp"].numberOr());
        run.setContext("fio_version", report["fio version"].text());
    });
}

} // namespace

Format fioFormat() {
    return {.id = "fio", .title = "fio", .recognises = isFio, .read = readFio};
}

} // namespace benchlens
