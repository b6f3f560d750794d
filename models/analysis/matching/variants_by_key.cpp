#include "models/analysis/baseline_choice.h"
#include "models/analysis/matching/identity.h"
#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"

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
        throw Error(Tr::tr("No case has the key “%1”. The keys are: %2.").arg(key.text(), joined(known)));
    if (without > 0)
        throw Error(Tr::tr("Some cases lack the key “%1”, and would be in no variant. Ignore them in the rules.")
                        .arg(key.text()));

    std::vector<Symbol> values;
    values.reserve(runsByValue.size());
    for (const auto& entry : runsByValue)
        values.push_back(entry.first);
    std::ranges::sort(values, naturalLess, &Symbol::view);
    if (values.size() == 1)
        throw Error(
            Tr::tr("“%1” is %2 in every case, so there is nothing to compare.").arg(key.text(), values.front().text()));
    const auto first =
        reference.empty() ? values.begin() + likelyBaseline(values) : std::ranges::find(values, reference);
    if (first == values.end())
        throw Error(
            Tr::tr("“%1” is never “%2”. Its values are: %3.").arg(key.text(), reference.text(), joined(values)));
    std::rotate(values.begin(), first, first + 1);

    std::vector<Variant> variants;
    variants.reserve(values.size());
    for (const Symbol value : values)
        variants.push_back({.runs = runsByValue[value], .name = value, .selector = {key, value}});
    return variants;
}

} // namespace benchlens
