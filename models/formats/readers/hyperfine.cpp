#include "models/base/tr.h"
#include "models/formats/readers/key_list.h"
#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"

namespace benchlens {
namespace {

bool isVersion2(Value result) {
    return result["summary"].has("time_wall_clock") || result["measurements"].at(0).has("time_wall_clock");
}

bool isHyperfine(Source& source) {
    return anySampleItem(source, "results", [](Value result) {
        return result.has("command") &&
               (isVersion2(result) || (result.has("mean") && (result["times"].isArray() || result.has("user"))));
    });
}

/// Empty if every run ended well. A null code is a run that a signal ended.
QString failureOf(Value result) {
    const auto failure = [](Value code) {
        if (!code.exists() || code.numberOr() == 0)
            return QString();
        return code.isSet() ? Tr::tr("The command exited with code %1.").arg(toQString(code.text()))
                            : Tr::tr("The command was ended by a signal.");
    };
    for (const Value code : result["exit_codes"])
        if (QString message = failure(code); !message.isEmpty())
            return message;
    for (const Value measurement : result["measurements"])
        if (QString message = failure(measurement["exit_code"]); !message.isEmpty())
            return message;
    return {};
}

/// The system divides CPU time between user and system by sampling, so a small part says nothing of the command.
void limitCpuNoise(RunBuilder& run, CaseId id, const WrittenMetric& metric, double wallTime) {
    constexpr double clockTick = 0.01;
    Threshold threshold;
    threshold.absolute = std::fmax(clockTick, threshold.relative * wallTime);
    run.reported(id, metric.id).threshold = threshold;
}

class ResultReader {
public:
    explicit ResultReader(RunBuilder& run) : m_run(run) {}

    void read(Value result) {
        const std::string_view name = result["name"].orElse(result["command"]).text();
        if (name.empty())
            return m_run.problem(result.line(), Tr::tr("This result has no command."));
        m_keys.clear();
        m_keys.add(names::test, name);
        for (const Value parameter : result["parameters"])
            m_keys.add(parameter.key(), parameter["value"].orElse(parameter).symbol());
        // One command may be given twice to try it under different --prepare steps.
        m_occurrences.number(m_keys);

        const QString failure = failureOf(result);
        const CaseId id = m_run.addRecord(m_keys, result.line(), failure.isEmpty() ? Outcome::Passed : Outcome::Failed);
        if (!failure.isEmpty())
            m_run[id].message = Symbol(failure);
        else if (isVersion2(result))
            readVersion2(id, result);
        else
            readVersion1(id, result);
        // hyperfine subtracts an estimate of the shell's start, and itself calls times under 5 ms inaccurate.
        if (result["mean"].orElse(result["summary"]["time_wall_clock"]["mean"]).numberOr() < 0.005)
            m_run.reported(id, m_time.id).threshold = Threshold{.absolute = 0.001};
    }

    /// The results of another export are repeats.
    void endExport() { m_occurrences.endReport(); }

private:
    void readVersion1(CaseId id, Value result) {
        if (!addNumbers(m_run, id, m_time, result["times"])) {
            addNumber(m_run, id, m_time, result["median"].orElse(result["mean"]));
            stateError(m_run, id, m_time, result["stddev"].numberOr());
        }
        const double runs = static_cast<double>(result["times"].size());
        for (const WrittenMetric* metric : {&m_user, &m_system}) {
            const Value mean = result[m_run.draft()[metric->id].name.view()];
            if (!mean.exists())
                continue;
            addNumber(m_run, id, *metric, mean);
            // They come without a spread; that of the wall time is the nearest thing.
            stateError(m_run, id, *metric, result["stddev"].numberOr() / std::sqrt(runs), runs);
            limitCpuNoise(m_run, id, *metric, result["mean"].numberOr());
        }
        addNumbers(m_run, id, m_memory, result["memory_usage_byte"]);
    }

    /// What version 1 had keeps its name, so that the two compare.
    WrittenMetric metricOf(Value quantity) {
        const std::string_view name = quantity.key();
        const std::string_view unit = quantity["unit"].text();
        const Symbol known = name == "time_wall_clock"        ? "time"
                             : name == "time_user"            ? "user"
                             : name == "time_system"          ? "system"
                             : name == "memory_peak_resident" ? "memory_usage_byte"
                                                              : "";
        if (!known.empty())
            return registerMetric(m_run, known,
                                  !unit.empty()              ? unit
                                  : name.starts_with("time") ? "s"
                                                             : "B",
                                  Direction::Lower);
        const bool isCost = name == "time_cpu" || name == "instructions" || name == "cpu_cycles";
        return registerMetric(m_run, name, unit, isCost ? Direction::Lower : Direction::None);
    }

    void readVersion2(CaseId id, Value result) {
        const Value summary = result["summary"];
        const bool hasRuns = result["measurements"].at(0).has("time_wall_clock");
        for (const Value measurement : result["measurements"])
            for (const Value quantity : measurement)
                if (quantity["value"].isSet())
                    addNumber(m_run, id, metricOf(quantity), quantity["value"]);
        for (const Value quantity : summary)
            if (!hasRuns && quantity["median"].isSet()) {
                const WrittenMetric metric = metricOf(quantity);
                addNumber(m_run, id, metric, quantity["median"]);
                stateSpreadOfMedian(m_run, id, metric, quantity["stddev"].numberOr(), quantity["count"].numberOr());
            }
        for (const WrittenMetric* metric : {&m_user, &m_system})
            limitCpuNoise(m_run, id, *metric, summary["time_wall_clock"]["mean"].numberOr());
    }

    RunBuilder& m_run;
    const WrittenMetric m_time = registerMetric(m_run, "time", "s", Direction::Lower);
    const WrittenMetric m_user = registerMetric(m_run, "user", "s", Direction::Lower);
    const WrittenMetric m_system = registerMetric(m_run, "system", "s", Direction::Lower);
    const WrittenMetric m_memory = registerMetric(m_run, "memory_usage_byte", "B", Direction::Lower);
    KeyList m_keys;
    Occurrences m_occurrences;
};

void readHyperfine(Reading& reading) {
    reading.run().draft().writesBaseUnits = true;
    ResultReader results(reading.run());
    reading.source().forEachItem(
        reading.run(), "results", [&](Value result) { results.read(result); },
        [&](Value document) {
            results.endExport();
            copyContext(reading.run(), document["metadata"], {{"hyperfine_version", "hyperfine_version"}});
        });
}

} // namespace

Format hyperfineFormat() {
    return {.id = "hyperfine", .title = "hyperfine", .recognises = isHyperfine, .read = readHyperfine};
}

} // namespace benchlens
