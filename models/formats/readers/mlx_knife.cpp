#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/readers/mlx_gauges.h"
#include "models/formats/readers/mlx_identity.h"
#include "models/formats/readers/mlx_schema.h"
#include "models/formats/readers/readers.h"
#include "models/run/units.h"

#include <array>

namespace benchlens {
namespace {

constexpr double megabyte = 0x1p20;
constexpr double gigabyte = 0x1p30;

struct PerformanceField {
    std::string_view name;
    const char* unit;
    double scale;
    Direction better;
};

constexpr PerformanceField performanceFields[] = {
    {"tokens_per_sec", "tokens/s", 1, Direction::Higher},
    {"duration_s", "s", 1, Direction::Lower},
    {"model_load_time_s", "s", 1, Direction::Lower},
    {"time_to_first_token_s", "s", 1, Direction::Lower},
    {"cleanup_time_s", "s", 1, Direction::Lower},
    {"ram_peak_mb", "bytes", megabyte, Direction::Lower},
    {"peak_ram_gb", "bytes", gigabyte, Direction::Lower},
    {"stable_ram_gb", "bytes", gigabyte, Direction::Lower},
    {"prompt_tokens", "", 1, Direction::None},
    {"completion_tokens", "", 1, Direction::None},
};

bool isMonitorSample(Value record) {
    return record.has("ts") &&
           (record.has("ram_free_gb") || record.has("memory_pressure") || record.has("gpu_device_util"));
}

/// Repeats follow each other, so what was made of the last record's text is kept.
template <class Result>
class LastResult {
public:
    const Result& of(std::string_view text, Result (*make)(std::string_view)) {
        if (!m_result || !sameText(text, m_text)) {
            m_text = text;
            m_result = make(text);
        }
        return *m_result;
    }

private:
    std::string m_text;
    std::optional<Result> m_result;
};

/// The top-level fields of a test record, found in one pass over it.
struct Fields {
    Value test, outcome, duration, timestamp, start, end, model, performance, metadata, health;

    explicit Fields(Value record) {
        for (const Value field : record) {
            const std::string_view key = field.key();
            Value* const slot = sameText(key, "test")            ? &test
                                : sameText(key, "outcome")       ? &outcome
                                : sameText(key, "duration")      ? &duration
                                : sameText(key, "timestamp")     ? &timestamp
                                : sameText(key, "test_start_ts") ? &start
                                : sameText(key, "test_end_ts")   ? &end
                                : sameText(key, "model")         ? &model
                                : sameText(key, "performance")   ? &performance
                                : sameText(key, "metadata")      ? &metadata
                                : sameText(key, "system_health") ? &health
                                                                 : nullptr;
            if (slot && !slot->exists())
                *slot = field;
        }
    }
};

class StretchReader {
public:
    StretchReader(RunBuilder& run, MlxLeftovers& leftovers, bool strict)
        : m_run(run), m_leftovers(leftovers), m_strict(strict), m_duration(run.metric({.name = "duration",
                                                                                       .unit = secondsUnit,
                                                                                       .better = Direction::Lower,
                                                                                       .addsUp = true,
                                                                                       .formatSetsThreshold = true})) {
        for (const PerformanceField& field : performanceFields)
            m_performance.push_back(run.metric(
                {.name = field.name, .unit = field.unit, .better = field.better, .formatSetsThreshold = true}));
    }

    void operator()(Value record) {
        const Fields fields(record);
        if (!fields.test.exists() && readMonitorLine(record))
            return;
        const std::optional<Outcome> outcome = outcomeFromId(fields.outcome.text());
        if (fields.test.text().empty()) {
            m_run.problem(record.line(), Tr::tr("The record has no “%1”").arg("test"));
        } else if (!outcome) {
            m_run.problem(
                record.line(),
                Tr::tr("The outcome is “%1”, not passed, failed or skipped").arg(toQString(fields.outcome.text())));
        } else {
            if (m_strict)
                checkMlxSchema(record, m_run);
            if (!m_knowsMachine)
                readContext(record);
            readTest(fields, *outcome, record.line());
        }
    }

private:
    bool readMonitorLine(Value record) {
        Timeline& timeline = m_run.draft().timeline;
        if (record["summary"].isObject()) {
            timeline.interval = record["summary"]["interval_ms"].numberOr() / 1000;
            return true;
        }
        if (!isMonitorSample(record) || !std::isfinite(record["ts"].numberOr()))
            return false;
        const MlxGauges& gauges = mlxGauges();
        const auto set = [&](const Gauge& gauge, double value) {
            timeline.readings.set(gauge, timeline.times.size(), value);
        };
        set(gauges.monitoredRamFree, record["ram_free_gb"].numberOr() * gigabyte);
        set(gauges.swapUsed, record["swap_used_mb"].numberOr() * megabyte);
        set(gauges.pressure, record["memory_pressure"].numberOr());
        set(gauges.cpu, record["cpu_user"].numberOr() + record["cpu_sys"].numberOr(0));
        set(gauges.gpu, record["gpu_device_util"].numberOr());
        set(gauges.gpuRenderer, record["gpu_renderer_util"].numberOr());
        timeline.times.push_back(record["ts"].numberOr());
        return true;
    }

    void readContext(Value record) {
        const Value system = record["system"];
        const Value hardware = system["hardware_profile"];
        m_run.setContext(names::version, record["mlx_knife_version"].text());
        m_run.setContext("schema_version", record["schema_version"].text());
        m_run.setContext(names::machine,
                         hardware["model"].orElse(hardware["model_identifier"]).orElse(system["hardware"]).text());
        m_run.setContext(names::cores, hardware["cores_physical"].symbol().view());
        m_run.setContext("chip", hardware["chip"].text());
        m_run.setContext("mlx_version", system["mlx_version"].text());
        m_run.setContext(names::os, system["platform_version"].text());
        m_knowsMachine = hardware.isObject();
    }

    MlxRecord spanAndHealth(const Fields& fields, double duration) {
        MlxRecord record{
            {.start = fields.start.numberOr(), .end = fields.end.numberOr(), .duration = static_cast<float>(duration)}};
        if (!(record.start > 0 && record.end >= record.start)) {
            record.end = parseTimestamp(fields.timestamp.text()).value_or(noValue);
            record.start = record.end - (std::isfinite(duration) ? duration : 0);
        }
        m_run.setTimestamp(record.start);
        for (const Value field : fields.health) {
            const std::string_view key = field.key();
            if (sameText(key, "ram_free_gb"))
                record.ramFree = field.numberOr() * gigabyte;
            else if (sameText(key, "swap_used_mb") || sameText(key, "swap_gb"))
                record.swapUsed = field.numberOr() * (sameText(key, "swap_gb") ? gigabyte : megabyte);
            else if (sameText(key, "zombie_processes") || sameText(key, "zombies_detected"))
                if (const double count = field.numberOr(); count >= 0)
                    record.zombies = count;
        }
        return record;
    }

    /// Not a number, and a problem, if the field is set to something that is no measurement.
    std::optional<double> measured(Value field) {
        const std::optional<double> number = field.number();
        if (field.isSet() && (!number || *number < 0)) {
            m_run.problem(field.line(), Tr::tr("“%1” should be a number of 0 or more, but is “%2”")
                                            .arg(toQString(field.key()), field.symbol().text()));
            return std::nullopt;
        }
        return number;
    }

    void readTest(const Fields& fields, Outcome outcome, std::uint32_t line) {
        const MlxTestName name = m_name.of(fields.test.text(), parseMlxTestId);
        const Symbol model = m_model.of(fields.model["id"].text(), mlxModelOf);
        const Symbol modality = m_modality.of(fields.metadata["inference_modality"].text(), mlxModalityOf);
        const Symbol message = outcome == Outcome::Skipped ? fields.metadata["skip_reason"].text() : std::string_view();

        const std::optional<double> duration = measured(fields.duration);
        MlxRecord record = spanAndHealth(fields, duration.value_or(noValue));
        record.line = line;
        record.outcome = outcome;
        if (model.empty() && outcome == Outcome::Failed && !name.position.empty()) {
            m_leftovers.orphans.push_back({name, modality, message, record});
            return;
        }

        const CaseId id = addMlxCase(m_run, model, name.test, modality, message, record);
        if (const Key placed{name.position, model}; !model.empty() && !name.position.empty() && placed != m_placed) {
            m_leftovers.notePosition(name.position, model);
            m_placed = placed;
        }
        if (m_run.isNewCase()) {
            if (const double size = fields.model["size_gb"].numberOr(); std::isfinite(size) && size > 0)
                m_run.setAttribute(id, names::sizeGb, fields.model["size_gb"].symbol());
            static const Symbol family{"family"};
            m_run.setAttribute(id, family, fields.model["family"].text());
        }
        if (outcome != Outcome::Passed)
            return;
        if (duration)
            m_run.addSample(id, m_duration, *duration);
        for (const Value field : fields.performance)
            for (std::size_t index = 0; index < m_performance.size(); ++index)
                if (sameText(field.key(), performanceFields[index].name)) {
                    if (const auto value = measured(field))
                        m_run.addSample(id, m_performance[index], *value * performanceFields[index].scale);
                    break;
                }
    }

    RunBuilder& m_run;
    MlxLeftovers& m_leftovers;
    bool m_strict;
    MetricId m_duration;
    std::vector<MetricId> m_performance;
    bool m_knowsMachine = false;
    LastResult<MlxTestName> m_name;
    LastResult<Symbol> m_model;
    LastResult<Symbol> m_modality;
    Key m_placed;
};

bool isMlxKnife(Source& source) {
    return source.anySample([](Value record) {
        // A harness may log the free memory beside its own results.
        const bool isMonitor = isMonitorSample(record) && (record.size() <= 2 || record.has("memory_pressure") ||
                                                           record.has("swap_used_mb") || record.has("gpu_device_util"));
        return record.has("mlx_knife_version") || isMonitor ||
               (record.has("outcome") &&
                (record["system_health"].has("quality_flags") || record["metadata"].has("inference_modality")));
    });
}

void readMlxKnife(Reading& reading) {
    reading.run().draft().writesBaseUnits = true;
    std::deque<MlxLeftovers> chunks;
    const auto linesBefore = reading.source().forEachRecordInParts(reading.run(), [&](std::size_t, RunBuilder& run) {
        return StretchReader(run, chunks.emplace_back(), reading.strict);
    });
    adoptMlxOrphans(reading.run(), chunks, linesBefore);
}

} // namespace

Format mlxKnifeFormat() {
    return {"mlx-knife", "mlx-knife", isMlxKnife, readMlxKnife};
}

} // namespace benchlens
