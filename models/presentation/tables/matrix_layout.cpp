#include "models/presentation/tables/matrix_layout.h"

#include "models/analysis/key_pairing.h"
#include "models/analysis/sweeps/variables.h"
#include "models/base/lists.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace benchlens {

std::vector<Symbol> axisChoices(const Comparison& comparison) {
    std::vector<Symbol> choices;
    if (comparison.hasBaseline())
        choices.push_back(names::variant);
    if (comparison.metricNames().size() > 1)
        choices.push_back(names::metric);
    for (const KeyValues& key : varyingKeys(comparison.matching->keys, ValueOrder::Any))
        addOnce(choices, key.name);
    return choices;
}

MatrixLayout defaultLayout(const Comparison& comparison) {
    constexpr std::size_t mostColumns = 30;
    std::vector<KeyValues> keys = varyingKeys(comparison.matching->keys, ValueOrder::Any);
    std::ranges::stable_sort(keys, {}, [](const KeyValues& key) {
        const std::array usual{names::model, names::modality, names::test};
        return std::tuple(std::ranges::find(usual, key.name) - usual.begin(), -std::ssize(key.values),
                          !setsLoad(key.name));
    });
    MatrixLayout layout;
    if (!keys.empty())
        layout.rows = {keys.front().name};
    // A key that follows the first one would give a diagonal.
    const auto crosses = [&](const KeyValues& key) {
        KeyTable pairs;
        for (std::uint32_t place = 0; place < comparison.matching->keys.size(); ++place)
            pairs.insert(std::array{Key{key.name, valueOf(comparison.matching->keys[place], key.name)},
                                    Key{{}, valueOf(comparison.matching->keys[place], keys.front().name)}});
        return key.values.size() <= mostColumns &&
               pairs.size() > std::max(key.values.size(), keys.front().values.size());
    };
    const auto second = std::find_if(keys.begin() + (keys.empty() ? 0 : 1), keys.end(), crosses);
    if (comparison.hasSeveralCandidates()) {
        layout.columns = {names::variant};
        layout.figure = CellFigure::Value;
        if (second != keys.end())
            layout.rows.push_back(second->name);
        else if (keys.empty())
            layout.rows = {names::metric};
    } else {
        layout.columns = {second == keys.end() ? names::metric : second->name};
    }
    return layout;
}

MatrixLayout completed(MatrixLayout layout, const Comparison& comparison) {
    std::erase_if(layout.columns, [&](Symbol key) { return holds(layout.rows, key); });
    if (comparison.hasSeveralCandidates() && !holds(layout.rows, names::variant))
        addOnce(layout.columns, names::variant);
    return layout;
}

} // namespace benchlens
