#include "models/analysis/matching/identity.h"
#include "models/base/lists.h"
#include "models/base/tr.h"

namespace benchlens {

RunIdentity::RunIdentity(const Run& run) : m_run(&run), m_selected(run.cases.size()) {
    for (std::uint32_t index = 0; index < m_selected.size(); ++index)
        m_selected[index] = static_cast<CaseId>(index);
}

std::vector<Symbol> RunIdentity::keyNames() const {
    std::vector<Symbol> found;
    for (const CaseId id : m_selected)
        addKeyNames(found, keysOf(id));
    return found;
}

std::size_t RunIdentity::keepIf(const std::function<bool(CaseId)>& keep) {
    return std::erase_if(m_selected, [&](CaseId id) { return !keep(id); });
}

void RunIdentity::editKeys(const std::function<void(CaseId, Keys&)>& edit) {
    Keys all;
    std::vector<Range> ranges(m_run->cases.size());
    Keys keys;
    for (const CaseId id : m_selected) {
        keys.assign(keysOf(id).begin(), keysOf(id).end());
        edit(id, keys);
        Range& range = ranges[indexOf(id)];
        range.first = static_cast<std::uint32_t>(all.size());
        for (const Key& key : keys)
            if (!key.name.empty() && !key.value.empty() && valueOf(range.in(all), key.name).empty()) {
                all.push_back(key);
                ++range.count;
            }
    }
    m_keys = std::move(all);
    m_ranges = std::move(ranges);
}

void RunIdentity::ignoreKeys(std::span<const Symbol> names) {
    if (names.empty())
        return;
    editKeys([&](CaseId, Keys& keys) {
        const std::size_t erased = std::erase_if(keys, [&](const Key& key) { return holds(names, key.name); });
        m_unnamed = m_unnamed || (erased > 0 && !keys.empty());
    });
}

std::optional<std::pair<CaseId, CaseId>> RunIdentity::findCollision() const {
    if (m_ranges.empty())
        return std::nullopt;
    KeyTable seen;
    for (const CaseId id : m_selected)
        if (const KeyTable::Entry entry = seen.insert(keysOf(id)); !entry.isNew)
            return std::pair(m_selected[entry.index], id);
    return std::nullopt;
}

void addKeyNames(std::vector<Symbol>& names, KeySpan keys) {
    // Cases mostly list their keys in one order, so each name is looked for after the one before it.
    auto next = names.begin();
    for (const Key& key : keys) {
        next = std::find(next, names.end(), key.name);
        if (next == names.end()) {
            addOnce(names, key.name);
            next = names.begin();
        }
    }
}

std::unordered_set<Symbol> valuesOf(std::span<const RunIdentity> runs, Symbol key) {
    std::unordered_set<Symbol> values;
    for (const RunIdentity& run : runs)
        for (const CaseId id : run.selected())
            if (const Symbol value = valueOf(run.keysOf(id), key); !value.empty())
                values.insert(value);
    return values;
}

} // namespace benchlens
