#include "models/analysis/sweeps/key_groups.h"

#include "models/base/lists.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace benchlens {

KeyGroups groupByKeys(std::span<const KeySpan> cases, std::span<const Symbol> keyNames) {
    if (keyNames.empty() && !cases.empty())
        return {std::vector<std::uint32_t>(cases.size()), {cases.front()}};
    KeyGroups groups;
    groups.ofCase.reserve(cases.size());
    KeyTable table;
    Keys wanted(keyNames.size());
    for (const KeySpan keys : cases) {
        std::ranges::transform(keyNames, wanted.begin(), [keys](Symbol name) {
            return Key{name, valueOf(keys, name)};
        });
        const KeyTable::Entry entry = table.insert(wanted);
        groups.ofCase.push_back(entry.index);
        if (entry.isNew)
            groups.firsts.push_back(keys);
    }
    return groups;
}

std::vector<Symbol> varyingKeys(std::span<const KeySpan> cases) {
    std::vector<Symbol> found;
    for (const KeySpan keys : cases)
        for (std::size_t place = 0; place < keys.size(); ++place)
            if (place >= found.size() || found[place] != keys[place].name)
                addOnce(found, keys[place].name);
    std::erase_if(found, [&](Symbol name) {
        const Symbol first = valueOf(cases.front(), name);
        return std::ranges::all_of(cases, [&](KeySpan keys) { return valueOf(keys, name) == first; });
    });
    return found;
}

std::size_t countValues(std::span<const KeySpan> cases, Symbol key, std::size_t most) {
    std::unordered_set<Symbol> values;
    for (auto keys = cases.begin(); keys != cases.end() && values.size() <= most; ++keys)
        values.insert(valueOf(*keys, key));
    return values.size();
}

bool keyFollows(std::span<const KeySpan> cases, Symbol key, Symbol leader) {
    std::unordered_map<Symbol, Symbol> valueAt;
    return std::ranges::all_of(cases, [&](KeySpan keys) {
        const Symbol value = valueOf(keys, key);
        return valueAt.try_emplace(valueOf(keys, leader), value).first->second == value;
    });
}

std::vector<Symbol> withoutFollowers(std::span<const KeySpan> cases, std::vector<Symbol> keyNames,
                                     std::span<const Symbol> kept) {
    // Backwards, so that of two keys that follow each other the first stays.
    for (std::size_t place = keyNames.size(); place-- > 0;) {
        const Symbol key = keyNames[place];
        if (!holds(kept, key) &&
            std::ranges::any_of(keyNames, [&](Symbol other) { return other != key && keyFollows(cases, key, other); }))
            std::erase(keyNames, key);
    }
    return keyNames;
}

} // namespace benchlens
