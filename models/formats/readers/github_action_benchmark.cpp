#include "models/base/numbers.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/metric_names.h"
#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"

#include <map>
#include <unordered_map>
#include <unordered_set>

// github-action-benchmark has two files with the same items: the custom JSON that it takes, and the history it keeps.

namespace benchlens {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view historyVariable = "window.BENCHMARK_DATA";

/// The standard error of `value` that `range` stands for, in the unit of the file. Not a number if it is free text.
double errorOfRange(std::string_view range, double value, const Unit& unit) {
    for (const std::string_view sign : {"±"sv, "+/-"sv, "+-"sv, "stddev:"sv})
        if (range.starts_with(sign))
            range = trimmed(range.substr(sign.size()));
    if (range.ends_with('%'))
        return parseNumber(trimmed(range.substr(0, range.size() - 1))).value_or(noValue) * std::abs(value) / 100;
    const std::optional<Quantity> quantity = parseQuantity(range);
    if (!quantity)
        return noValue;
    if (quantity->unit.held.empty())
        return quantity->value;
    return quantity->unit.held == unit.held ? unit.fromHeld(quantity->value) : noValue;
}

Metric entryMetric(std::string_view unit, std::string_view tool) {
    const Unit parsed = parseUnit(unit);
    const NameMeaning meaning = meaningOfName(unit);
    const Direction known = meaning.countsFailures ? Direction::Lower : parsed.better;
    Metric metric{.name = "value", .unit = parsed.held, .better = known, .meaningUnknown = known == Direction::None};
    if (tool.starts_with("custom"))
        metric =
            withStatedDirection(metric, tool == "customBiggerIsBetter" ? Direction::Higher : Direction::Lower, known);
    // Whatever else the other tools report, such as allocations, the action takes as a cost.
    else if (!tool.empty() && known == Direction::None)
        metric = withStatedDirection(metric, Direction::Lower, meaning.better);
    metric.countsFailures = meaning.countsFailures && metric.better == Direction::Lower;
    return metric;
}

/// Reads the items of one run.
class ItemReader {
public:
    explicit ItemReader(RunBuilder& run) : m_run(run) {}

    /// `suite` and `tool` are those of an entry of the history.
    void read(Value item, Symbol suite = {}, std::string_view tool = {}) {
        const Symbol name = item["name"].text();
        if (name.empty())
            return m_run.problem(item.line(), Tr::tr("This benchmark has no name."));
        if (!item.has("value"))
            return m_run.problem(item.line(), Tr::tr("%1 has no value.").arg(name.text()));
        const std::optional<double> value = numberOrProblem(m_run, item["value"], name.view());
        if (!value)
            return;

        if (tool == "googlecpp" && isAggregate(name.view()))
            return;
        const WrittenMetric& metric = metricFor(item["unit"].text(), tool);
        m_keys.clear();
        if (!suite.empty())
            m_keys.push_back({m_suiteKey, suite});
        m_keys.push_back({names::test, name});
        const CaseId id = addRecord(metric, item.line());
        if (m_run.isNewCase() && suite.empty() && m_keys.size() == 1)
            m_run[id].name = name;
        m_run.addSample(id, metric.id, metric.unit.toHeld(*value));
        if (const std::string_view range = trimmed(item["range"].text()); !range.empty())
            stateRange(id, metric, range, *value, item, tool);
    }

private:
    /// The action stores Google Benchmark's statistics as times. A mean or median counts only without its repetitions.
    bool isAggregate(std::string_view name) {
        const std::size_t cut = std::min(name.rfind('_'), name.size());
        const std::string_view suffix = name.substr(cut);
        if (suffix == "_mean" || suffix == "_median")
            return m_repeated.contains(name.substr(0, cut));
        m_repeated.insert(name);
        return suffix == "_stddev" || suffix == "_cv" || suffix == "_BigO" || suffix == "_RMS";
    }

    const WrittenMetric& metricFor(std::string_view unit, std::string_view tool) {
        // For Go, the action leaves the line's other measurements after the unit.
        unit = unit.substr(0, unit.find('\t'));
        auto& known = m_metrics[Symbol(tool)];
        auto found = known.find(unit);
        if (found == known.end())
            found = known.emplace(unit, WrittenMetric{m_run.metric(entryMetric(unit, tool)), parseUnit(unit)}).first;
        return found->second;
    }

    /// A name that comes again in a unit of another kind is another case, not a repeat.
    CaseId addRecord(const WrittenMetric& metric, std::uint32_t line) {
        if (m_run.draft().metrics.size() > 1)
            if (const auto known = m_run.draft().keys.find(m_keys); known && m_metricOfCase[*known] != metric.id)
                m_keys.push_back({"unit", metric.unit.held.empty() ? "none" : metric.unit.held});
        const CaseId id = m_run.addRecord(m_keys, line);
        if (m_run.isNewCase())
            m_metricOfCase.push_back(metric.id);
        return id;
    }

    void stateRange(CaseId id, const WrittenMetric& metric, std::string_view range, double value, Value item,
                    std::string_view tool) {
        double error = errorOfRange(range, value, metric.unit);
        double count = noValue;
        if (range.starts_with("stddev:") && item["unit"].text() == "iter/sec") {
            // pytest's: the deviation of the time of one round, beside the rate.
            error *= value * value;
            const std::string_view extra = item["extra"].text();
            if (const std::size_t at = extra.find("rounds: "); at != std::string_view::npos)
                count = parseNumber(trimmed(extra.substr(at + "rounds: "sv.size()))).value_or(noValue);
            error /= count >= 1 ? std::sqrt(count) : 1;
        } else if (tool == "catch2" && error > value && item["unit"].text() != "ns") {
            // Catch2 prints the deviation in a smaller unit, which the action drops.
            error /= 1000;
        }
        stateError(m_run, id, metric, error, count);
    }

    RunBuilder& m_run;
    const Symbol m_suiteKey{"suite"};
    Keys m_keys;
    std::unordered_map<Symbol, std::map<std::string, WrittenMetric, std::less<>>> m_metrics;
    std::vector<MetricId> m_metricOfCase;
    std::unordered_set<Symbol> m_repeated;
};

bool hasFurtherFields(Value item) {
    for (const Value member : item)
        if (const std::string_view key = member.key();
            key != "name" && key != "value" && key != "unit" && key != "range" && key != "extra")
            return true;
    return false;
}

/// A further field that most items have might identify them, which the reader for other files would see.
bool recognisesItems(Source& source) {
    std::size_t plain = 0;
    std::size_t extended = 0;
    for (const Value item : source.sample()) {
        if (item.isObject() && hasFurtherFields(item))
            ++extended;
        else if (item.has("name") && item.has("value") && item.has("unit"))
            ++plain;
    }
    return plain > 0 && plain >= extended;
}

void readItems(Reading& reading) {
    ItemReader items(reading.run());
    reading.source().forEachRecord(reading.run(), [&](Value item) { items.read(item); });
}

bool isScript(Source& source) {
    return trimmed(source.head()).starts_with(historyVariable);
}

/// With `external-data-json-path`, the action keeps the same history as plain JSON.
bool recognisesHistory(Source& source) {
    return isScript(source) || source.anySample([](Value history) {
        const Value entries = history["entries"];
        return entries.isObject() && entries.at(0).at(0).has("benches");
    });
}

/// The JSON that the script assigns, on the lines that it has there.
Source assignedJson(Source& script) {
    std::string text(script.text());
    const std::size_t start = text.find(historyVariable);
    const std::size_t brace = std::min(text.find('{', start), text.size());
    std::replace_if(
        text.begin(), text.begin() + static_cast<std::ptrdiff_t>(brace), [](char c) { return c != '\n'; }, ' ');
    text.erase(text.find_last_not_of("; \t\r\n") + 1);
    return {script.name(), script.place(), Bytes::fromMemory(std::move(text))};
}

void describeCommit(RunBuilder& run, Value commit) {
    const std::string_view message = trimmed(commit["message"].text());
    run.setContext("commit_title", trimmed(message.substr(0, message.find('\n'))));
    run.setContext("commit_author", commit["author"]["name"].orElse(commit["author"]["username"]).text());
    run.setContext("commit_url", commit["url"].text());
}

class HistoryReader {
public:
    explicit HistoryReader(const std::string& file) : m_file(file) {}

    void read(Value history, RunBuilder& faults) {
        for (const Value suite : history["entries"])
            for (const Value entry : suite) {
                const Symbol id = entry["commit"]["id"].text();
                if (id.empty() || !entry["benches"].isArray()) {
                    faults.problem(entry.line(), Tr::tr("This entry has no commit id or no list of benches."));
                    continue;
                }
                Commit& commit = commitFor(id);
                describeCommit(commit.run, entry["commit"]);
                commit.run.setTimestamp(entry["date"].numberOr() / 1000);
                for (const Value item : entry["benches"])
                    commit.items.read(item, suite.key(), entry["tool"].text());
            }
    }

    /// Oldest first.
    std::deque<RunBuilder> takeRuns() {
        std::vector<RunBuilder*> order;
        for (Commit& commit : m_commits)
            order.push_back(&commit.run);
        if (std::none_of(order.begin(), order.end(),
                         [](RunBuilder* run) { return std::isnan(run->draft().timestamp); }))
            std::stable_sort(order.begin(), order.end(), [](RunBuilder* left, RunBuilder* right) {
                return left->draft().timestamp < right->draft().timestamp;
            });
        std::deque<RunBuilder> runs;
        for (RunBuilder* run : order)
            runs.push_back(std::move(*run));
        return runs;
    }

private:
    struct Commit {
        RunBuilder run;
        ItemReader items{run};
    };

    Commit& commitFor(Symbol id) {
        Commit*& commit = m_byId[id];
        if (!commit) {
            commit = &m_commits.emplace_back();
            commit->run.beginFile(m_file);
            commit->run.setContext(names::commit, id.view());
            commit->run.draft().partOfHistory = true;
        }
        return *commit;
    }

    const std::string& m_file;
    std::deque<Commit> m_commits;
    std::unordered_map<Symbol, Commit*> m_byId;
};

void readHistory(Reading& reading) {
    std::optional<Source> assigned;
    Source& source = isScript(reading.source()) ? assigned.emplace(assignedJson(reading.source())) : reading.source();
    HistoryReader history(source.name());
    source.forEachRecord(reading.run(), [&](Value record) { history.read(record, reading.run()); });
    std::deque<RunBuilder> runs = history.takeRuns();
    if (runs.empty())
        return;
    // The file's own problems go with the newest run, which is the one that a comparison takes.
    runs.back().append(std::move(reading.run()), 0);
    reading.runs = std::move(runs);
}

} // namespace

Format customJsonFormat() {
    return {.id = "github-action-benchmark",
            .title = "github-action-benchmark",
            .recognises = recognisesItems,
            .read = readItems};
}

Format actionHistoryFormat() {
    return {.id = "github-action-benchmark-history",
            .title = "data.js",
            .recognises = recognisesHistory,
            .read = readHistory};
}

} // namespace benchlens
