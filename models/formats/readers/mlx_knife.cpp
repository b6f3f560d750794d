#include "models/formats/readers/mlx_schema.h"
#include "models/formats/readers/readers.h"
#include "models/run/text.h"
#include "models/run/tr.h"
#include "models/run/units.h"

#include <map>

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

/// "text_03" and its kin index that day's list of models, and so are no part of a test's identity.
bool isPosition(std::string_view part) {
    for (const std::string_view list : {"text_", "vision_", "audio_", "discovered_"})
        if (part.starts_with(list) && part.size() > list.size())
            return part.find_first_not_of("0123456789", list.size()) == std::string_view::npos;
    return false;
}

struct TestName {
    Symbol test;
    Symbol position;
};

TestName parseTestId(std::string_view id) {
    const std::size_t bracket = id.ends_with(']') ? id.find('[') : std::string_view::npos;
    std::string_view function = id.substr(0, bracket);
    if (const std::size_t scope = function.rfind("::"); scope != std::string_view::npos)
        function.remove_prefix(scope + 2);
    if (bracket == std::string_view::npos)
        return {function, {}};
    const std::string_view written = id.substr(bracket + 1, id.size() - bracket - 2);
    if (isPosition(written))
        return {function, written};

    TestName name;
    std::string parameters;
    for (const std::string_view part : split(written, '-')) {
        if (!isPosition(part))
            parameters.append(parameters.empty() ? "[" : "-").append(part);
        else if (name.position.empty())
            name.position = part;
    }
    name.test = std::string(function) + parameters + (parameters.empty() ? "" : "]");
    return name;
}

Symbol modelOf(std::string_view id) {
    while (id.ends_with('/'))
        id.remove_suffix(1);
    return id.substr(id.rfind('/') + 1);
}

Symbol modalityOf(std::string_view stated) {
    return stated.empty() ? "unknown" : stated;
}

/// Repeats follow each other, so what was made of the last record's text is kept.
template <class Result>
class LastResult {
public:
    const Result& of(std::string_view text, Result (*make)(std::string_view)) {
        if (!m_result || text != m_text) {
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
            Value* const slot = key == "test"            ? &test
                                : key == "outcome"       ? &outcome
                                : key == "duration"      ? &duration
                                : key == "timestamp"     ? &timestamp
                                : key == "test_start_ts" ? &start
                                : key == "test_end_ts"   ? &end
                                : key == "model"         ? &model
                                : key == "performance"   ? &performance
                                : key == "metadata"      ? &metadata
                                : key == "system_health" ? &health
                                                         : nullptr;
            if (slot && !slot->exists())
                *slot = field;
        }
    }
};

/// A failure that named no model. It waits until the whole file has shown which model its position stands for.
struct Orphan {
    TestName name;
    Symbol modality;
    Symbol message;
    Record record;
};

/// What one stretch of the file leaves for the end.
struct Leftovers {
    std::vector<Orphan> orphans;
    /// The model at each position; empty where records disagree.
    std::unordered_map<Symbol, Symbol> models;

    void notePosition(Symbol position, Symbol model) {
        if (const auto [known, isNew] = models.try_emplace(position, model); !isNew && known->second != model)
            known->second = {};
    }
};

CaseId addCase(RunBuilder& run, Symbol model, Symbol test, Symbol modality, Symbol message, const Record& record) {
    const std::array keys{Key{names::model, model}, Key{names::test, test}, Key{names::modality, modality}};
    const CaseId id = run.addRecord(KeySpan(keys).subspan(model.empty() ? 1 : 0), record.line, record.outcome);
    Record& added = run.lastRecord();
    const FileId file = added.file;
    added = record;
    added.caseId = id;
    added.file = file;
    if (model.empty())
        run[id].role = CaseRole::Infrastructure;
    if (!message.empty())
        run[id].message = message;
    return id;
}

class StretchReader {
public:
    StretchReader(RunBuilder& run, Leftovers& leftovers, bool strict)
        : m_run(run), m_leftovers(leftovers), m_strict(strict),
          m_duration(run.metric({"duration", secondsUnit, Direction::Lower, true})) {
        for (const PerformanceField& field : performanceFields)
            m_performance.push_back(run.metric({field.name, field.unit, field.better}));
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
        const auto reading = [&](std::string_view name) { return static_cast<float>(record[name].numberOr()); };
        timeline.samples.push_back({record["ts"].numberOr(), record["ram_free_gb"].numberOr() * gigabyte,
                                    record["swap_used_mb"].numberOr() * megabyte, reading("memory_pressure"),
                                    reading("cpu_user"), reading("cpu_sys"), reading("gpu_device_util"),
                                    reading("gpu_renderer_util"), reading("gpu_tiler_util")});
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

    Record spanAndHealth(const Fields& fields, double duration) {
        Record record{
            .start = fields.start.numberOr(), .end = fields.end.numberOr(), .duration = static_cast<float>(duration)};
        if (!(record.start > 0 && record.end >= record.start)) {
            record.end = parseTimestamp(fields.timestamp.text()).value_or(noValue);
            record.start = record.end - (std::isfinite(duration) ? duration : 0);
        }
        m_run.setTimestamp(record.start);
        for (const Value field : fields.health) {
            const std::string_view key = field.key();
            if (key == "ram_free_gb")
                record.ramFree = static_cast<float>(field.numberOr() * gigabyte);
            else if (key == "swap_used_mb" || key == "swap_gb")
                record.swapUsed = static_cast<float>(field.numberOr() * (key == "swap_gb" ? gigabyte : megabyte));
            else if (key == "zombie_processes" || key == "zombies_detected")
                if (const double count = field.numberOr(); count >= 0)
                    record.zombies = static_cast<std::int16_t>(std::min(count, 32767.0));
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
        const TestName name = m_name.of(fields.test.text(), parseTestId);
        const Symbol model = m_model.of(fields.model["id"].text(), modelOf);
        const Symbol modality = m_modality.of(fields.metadata["inference_modality"].text(), modalityOf);
        const Symbol message = outcome == Outcome::Skipped ? fields.metadata["skip_reason"].text() : std::string_view();

        const std::optional<double> duration = measured(fields.duration);
        Record record = spanAndHealth(fields, duration.value_or(noValue));
        record.line = line;
        record.outcome = outcome;
        if (model.empty() && outcome == Outcome::Failed && !name.position.empty()) {
            m_leftovers.orphans.push_back({name, modality, message, record});
            return;
        }

        const CaseId id = addCase(m_run, model, name.test, modality, message, record);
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
                if (field.key() == performanceFields[index].name) {
                    if (const auto value = measured(field))
                        m_run.addSample(id, m_performance[index], *value * performanceFields[index].scale);
                    break;
                }
    }

    RunBuilder& m_run;
    Leftovers& m_leftovers;
    bool m_strict;
    MetricId m_duration;
    std::vector<MetricId> m_performance;
    bool m_knowsMachine = false;
    LastResult<TestName> m_name;
    LastResult<Symbol> m_model;
    LastResult<Symbol> m_modality;
    Key m_placed;
};

/// A failure that knows no modality either takes that of its test's other records, if they agree.
Symbol modalityFor(const Orphan& orphan, const std::unordered_map<Symbol, Symbol>& modalities) {
    const auto known = modalities.find(orphan.name.test);
    return orphan.modality.view() == "unknown" && known != modalities.end() && !known->second.empty() ? known->second
                                                                                                      : orphan.modality;
}

void adoptOrphans(RunBuilder& run, const std::deque<Leftovers>& stretches, std::span<const std::uint32_t> linesBefore) {
    if (std::all_of(stretches.begin(), stretches.end(), [](const Leftovers& left) { return left.orphans.empty(); }))
        return;
    Leftovers whole;
    for (const Leftovers& stretch : stretches)
        for (const auto& [position, model] : stretch.models)
            whole.notePosition(position, model);
    std::unordered_map<Symbol, Symbol> modalities;
    const KeyTable& cases = run.draft().keys;
    for (std::uint32_t index = 0; index < cases.size(); ++index) {
        if (valueOf(cases[index], names::model).empty())
            continue;
        const Symbol modality = valueOf(cases[index], names::modality);
        if (const auto [known, isNew] = modalities.try_emplace(valueOf(cases[index], names::test), modality);
            known->second != modality)
            known->second = {};
    }
    for (std::size_t part = 0; part < stretches.size(); ++part)
        for (Orphan orphan : stretches[part].orphans) {
            orphan.record.line += linesBefore[part];
            addCase(run, whole.models[orphan.name.position], orphan.name.test, modalityFor(orphan, modalities),
                    orphan.message, orphan.record);
        }
}

bool recognises(Source& source) {
    return source.anySample([](Value record) {
        return record.has("mlx_knife_version") || isMonitorSample(record) ||
               (record.has("schema_version") && record.has("test") && record.has("outcome"));
    });
}

void read(Reading& reading) {
    std::deque<Leftovers> stretches;
    const auto linesBefore = reading.source().forEachRecordInParts(reading.run(), [&](std::size_t, RunBuilder& run) {
        return StretchReader(run, stretches.emplace_back(), reading.strict);
    });
    adoptOrphans(reading.run(), stretches, linesBefore);
}

} // namespace

Format mlxKnifeFormat() {
    return {"mlx-knife", "mlx-knife", recognises, read};
}

} // namespace benchlens
