#include "models/formats/readers/iree_entries.h"

#include "models/base/tr.h"
#include "models/formats/readers/google_benchmark_rows.h"
#include "models/formats/readers/iree_names.h"
#include "models/formats/readers/stated_number.h"
#include "models/run/units.h"

#include <numeric>

namespace benchlens {
namespace {

constexpr std::string_view resultsList = "benchmarks";
constexpr std::string_view statisticsList = "compilation_statistics";

Value infoOf(Value item) {
    return item["info"].orElse(item["benchmark_info"]).orElse(item["benchmark"]).orElse(item["compilation_info"]);
}

bool holdsResults(Value document) {
    for (const Value item : document[resultsList]) {
        const Value info = infoOf(item);
        if (info.has("run_config_id") || info.has("bench_mode") ||
            (info.has("model_name") && (document.has("commit") || info.has("runner"))))
            return true;
    }
    return document.size() == 2 && document.has("commit") && document[resultsList].isArray() &&
           document[resultsList].size() == 0;
}

/// What an entry's repetitions say.
struct Repetitions {
    std::vector<double> samples;
    std::optional<double> median;
    std::optional<double> mean;

    void take(GoogleBenchmarkRow::Type type, std::optional<double> time) {
        using Type = GoogleBenchmarkRow::Type;
        if (!time)
            return;
        if (type == Type::Iteration)
            samples.push_back(*time);
        else if (type == Type::Median)
            median = time;
        else if (type == Type::Mean)
            mean = time;
    }
};

class EntryReader {
public:
    EntryReader(Value item, RunBuilder& run) : m_item(item), m_run(run) {}

    std::optional<IreeEntry> read(IreeFile kind) && {
        const Value info = infoOf(m_item);
        m_entry.name = ireeName(info);
        if (m_entry.name.empty()) {
            m_run.problem(m_item.line(), Tr::tr("This entry names neither a benchmark nor a model."));
            return std::nullopt;
        }
        m_entry.id = info["run_config_id"].orElse(info["gen_config_id"]).text();
        m_entry.model = info["model_name"].symbol();
        m_entry.modelSource = info["model_source"].symbol();
        m_entry.line = m_item.line();
        if (kind == IreeFile::Results) {
            m_entry.hardware = {"device", info["device_info"]["model"].symbol()};
            readResults();
        } else {
            m_entry.hardware = {"target", info["target_arch"].symbol()};
            readStatistics();
        }
        if (m_entry.measurements.empty() && m_entry.failure.isEmpty()) {
            m_run.problem(m_item.line(), Tr::tr("The test %1 has no measurement.").arg(toQString(m_entry.name)));
            return std::nullopt;
        }
        return std::move(m_entry);
    }

private:
    void readResults() {
        const Value metrics = m_item["metrics"];
        Repetitions real;
        Repetitions cpu;
        GoogleBenchmarkRow row;
        for (const Value raw : metrics["raw_data"]["benchmarks"].orElse(m_item["results"])) {
            if (!row.read(raw)) {
                m_run.problem(raw.line(), row.fault);
            } else if (row.type == GoogleBenchmarkRow::Type::Failed) {
                m_entry.failure = row.message.empty() ? Tr::tr("A repetition failed.") : toQString(row.message);
            } else {
                real.take(row.type, row.realTime);
                cpu.take(row.type, row.cpuTime);
            }
        }
        const Threshold threshold = ireeLatencyThreshold(m_entry.name);
        addTime("real_time", std::move(real), threshold);
        addTime("cpu_time", std::move(cpu), threshold);
        for (const std::string memory : {"host_memory", "device_memory"})
            addValue(memory + ".peak", bytesUnit, quantity(metrics[memory], "peak", "bytes"), {});
    }

    void readStatistics() {
        const Value sizes = m_item["module_component_sizes"];
        const std::optional<double> milliseconds = statedNumber(m_item["compilation_time_ms"], m_run);
        if (milliseconds)
            addValue("compilation_time_ms", secondsUnit, *milliseconds / 1000, {.relative = 1});
        for (const char* size : {"total_dispatch_component_bytes", "file_bytes"})
            addValue(size, bytesUnit, statedNumber(sizes[size], m_run), {});
        addValue("stream_dispatch_count", {}, statedNumber(m_item["ir_stats"]["stream_dispatch_count"], m_run),
                 {.relative = 0});
    }

    /// A field of an object that states its unit.
    std::optional<double> quantity(Value object, std::string_view field, std::string_view usualUnit) {
        const std::optional<double> number = statedNumber(object[field], m_run);
        if (!number)
            return std::nullopt;
        const std::string_view written = object["unit"].isSet() ? object["unit"].text() : usualUnit;
        const Unit unit = parseUnit(written);
        if (unit.held == parseUnit(usualUnit).held)
            return unit.toHeld(*number);
        m_run.problem(object.line(), Tr::tr("%1 is given in \"%2\", which cannot be converted to %3.")
                                         .arg(toQString(object.key()), toQString(written), toQString(usualUnit)));
        return std::nullopt;
    }

    void addTime(std::string_view name, Repetitions raw, Threshold threshold) {
        const Value stored = m_item["metrics"][name];
        std::optional<double> mean = quantity(stored, "mean", "ns");
        if (!mean)
            mean = raw.mean;
        if (raw.samples.empty())
            for (const std::optional<double>& standIn : {quantity(stored, "median", "ns"), raw.median, mean})
                if (standIn && raw.samples.empty())
                    raw.samples.push_back(*standIn);
        if (raw.samples.empty())
            return;
        const double total = std::accumulate(raw.samples.begin(), raw.samples.end(), 0.0);
        const double sampleMean = total / static_cast<double>(raw.samples.size());
        add(name, secondsUnit, std::move(raw.samples), mean.value_or(sampleMean), threshold);
    }

    void addValue(Symbol name, Symbol unit, std::optional<double> value, Threshold threshold) {
        if (value)
            add(name, unit, {*value}, *value, threshold);
    }

    void add(Symbol name, Symbol unit, std::vector<double> samples, double mean, Threshold threshold) {
        m_entry.measurements.push_back(
            {{.name = name, .unit = unit, .better = Direction::Lower}, std::move(samples), mean, threshold});
    }

    Value m_item;
    RunBuilder& m_run;
    IreeEntry m_entry;
};

} // namespace

std::optional<IreeFile> ireeFileKind(Source& source) {
    if (source.anySample(holdsResults))
        return IreeFile::Results;
    if (source.anySample([](Value document) { return document[statisticsList].isArray(); }))
        return IreeFile::CompileStatistics;
    return std::nullopt;
}

std::string forEachIreeEntry(Source& source, IreeFile kind, RunBuilder& run,
                             const std::function<void(const IreeEntry&)>& visit) {
    std::string commit;
    source.forEachItem(
        run, kind == IreeFile::Results ? resultsList : statisticsList,
        [&](Value item) {
            if (const std::optional<IreeEntry> entry = EntryReader(item, run).read(kind))
                visit(*entry);
        },
        [&](Value document) { commit = document["commit"].text(); });
    return commit;
}

} // namespace benchlens
