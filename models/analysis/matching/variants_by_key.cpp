#include "models/analysis/baseline_choice.h"
#include "models/analysis/matching/identity.h"
#include "models/base/lists.h"
#include "models/base/text.h"

#include <unordered_map>

namespace benchlens {

std::vector<Variant> variantsByKey(const Runs& runs, Symbol key, Symbol reference, const CompareOptions& options) {
    // The key may be one that the rules take from a name, or rename.
    const Identities identities = identify({{{runs}}, {.rules = options.rules}});
    std::unordered_map<Symbol, Runs> runsByValue;
    std::vector<Symbol> known;
    std::size_t without = 0;
    for (std::size_t place = 0; place < runs.size(); ++place) {
        const RunIdentity& run = identities.runs[place];
        addAllOnce(known, run.keyNames());
        for (const CaseId id : run.selected()) {
            if (run.run()[id].outcome == Outcome::Skipped || run.run()[id].role == CaseRole::Infrastructure)
                continue;
            if (const Symbol value = run.valueFor(id, key); value.empty())
                ++without;
            else if (Runs& own = runsByValue[value]; own.empty() || own.back() != runs[place])
                own.push_back(runs[place]);
        }
    }
    if (runsByValue.empty())
        throw CannotCompare({Obstacle::Cause::UnknownVariantKey, {key.text(), joined(known)}});
    if (without > 0)
        throw CannotCompare({Obstacle::Cause::CasesLackVariantKey, {key.text()}});

    std::vector<Symbol> values;
    values.reserve(runsByValue.size());
    for (const auto& entry : runsByValue)
        values.push_back(entry.first);
    std::ranges::sort(values, [](Symbol left, Symbol right) { return naturalLess(left.view(), right.view()); });
    if (values.size() == 1)
        throw CannotCompare({Obstacle::Cause::OneVariant, {key.text(), values.front().text()}});
    if (reference.empty() && holds(values, options.rules.reference))
        reference = options.rules.reference;
    const auto first =
        reference.empty() ? values.begin() + likelyBaseline(values) : std::ranges::find(values, reference);
    if (first == values.end())
        throw CannotCompare({Obstacle::Cause::UnknownReference, {key.text(), reference.text(), joined(values)}});
    std::rotate(values.begin(), first, first + 1);

    std::vector<Variant> variants;
    variants.reserve(values.size());
    for (const Symbol value : values)
        variants.push_back({.runs = runsByValue[value], .name = value, .selector = {key, value}});
    return variants;
}

} // namespace benchlens
