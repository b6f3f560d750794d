#include "models/analysis/pivot.h"
#include "models/base/lists.h"

#include <unordered_map>
#include <unordered_set>

namespace benchlens {

Facets facetsOf(const Comparison& comparison) {
    const std::vector<Symbol>& keyNames = comparison.matching->keyNames;
    const auto named = [&](Symbol name) { return holds(keyNames, name) ? name : Symbol(); };
    Facets facets{named(names::model), named(names::modality), named(names::test)};
    if (!facets.model.empty() && !facets.modality.empty() && !facets.test.empty())
        return facets;

    // A spread of cases is enough to see how a key divides them. The stride is odd, to miss common periods.
    constexpr std::size_t enough = 4000;
    const std::size_t stride = (comparison.matching->keys.size() / enough) | 1U;
    const std::size_t looked = (comparison.matching->keys.size() + stride - 1) / stride;
    std::unordered_map<Symbol, std::vector<Symbol>> columns{{Symbol(), std::vector<Symbol>(looked)}};
    for (const Symbol name : keyNames)
        columns[name].resize(looked);
    for (std::size_t place = 0; place < looked; ++place)
        for (const Key& key : comparison.keysOf(static_cast<CaseIndex>(place * stride)))
            columns.try_emplace(key.name, looked).first->second[place] = key.value;
    const auto countGroups = [&](Symbol first, Symbol second) {
        const std::vector<Symbol>& left = columns.at(first);
        const std::vector<Symbol>& right = columns.at(second);
        std::unordered_set<std::uint64_t> seen;
        for (std::size_t place = 0; place < looked; ++place)
            seen.insert((std::uint64_t{left[place].id()} << 32) | right[place].id());
        return seen.size();
    };
    const auto isCommon = [&](Symbol name) {
        return static_cast<std::size_t>(std::ranges::count(columns.at(name), Symbol())) * 2 <= looked;
    };

    struct Choice {
        Symbol name;
        std::size_t groups;
    };
    std::vector<Choice> choices;
    for (const Symbol name : keyNames)
        if (name != names::model && name != names::modality && name != names::test && isCommon(name))
            choices.push_back({name, countGroups(name, name)});
    std::stable_sort(choices.begin(), choices.end(),
                     [](const Choice& a, const Choice& b) { return a.groups > b.groups; });

    if (facets.test.empty() && !choices.empty()) {
        facets.test = choices.front().name;
        choices.erase(choices.begin());
    }
    // A key that has one value, or divides the cases just as a chosen one does, adds nothing.
    const auto dropUseless = [&] {
        std::erase_if(choices, [&](const Choice& choice) {
            const auto same = [&](Symbol other) {
                return countGroups(other, other) == choice.groups && countGroups(other, choice.name) == choice.groups;
            };
            return choice.groups < 2 || choice.groups == looked || same(facets.model) || same(facets.modality) ||
                   same(facets.test);
        });
    };
    dropUseless();
    if (facets.model.empty() && !choices.empty())
        facets.model = choices.front().name;
    dropUseless();
    constexpr std::size_t fewGroups = 12;
    if (facets.modality.empty() && !choices.empty() && choices.back().groups <= fewGroups)
        facets.modality = choices.back().name;
    return facets;
}

} // namespace benchlens
