#include "models/analysis/sweeps/variables.h"

#include "models/base/lists.h"
#include "models/base/text.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace benchlens {
namespace {

bool hasWord(Symbol name, std::initializer_list<std::string_view> wanted) {
    return std::ranges::any_of(wordsOf(name.view()), [&](const std::string& word) { return holds(wanted, word); });
}

struct Tally {
    static constexpr std::size_t enoughValues = 256;

    Symbol name;
    std::size_t cases = 0;
    std::size_t numbers = 0;
    Symbol last;
    std::unordered_set<Symbol> values;

    void count(Symbol value) {
        ++cases;
        if (std::exchange(last, value) != value && values.size() < enoughValues && values.insert(value).second)
            numbers += std::isnan(numberIn(value)) ? 0 : 1;
    }

    std::pair<std::size_t, bool> worth() const {
        return {name == names::sizeGb ? SIZE_MAX : cases * std::min<std::size_t>(numbers, 8), setsLoad(name)};
    }
};

} // namespace

std::vector<Symbol> numericKeys(std::span<const KeySpan> cases) {
    std::vector<Tally> tallies;
    for (const KeySpan keys : cases)
        for (const Key& key : keys) {
            const auto tally = std::ranges::find(tallies, key.name, &Tally::name);
            (tally == tallies.end() ? tallies.emplace_back(Tally{key.name}) : *tally).count(key.value);
        }
    std::erase_if(tallies,
                  [](const Tally& tally) { return tally.numbers < 2 || 2 * tally.numbers <= tally.values.size(); });
    std::ranges::stable_sort(tallies, std::greater(), &Tally::worth);
    std::vector<Symbol> found;
    std::ranges::transform(tallies, std::back_inserter(found), &Tally::name);
    return found;
}

bool isRequestRate(Symbol key) {
    return hasWord(key, {"qps", "rps"}) || (hasWord(key, {"rate"}) && hasWord(key, {"request", "req", "arrival"}));
}

bool setsLoad(Symbol key) {
    return isRequestRate(key) || hasWord(key, {"rate", "load", "concurrency", "conc", "users", "vus", "clients",
                                               "connections", "threads", "batch", "bs", "iodepth", "parallel"});
}

std::vector<Variable> sweepVariables(const Selection& selection, Symbol metric) {
    if (!selection.comparison)
        return {};
    const Comparison& comparison = *selection.comparison;
    std::vector<KeySpan> keys;
    std::vector<KeySpan> attributes;
    for (const CaseIndex index : selection.cases)
        if (comparison.find(index, metric)) {
            keys.push_back(comparison.keysOf(index));
            attributes.push_back(ownAttributes(comparison.attributesOf(index)));
        }
    std::vector<Variable> variables;
    for (const Symbol name : numericKeys(keys))
        variables.push_back({Variable::Kind::Key, name});
    for (const Symbol name : numericKeys(attributes))
        variables.push_back({Variable::Kind::Attribute, name});
    for (const Symbol name : comparison.metricNames())
        if (name != metric)
            variables.push_back({Variable::Kind::Metric, name});
    return variables;
}

Variable likelyVariable(const Comparison& comparison, std::span<const Variable> variables, Symbol metric) {
    const auto metricNamed = [&](Symbol name) {
        const auto found = std::ranges::find(comparison.metrics, name, &Metric::name);
        return found == comparison.metrics.end() ? Metric() : *found;
    };
    const Metric own = metricNamed(metric);
    return *std::ranges::min_element(variables, {}, [&](const Variable& variable) {
        if (variable.kind != Variable::Kind::Metric)
            return variable.kind == Variable::Kind::Key ? 0 : 2;
        const Metric other = metricNamed(variable.name);
        const bool opposes = own.quality ? isSpeed(other) && other.partOf.empty() : other.quality;
        return other.better == Direction::None ? 4 : opposes ? 1 : 3;
    });
}

} // namespace benchlens
