#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/formats/folder_names.h"
#include "models/formats/metric_names.h"
#include "models/formats/readers/go_lines.h"
#include "models/formats/readers/key_list.h"
#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"

#include <map>
#include <set>
#include <unordered_set>

namespace benchlens {
namespace {

/// `go test -json` wraps each piece of the output in an event.
bool holdsEvents(Source& source) {
    return contains(source.head().substr(0, 4096), "\"Action\"") && contains(source.head(), "Benchmark") &&
           source.anySample([](Value event) { return event["Action"].isString() && event.has("Package"); });
}

bool isGoBenchmark(Source& source) {
    const std::string_view head = source.head();
    // Only lines with the word need a look, so other files are skipped quickly.
    for (std::size_t at = head.find("Benchmark"); at != std::string_view::npos;) {
        const std::size_t start = head.rfind('\n', at) + 1;
        const std::size_t end = head.find('\n', at);
        if (GoLineReader::isResult(head.substr(start, end - start)))
            return true;
        at = head.find("Benchmark", end);
    }
    const bool hasHeader = (head.starts_with("goos: ") || contains(head, "\ngoos: ")) && contains(head, "\ngoarch: ");
    return (hasHeader && contains(head, "\nBenchmark")) || holdsEvents(source);
}

GoOutput readOutput(Source& source, RunBuilder& run) {
    GoLineReader lines(run);
    if (!holdsEvents(source)) {
        source.forEachLine(run, [&](std::string_view line, std::uint32_t number) { lines.read(line, number); });
        return std::move(lines).finish(!source.text().ends_with('\n'));
    }
    std::map<std::string, std::string, std::less<>> unfinished;
    source.forEachRecord(run, [&](Value event) {
        std::string& line = unfinished[std::string(event["Package"].text())];
        line += event["Output"].text();
        if (line.ends_with('\n')) {
            line.pop_back();
            lines.read(line, event.line());
            line.clear();
        }
    });
    return std::move(lines).finish(false);
}

struct Name {
    Symbol stem;
    /// GOMAXPROCS, which Go leaves off when it is 1.
    Symbol processors;
};

Name splitSuffix(Symbol written) {
    const std::string_view name = written.view();
    const std::size_t dash = name.find_last_not_of("0123456789");
    if (name[dash] != '-' || dash + 1 == name.size())
        return {written, {}};
    return {name.substr(0, dash), name.substr(dash + 1)};
}

/// Tells GOMAXPROCS from a number that ends a name, and knows which benchmarks need it to be told apart.
class Naming {
public:
    explicit Naming(const GoOutput& output) {
        // Beside `shards-4-2`, `shards-4` is a whole name on one processor.
        for (const GoOutput::Result& result : output.results)
            if (const Name name = splitSuffix(result.name); !name.processors.empty())
                m_stems.insert(name.stem);
        std::unordered_map<Symbol, bool> stemHasSuffix;
        std::set<std::uint32_t> onFunctions;
        for (const GoOutput::Result& result : output.results) {
            const Name name = split(result.name);
            if (result.outcome != Outcome::Passed)
                continue;
            stemHasSuffix[name.stem] |= !name.processors.empty();
            m_suffixes.insert(name.processors.id());
            // A function's name cannot hold a dash.
            if (!contains(name.stem.view(), "/"))
                onFunctions.insert(name.processors.id());
        }
        // Where a benchmark never has a suffix, there was one processor, and `Read/size-64` is a whole name.
        if (std::any_of(stemHasSuffix.begin(), stemHasSuffix.end(), [](const auto& stem) { return !stem.second; }))
            m_suffixes = onFunctions;

        for (const GoOutput::Result& result : output.results) {
            const Name name = nameOf(result);
            m_packages[name.stem].insert(result.package.id());
            if (result.outcome == Outcome::Passed)
                m_processors[{result.package.id(), name.stem.id()}].insert(name.processors.id());
        }
    }

    Name nameOf(const GoOutput::Result& result) const {
        const Name name = split(result.name);
        const bool isSuffix = m_suffixes.contains(name.processors.id()) || !contains(name.stem.view(), "/");
        return isSuffix ? name : Name{result.name, {}};
    }

    bool needsProcessors(Symbol package, Symbol stem) const {
        const auto found = m_processors.find({package.id(), stem.id()});
        return found != m_processors.end() && found->second.size() > 1;
    }

    bool needsPackage(Symbol stem) const { return m_packages.at(stem).size() > 1; }

private:
    Name split(Symbol written) const { return m_stems.contains(written) ? Name{written, {}} : splitSuffix(written); }

    std::unordered_set<Symbol> m_stems;
    std::set<std::uint32_t> m_suffixes;
    std::unordered_map<Symbol, std::set<std::uint32_t>> m_packages;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::set<std::uint32_t>> m_processors;
};

WrittenMetric registerUnit(RunBuilder& run, Symbol unit, const GoOutput& output) {
    const Symbol tidied = tidiedUnit(unit.view());
    const bool isCost = tidied == "sec/op" || tidied == "B/op" || tidied == "allocs/op";
    const Direction known = isCost ? Direction::Lower : tidied == "B/s" ? Direction::Higher : Direction::None;
    if (const auto stated = output.directions.find(tidied); stated != output.directions.end()) {
        const Unit parsed = parseUnit(unit.view());
        return {run.metric(withStatedDirection({.name = unit, .unit = parsed.held}, stated->second, known)), parsed};
    }
    const NameMeaning meaning = meaningOfName(unit.view());
    if (meaning.countsFailures)
        return registerFailures(run, unit, unit.view());
    // Go gives a benchmark's own `p99-ns` or `req/s` no direction, yet such a time or rate is plainly a result.
    if (known == Direction::None && parseUnit(meaning.unit).better != Direction::None) {
        const Unit parsed = parseUnit(unit.view());
        return {run.metric({.name = unit, .unit = parsed.held, .meaningUnknown = true}), parsed};
    }
    return registerMetric(run, unit, unit.view(), known);
}

/// The configuration keys that do not have one value for all results that passed.
std::vector<Symbol> changingSettings(const GoOutput& output) {
    std::vector<Symbol> changing;
    const Keys* last = nullptr;
    for (const GoOutput::Result& result : output.results) {
        const Keys* now = &output.configurations[result.configuration];
        if (result.outcome != Outcome::Passed || now == last)
            continue;
        for (const Keys* either : {now, last ? last : now})
            for (const Key& setting : *either)
                if (last && valueOf(*last, setting.name) != valueOf(*now, setting.name))
                    addOnce(changing, setting.name);
        last = now;
    }
    return changing;
}

void readGoBenchmark(Reading& reading) {
    RunBuilder& run = reading.run();
    const GoOutput output = readOutput(reading.source(), run);
    const Naming naming(output);
    const Symbol packageKey{"pkg"};
    const Symbol processorsKey{"gomaxprocs"};

    std::unordered_map<Symbol, WrittenMetric> metrics;
    const auto metricFor = [&](Symbol unit) -> const WrittenMetric& {
        const auto [entry, isNew] = metrics.try_emplace(unit);
        if (isNew)
            entry->second = registerUnit(run, unit, output);
        return entry->second;
    };
    metricFor("ns/op");
    const std::vector<Symbol> settings = changingSettings(output);
    std::erase_if(run.draft().context, [&](const Key& entry) { return holds(settings, entry.name); });

    KeyList keys;
    std::string_view lastFailure;
    for (const GoOutput::Result& result : output.results) {
        const Name name = naming.nameOf(result);
        if (result.outcome == Outcome::Failed) {
            // A parent is reported as failed after its child, but is no case of its own.
            if (lastFailure.starts_with(name.stem.str() + '/'))
                continue;
            lastFailure = name.stem.view();
        }
        const bool needsProcessors = naming.needsProcessors(result.package, name.stem);
        keys.clear();
        keys.add(packageKey, result.package);
        keys.addNameParts(name.stem.view(), '=');
        if (needsProcessors)
            keys.add(processorsKey, name.processors.empty() ? "1" : name.processors);
        else
            run.setContext(names::cores, name.processors.view());

        for (const Symbol setting : settings)
            addSetting(run, keys, setting, valueOf(output.configurations[result.configuration], setting));
        const CaseId id = run.addRecord(keys, result.line, result.outcome);
        if (run.isNewCase()) {
            const Symbol own = needsProcessors ? result.name : name.stem;
            const bool qualify = naming.needsPackage(name.stem) && !result.package.empty();
            run[id].name = qualify ? Symbol(std::string(lastPartOf(result.package.view())) + '.' + own.str()) : own;
        }
        if (!result.message.empty())
            run[id].message = result.message;
        for (const GoOutput::Reading& value : result.readings.in(output.readings)) {
            const WrittenMetric& metric = metricFor(value.unit);
            run.addSample(id, metric.id, metric.unit.toHeld(value.value));
        }
    }
}

} // namespace

Format goBenchmarkFormat() {
    return {.id = "go", .title = "Go", .recognises = isGoBenchmark, .read = readGoBenchmark};
}

} // namespace benchlens
