// TorchBench's userbenchmarks. A metric's name holds its case: `model=alexnet, test=eval, metric=latencies`.

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/metric_names.h"
#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"

#include <QRegularExpression>

namespace benchlens {
namespace {

bool isTorchbench(Source& source) {
    return source.anySample(
        [](Value file) { return file["environ"].has("pytorch_git_version") && file["metrics"].isObject(); });
}

/// The file states no units.
WrittenMetric torchbenchMetric(RunBuilder& run, std::string_view name, std::string_view described) {
    if (name == "latencies")
        return registerMetric(run, name, "ms", Direction::Lower);
    if (name.ends_with("peak_mem"))
        return registerMetric(run, name, "GiB", Direction::Lower);
    if (name == "throughputs")
        return registerMetric(run, name, "samples/s", Direction::Higher);
    const NameMeaning meaning = meaningOfName(described);
    const Unit unit = parseUnit(meaning.unit);
    return {
        run.metric(
            {.name = name, .unit = unit.held, .better = meaning.better, .meaningUnknown = !meaning.isMeasurement()}),
        unit};
}

void readEntry(RunBuilder& run, Value entry) {
    static const QRegularExpression separator(R"(, (?=\w+=))");
    KeyList keys;
    std::string name;
    for (const QString& pair : toQString(entry.key()).split(separator)) {
        const QString value = pair.section('=', 1);
        if (pair.startsWith(u"metric="))
            name = value.toStdString();
        else if (pair.contains('='))
            keys.add(Symbol(pair.section('=', 0, 0)), value == u"None" || value == u"[]" ? Symbol() : Symbol(value));
        else
            keys.add(names::test, Symbol(pair));
    }
    // In place of a number stands why there is none.
    const bool isMeasured = entry.number() || entry.isArray();
    const std::string_view status = isMeasured ? "pass" : entry.text();
    const Outcome outcome = status.starts_with("pass")                                          ? Outcome::Passed
                            : status.empty() || status == "not_implemented" || status == "skip" ? Outcome::Skipped
                                                                                                : Outcome::Failed;
    const CaseId id = run.addRecord(keys, entry.line(), outcome);
    if (outcome != Outcome::Passed && run[id].outcome == outcome)
        run[id].message = status;
    if (!isMeasured)
        return;
    const WrittenMetric metric =
        name.empty() ? torchbenchMetric(run, "value", entry.key()) : torchbenchMetric(run, name, name);
    if (!addNumbers(run, id, metric, entry))
        addNumber(run, id, metric, entry);
}

void readTorchbench(Reading& reading) {
    RunBuilder& run = reading.run();
    reading.source().forEachRecord(run, [&](Value file) {
        for (const Value entry : file["metrics"])
            readEntry(run, entry);
        copyContext(
            run, file["environ"],
            {{names::commit, "pytorch_git_version"}, {names::version, "pytorch_version"}, {names::gpu, "device"}});
    });
}

} // namespace

Format torchBenchFormat() {
    return {.id = "torchbench", .title = "TorchBench", .recognises = isTorchbench, .read = readTorchbench};
}

} // namespace benchlens
