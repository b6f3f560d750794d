// SGLang's diffusion tests in their three forms: raw records, the dashboard that wraps them, and the reference file.

#include "models/base/tr.h"
#include "models/formats/readers/readers.h"
#include "models/formats/readers/stated_number.h"
#include "models/run/units.h"

#include <array>
#include <string>

namespace benchlens {
namespace {

const Symbol wholeRequest{"e2e_ms"};
constexpr double millisecondsPerSecond = 1000;
constexpr double usualPad = 0.020;
constexpr double stagePad = 0.120;
constexpr double mebibyte = 0x1p20;
constexpr double memoryPad = 128 * mebibyte;
/// The first step includes the warm-up, whatever the tolerances say.
constexpr double firstStepTolerance = 0.4;

/// Where a form keeps its measurements. The metrics of both are named as in a record.
struct Layout {
    std::string_view whole, average, median, stages, steps;
};
constexpr Layout recordLayout{"e2e_ms", "avg_denoise_ms", "median_denoise_ms", "stage_metrics", "sampled_steps"};
constexpr Layout scenarioLayout{"expected_e2e_ms", "expected_avg_denoise_ms", "expected_median_denoise_ms", "stages_ms",
                                "denoise_step_ms"};

bool hasAnyOf(Value object, const Layout& layout) {
    return object.has(layout.whole) || object.has(layout.average) || object.has(layout.median) ||
           object.has(layout.stages) || object.has(layout.steps);
}

bool isRecord(Value value) {
    // Other tools also write a name and an end-to-end time, so those two alone count only without other fields.
    const std::size_t usualFields = 2U + value.has("modality") + value.has("class_name");
    return (value.has("test_name") || value.has(recordLayout.whole)) &&
           (value.has(recordLayout.average) || value.has(recordLayout.median) || value.has(recordLayout.stages) ||
            value.has(recordLayout.steps) || value.has("avg_frame_time_ms") ||
            (value.has("test_name") && value.has(recordLayout.whole) && value.size() == usualFields));
}

bool isDashboard(Value value) {
    return value.has("results") &&
           (value["test_type"].text() == "diffusion" || isRecord(value["results"].at(0)["tests"].at(0)));
}

bool isReference(Value value) {
    for (const Value scenario : value["scenarios"])
        if (hasAnyOf(scenario, scenarioLayout))
            return true;
    return false;
}

bool isPlaceholder(Value scenario) {
    const auto stated = [&](std::string_view field) { return scenario[field].isSet(); };
    const auto zero = [&](std::string_view field) { return !stated(field) || scenario[field].number() == 0.0; };
    const std::array fields{scenarioLayout.whole, scenarioLayout.average, scenarioLayout.median};
    return std::ranges::any_of(fields, stated) && std::ranges::all_of(fields, zero);
}

class DiffusionReader {
public:
    explicit DiffusionReader(RunBuilder& run) : m_run(run) { run.metric(timeMetric(wholeRequest)); }

    void read(Value value) {
        if (isDashboard(value))
            readDashboard(value);
        else if (value.has("scenarios"))
            readReference(value);
        else
            readRecord(value, {});
    }

private:
    static Metric timeMetric(Symbol name, Symbol partOf = {}) {
        return {.name = name, .unit = secondsUnit, .better = Direction::Lower, .partOf = partOf};
    }

    void readDashboard(Value dashboard) {
        m_run.setContext("run_id", dashboard["run_id"].text());
        m_run.setTimestamp(dashboard["timestamp"].text());
        if (dashboard["results"].size() == 0)
            m_run.problem(dashboard["results"].line(),
                          Tr::tr("The dashboard holds no tests: their results were missing or cut off."));
        for (const Value suite : dashboard["results"]) {
            if (!suite["tests"].isArray())
                m_run.problem(suite.line(), Tr::tr("This suite has no list of tests."));
            for (const Value record : suite["tests"])
                readRecord(record, suite["gpu_config"].orElse(dashboard["gpu_config"]).symbol());
        }
    }

    void readRecord(Value record, Symbol gpuConfig) {
        const Symbol test = record["test_name"].symbol();
        if (test.empty()) {
            m_run.problem(record.line(), Tr::tr("This entry is not a test record: it has no test_name."));
            return;
        }
        const Symbol modality = record["modality"].symbol();
        Keys keys{{names::test, test}, {names::modality, modality.empty() ? Symbol("image") : modality}};
        if (const Symbol suite = record["class_name"].symbol(); !suite.empty())
            keys.push_back({"suite", suite});
        if (!gpuConfig.empty())
            keys.push_back({"gpu_config", gpuConfig});
        beginCase(keys, record, Outcome::Passed);

        readTimes(record, recordLayout, {});
        readMemory(record, {});
        addFrameTime(record["avg_frame_time_ms"], {});
        add(record["frames_per_second"],
            {.name = "frames_per_second", .unit = "frames/s", .better = Direction::Higher});
        add(record["total_frames"], {.name = "total_frames"});
        requireMeasurement(record);
    }

    void readReference(Value reference) {
        m_run.setContext("hardware", reference["metadata"]["hardware"].text());
        m_run.setTimestamp(reference["metadata"]["last_updated"].text());
        const Value stated = reference["tolerances"];
        const Value tolerances = stated["pr_test"].orElse(stated["long_term"]).orElse(stated);
        for (const Value scenario : reference["scenarios"]) {
            if (!scenario.isObject() || scenario.key().empty()) {
                m_run.problem(scenario.line(), Tr::tr("This entry is not a named scenario with expected values."));
                continue;
            }
            const bool placeholder = isPlaceholder(scenario);
            beginCase(Keys{{names::test, scenario.key()}}, scenario, placeholder ? Outcome::Skipped : Outcome::Passed);
            if (placeholder) {
                m_run[m_case].message = Symbol(Tr::tr("A placeholder: its expected values are all zero."));
                continue;
            }
            readTimes(scenario, scenarioLayout, tolerances);
            readMemory(scenario, tolerances);
            requireMeasurement(scenario);
        }
    }

    void beginCase(const Keys& keys, Value record, Outcome outcome) {
        m_case = m_run.addRecord(keys, record.line(), outcome);
        m_run[m_case].name = keys.front().value;
        m_measured = false;
    }

    void requireMeasurement(Value record) {
        if (!m_measured)
            m_run.problem(record.line(), Tr::tr("The test %1 has no measurement.").arg(m_run[m_case].name.text()));
    }

    void readTimes(Value record, const Layout& layout, Value tolerances) {
        addTime(record[layout.whole], timeMetric(wholeRequest), threshold(tolerances["e2e"]));
        addTime(record[layout.average], timeMetric(recordLayout.average), threshold(tolerances["denoise_agg"]));
        addTime(record[layout.median], timeMetric(recordLayout.median), threshold(tolerances["denoise_agg"]));
        for (const Value stage : parts(record[layout.stages])) {
            if (stage.key() == "per_frame_generation") {
                addFrameTime(stage, tolerances);
                continue;
            }
            const Value tolerance = tolerances[stage.key() == "DenoisingStage" ? "denoise_stage" : "non_denoise_stage"];
            addTime(stage, partMetric(recordLayout.stages, stage), threshold(tolerance, stagePad));
        }
        const Symbol holderOfSteps = denoisingStage(record[layout.stages]);
        for (const Value step : parts(record[layout.steps]))
            addTime(step, partMetric(recordLayout.steps, step, holderOfSteps),
                    step.key() == "0" ? Threshold{firstStepTolerance, usualPad}
                                      : threshold(tolerances["denoise_step"]));
    }

    void readMemory(Value record, Value tolerances) {
        for (const std::string phase : {"load", "runtime"})
            for (const char* kind : {"_peak_vram_mb", "_peak_allocated_mb"}) {
                const Metric metric{.name = phase + kind, .unit = bytesUnit, .better = Direction::Lower};
                // Zero stands for a peak that was not measured.
                if (const Value peak = record[metric.name.view()];
                    peak.numberOr() != 0 && add(peak, metric, 1 / mebibyte))
                    m_run.reported(m_case, m_run.metric(metric)).threshold =
                        threshold(tolerances[phase + "_peak_vram"], memoryPad);
            }
    }

    Value parts(Value map) {
        if (map.isObject())
            return map;
        if (map.isSet())
            m_run.problem(map.line(), Tr::tr("%1 should map names to milliseconds.").arg(toQString(map.key())));
        return {};
    }

    static Metric partMetric(std::string_view map, Value part, Symbol whole = wholeRequest) {
        return timeMetric(std::string(map) + '.' + std::string(part.key()), whole);
    }

    /// The stage in which the steps ran; the whole request unless there is exactly one.
    static Symbol denoisingStage(Value stages) {
        std::vector<Symbol> found;
        for (const Value stage : stages)
            if (stage.key().ends_with("DenoisingStage") && !stage.key().ends_with("BeforeDenoisingStage"))
                found.push_back(partMetric(recordLayout.stages, stage).name);
        return found.size() == 1 ? found.front() : wholeRequest;
    }

    static Threshold threshold(Value tolerance, double pad = usualPad) {
        const double stated = tolerance.numberOr();
        return {std::isfinite(stated) && stated >= 0 ? stated : Threshold().relative, pad};
    }

    void addFrameTime(Value field, Value tolerances) {
        addTime(field, timeMetric("avg_frame_time_ms"), threshold(tolerances["denoise_stage"]));
    }

    void addTime(Value field, const Metric& metric, Threshold threshold) {
        if (add(field, metric, millisecondsPerSecond))
            m_run.reported(m_case, m_run.metric(metric)).threshold = threshold;
    }

    bool add(Value field, const Metric& metric, double divisor = 1) {
        const std::optional<double> number = statedNumber(field, m_run);
        if (!number)
            return false;
        // A stage may take no time, but a request that took none was not measured.
        const bool isMissing = *number == 0 && metric.name == wholeRequest;
        m_run.addSample(m_case, m_run.metric(metric), isMissing ? noValue : *number / divisor);
        m_measured = true;
        return true;
    }

    RunBuilder& m_run;
    CaseId m_case{};
    bool m_measured = false;
};

} // namespace

Format sglangDiffusionFormat() {
    return {.id = "sglang-diffusion",
            .title = "SGLang diffusion",
            .recognises =
                [](Source& source) {
                    return source.anySample(
                        [](Value value) { return isRecord(value) || isDashboard(value) || isReference(value); });
                },
            .read =
                [](Reading& reading) {
                    DiffusionReader reader(reading.run());
                    reading.source().forEachRecord(reading.run(), [&](Value value) { reader.read(value); });
                }};
}

} // namespace benchlens
