#include "models/formats/metric_names.h"
#include "models/formats/readers/google_benchmark_rows.h"
#include "models/formats/readers/key_list.h"
#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"

#include <map>

namespace benchlens {
namespace {

using namespace std::string_view_literals;
using Type = GoogleBenchmarkRow::Type;

bool hasTimes(Value row) {
    return row.has("name") && row.has("real_time") && row.has("cpu_time");
}

bool isWholeRow(Value row) {
    return hasTimes(row) && row.has("time_unit") && (row.has("iterations") || row.has("run_type"));
}

/// `--benchmark_format=csv` writes the rows alone.
bool holdsBareRows(Source& source) {
    return source.anySample([](Value row) { return isWholeRow(row) && row.has("error_occurred"); });
}

bool isGoogleBenchmark(Source& source) {
    if (anySampleItem(source, "benchmarks", isWholeRow) || holdsBareRows(source))
        return true;
    return source.anySample([](Value document) {
        const Value rows = document["benchmarks"];
        const Value context = document["context"];
        return rows.isArray() && context.isObject() && (context.has("mhz_per_cpu") || hasTimes(rows.at(0)));
    });
}

/// The options that choose a clock are bare words, but no arguments.
Symbol optionKey(std::string_view part) {
    static const Symbol clock{"clock"};
    static const Symbol cpuClock{"cpu_clock"};
    if (part == "real_time"sv || part == "manual_time"sv)
        return clock;
    return part == "process_time"sv ? cpuClock : Symbol();
}

NameMeaning meaningOfCounter(std::string_view name) {
    if (name == "bytes_per_second")
        return {.unit = "B/s", .better = Direction::Higher};
    if (name == "items_per_second")
        return {.unit = "items/s", .better = Direction::Higher};
    if (name == "allocs_per_iter")
        return {.better = Direction::Lower};
    if (name == "max_bytes_used")
        return {.unit = "B", .better = Direction::Lower};
    // Totals over a number of iterations that differs between runs.
    if (name == "total_allocated_bytes" || name == "net_heap_growth")
        return {.unit = "B"};
    return meaningOfName(name);
}

void readContext(RunBuilder& run, Value context) {
    if (!context.isObject())
        return;
    run.setTimestamp(context["date"].text());
    copyContext(run, context,
                {{names::host, "host_name"}, {names::cores, "num_cpus"}, {names::buildType, "library_build_type"}});
    // The rest is the user's own, or says the same in every run of one machine.
    for (const Value member : context) {
        const std::string_view key = member.key();
        if (key != "date" && key != "host_name" && key != "num_cpus" && key != "library_build_type" &&
            key != "json_schema_version" && !member.isArray() && !member.isObject())
            run.setContext(key, member.symbol().view());
    }
}

class BenchmarkRowReader {
public:
    explicit BenchmarkRowReader(RunBuilder& run)
        : m_run(run), m_realTime(registerMetric(run, "real_time", "s", Direction::Lower)),
          m_cpuTime(registerMetric(run, "cpu_time", "s", Direction::Lower)) {}

    void read(Value item) {
        if (!m_row.read(item)) {
            m_run.problem(item.line(), m_row.fault);
            return;
        }
        if (m_row.type == Type::StandardDeviation && m_row.typeIsGuessed)
            m_summedUp = m_row.caseName;
        if (m_row.type == Type::Iteration && isFurtherStatistic())
            return;
        if (m_row.type == Type::Iteration) {
            const CaseId id = addRecord(m_row.caseName, item.line(), Outcome::Passed);
            if (!m_row.label.empty() && m_run.isNewCase())
                m_run.setAttribute(id, m_labelName, m_row.label);
            forEachValue([&](const WrittenMetric& metric, double value) {
                m_run.addSample(id, metric.id, metric.unit.toHeld(value));
            });
        } else if (m_row.type == Type::Failed || m_row.type == Type::Skipped) {
            const bool failed = m_row.type == Type::Failed;
            Case& added = m_run[addRecord(m_row.caseName, item.line(), failed ? Outcome::Failed : Outcome::Skipped)];
            if (failed || m_run.isNewCase())
                added.message = m_row.message;
        } else if (m_row.type != Type::OtherAggregate && m_row.caseName != m_keyedName.view()) {
            holdAggregate(item.line());
        }
    }

    /// Adds the cases that have aggregates alone.
    void finish() {
        std::vector<bool> hasRows;
        for (const Aggregates& held : m_aggregates)
            hasRows.push_back(m_run.draft().keys.find(keysOf(held.caseName.view())).has_value());
        for (std::size_t index = 0; index < m_aggregates.size(); ++index)
            if (!hasRows[index])
                addAggregates(m_aggregates[index]);
    }

private:
    struct Statistic {
        Symbol name;
        std::uint32_t line = 0;
        std::vector<std::pair<WrittenMetric, double>> values;
    };
    struct Aggregates {
        Symbol caseName;
        Statistic mean, median, deviation;
        std::uint32_t repetitions = 0;
        bool guessed = false;
    };

    /// A table has no `run_type`, so after `BM_a/8_stddev` only their names mark `BM_a/8_cv` and the user's statistics.
    bool isFurtherStatistic() const {
        if (m_summedUp.empty() || !m_row.name.starts_with(m_summedUp))
            return false;
        const std::string_view suffix = m_row.name.substr(m_summedUp.size());
        const std::size_t lastText = m_summedUp.find_last_not_of("0123456789");
        const bool endsInArgument =
            lastText < m_summedUp.size() - 1 && (m_summedUp[lastText] == '/' || m_summedUp[lastText] == ':');
        return suffix == "_cv" || (endsInArgument && suffix.starts_with('_'));
    }

    KeySpan keysOf(std::string_view caseName) {
        // Repetitions follow each other, and share their keys.
        if (caseName != m_keyedName.view()) {
            m_keyedName = caseName;
            m_keys.clear();
            m_keys.addNameParts(caseName, ':', optionKey);
        }
        return m_keys;
    }

    CaseId addRecord(std::string_view caseName, std::uint32_t line, Outcome outcome) {
        const CaseId id = m_run.addRecord(keysOf(caseName), line, outcome);
        if (m_run.isNewCase())
            m_run[id].name = m_keyedName;
        return id;
    }

    const WrittenMetric& counter(std::string_view name) {
        auto found = m_counters.find(name);
        if (found == m_counters.end()) {
            const NameMeaning meaning = meaningOfCounter(name);
            const WrittenMetric metric =
                meaning.countsFailures ? registerFailures(m_run, name, meaning.unit)
                                       : registerMetric(m_run, name, meaning.unit, meaning.better, meaning.quality);
            found = m_counters.emplace(name, metric).first;
        }
        return found->second;
    }

    template <class Visit>
    void forEachValue(Visit visit) {
        if (m_row.realTime)
            visit(m_realTime, *m_row.realTime);
        if (m_row.cpuTime)
            visit(m_cpuTime, *m_row.cpuTime);
        for (const Value member : m_row.counters) {
            // An empty cell of a table: this benchmark has no such counter.
            if (member.text().empty())
                continue;
            if (const std::optional<double> value = numberOrProblem(m_run, member, member.key()))
                visit(counter(member.key()), *value);
        }
    }

    void holdAggregate(std::uint32_t line) {
        const auto [place, isNew] = m_aggregatePlaces.try_emplace(m_row.caseName, m_aggregates.size());
        const auto statisticOf = [&](Aggregates& held) -> Statistic& {
            return m_row.type == Type::Mean ? held.mean : m_row.type == Type::Median ? held.median : held.deviation;
        };
        // A statistic that comes again starts a repeat of the case.
        if (isNew || statisticOf(m_aggregates[place->second]).line != 0) {
            place->second = m_aggregates.size();
            m_aggregates.push_back({.caseName = place->first});
        }
        Aggregates& held = m_aggregates[place->second];
        held.repetitions = m_row.repetitions;
        held.guessed = m_row.typeIsGuessed;
        Statistic& statistic = statisticOf(held);
        statistic = {.name = m_row.name, .line = std::max(line, 1U)};
        forEachValue([&](const WrittenMetric& metric, double value) { statistic.values.emplace_back(metric, value); });
    }

    CaseId addStatistic(Symbol caseName, const Statistic& statistic) {
        const CaseId id = addRecord(caseName.view(), statistic.line, Outcome::Passed);
        for (const auto& [metric, value] : statistic.values)
            m_run.addSample(id, metric.id, metric.unit.toHeld(value));
        return id;
    }

    void addAggregates(const Aggregates& held) {
        // True aggregates always include a mean and a deviation, so these are benchmarks with names like BM_mean.
        if (held.guessed && (held.mean.line == 0 || held.deviation.line == 0)) {
            for (const Statistic* statistic : {&held.mean, &held.median, &held.deviation})
                if (statistic->line != 0)
                    addStatistic(statistic->name, *statistic);
            return;
        }
        const Statistic& centre = held.median.line != 0 ? held.median : held.mean;
        if (centre.line == 0)
            return;
        const CaseId id = addStatistic(held.caseName, centre);
        for (const auto& [metric, deviation] : held.deviation.values)
            stateSpreadOfMedian(m_run, id, metric, deviation, held.repetitions);
    }

    RunBuilder& m_run;
    const WrittenMetric m_realTime;
    const WrittenMetric m_cpuTime;
    const Symbol m_labelName{"label"};
    std::map<std::string, WrittenMetric, std::less<>> m_counters;
    GoogleBenchmarkRow m_row;
    std::string m_summedUp;
    Symbol m_keyedName;
    KeyList m_keys;
    std::vector<Aggregates> m_aggregates;
    std::unordered_map<Symbol, std::size_t> m_aggregatePlaces;
};

void readGoogleBenchmark(Reading& reading) {
    RunBuilder& run = reading.run();
    BenchmarkRowReader rows(run);
    const RecordVisitor readRow = [&](Value item) { rows.read(item); };
    if (holdsBareRows(reading.source()))
        reading.source().forEachRecord(run, readRow);
    else
        reading.source().forEachItem(run, "benchmarks", readRow,
                                     [&](Value document) { readContext(run, document["context"]); });
    rows.finish();
}

} // namespace

Format googleBenchmarkFormat() {
    return {.id = "google-benchmark",
            .title = "Google Benchmark",
            .recognises = isGoogleBenchmark,
            .read = readGoogleBenchmark};
}

} // namespace benchlens
