#include "models/analysis/key_pairing.h"

#include "models/base/lists.h"
#include "models/base/text.h"

#include <QStringList>

#include <unordered_map>
#include <unordered_set>

namespace benchlens {
namespace {

using ValuesByKey = std::unordered_map<Symbol, std::unordered_set<Symbol>>;

struct Selected {
    std::vector<KeySpan> cases;
    ValuesByKey values;
};

Selected select(const KeyTable& cases, Symbol key, Symbol value) {
    Selected side;
    for (std::uint32_t index = 0; index < cases.size(); ++index) {
        if (valueOf(cases[index], key) != value)
            continue;
        side.cases.push_back(cases[index]);
        for (const Key& own : cases[index])
            side.values[own.name].insert(own.value);
    }
    return side;
}

/// The side's cases, told apart by these keys alone.
KeyTable project(const Selected& side, const std::vector<Symbol>& names) {
    KeyTable table;
    Keys kept;
    for (const KeySpan keys : side.cases) {
        kept.clear();
        std::copy_if(keys.begin(), keys.end(), std::back_inserter(kept),
                     [&](const Key& key) { return holds(names, key.name); });
        table.insert(kept);
    }
    return table;
}

} // namespace

std::vector<KeyValues> varyingKeys(const KeyTable& cases, ValueOrder order) {
    std::vector<KeyValues> keys;
    ValuesByKey values;
    for (std::uint32_t index = 0; index < cases.size(); ++index)
        for (const Key& key : cases[index]) {
            if (!values.contains(key.name))
                keys.push_back({key.name, {}});
            values[key.name].insert(key.value);
        }
    for (KeyValues& key : keys) {
        key.values.assign(values[key.name].begin(), values[key.name].end());
        if (order == ValueOrder::Natural)
            std::sort(key.values.begin(), key.values.end(),
                      [](Symbol a, Symbol b) { return naturalLess(a.view(), b.view()); });
    }
    std::erase_if(keys, [](const KeyValues& key) { return key.values.size() < 2; });
    return keys;
}

PairingForecast forecast(const KeyTable& cases, const KeyPairing& pairing) {
    const Selected baseline = select(cases, pairing.key, pairing.baseline);
    const Selected candidate = select(cases, pairing.key, pairing.candidate);
    const std::vector<Symbol>& ignored = pairing.ignoredKeys;

    PairingForecast result;
    std::vector<Symbol> matchedOn;
    for (const auto& [name, values] : baseline.values) {
        const auto theirs = candidate.values.find(name);
        if (name == pairing.key || theirs == candidate.values.end() || holds(ignored, name))
            continue;
        matchedOn.push_back(name);
        if (std::none_of(values.begin(), values.end(), [&](Symbol value) { return theirs->second.contains(value); }))
            result.separatingKeys.push_back(name);
    }
    std::sort(result.separatingKeys.begin(), result.separatingKeys.end(),
              [](Symbol a, Symbol b) { return a.view() < b.view(); });

    const KeyTable before = project(baseline, matchedOn);
    const KeyTable after = project(candidate, matchedOn);
    for (std::uint32_t index = 0; index < before.size(); ++index)
        result.pairs += after.find(before[index]) ? 1 : 0;
    result.unpaired = before.size() + after.size() - 2 * result.pairs;
    result.collisions = baseline.cases.size() + candidate.cases.size() - before.size() - after.size();
    return result;
}

} // namespace benchlens
