#include "models/formats/arrangement/part.h"

#include "models/run/run_builder.h"

#include <algorithm>

namespace benchlens {

void editCases(Run& run, const std::function<void(CaseId, Keys& keys, Keys& attributes)>& edit) {
    std::vector<Keys> allKeys(run.cases.size());
    Keys allAttributes;
    Keys attributes;
    bool keysChanged = false;
    for (std::uint32_t index = 0; index < run.cases.size(); ++index) {
        const CaseId id{index};
        allKeys[index].assign(run.keys[index].begin(), run.keys[index].end());
        attributes.assign(run.attributesOf(id).begin(), run.attributesOf(id).end());
        edit(id, allKeys[index], attributes);
        keysChanged = keysChanged || !std::ranges::equal(allKeys[index], run.keys[index]);
        run.cases[index].attributes = {static_cast<std::uint32_t>(allAttributes.size()),
                                       static_cast<std::uint32_t>(attributes.size())};
        allAttributes.insert(allAttributes.end(), attributes.begin(), attributes.end());
    }
    run.attributes = std::move(allAttributes);
    if (!keysChanged)
        return;

    KeyTable table;
    table.reserve(allKeys.size());
    if (std::ranges::all_of(allKeys, [&](const Keys& keys) { return table.insert(keys).isNew; })) {
        run.keys = std::move(table);
        return;
    }
    RunBuilder builder;
    builder.absorb(run, allKeys);
    builder.draft().format = run.format;
    builder.draft().source = run.source;
    builder.draft().partOfHistory = run.partOfHistory;
    run = std::move(builder).finish();
}

} // namespace benchlens
