#include "models/analysis/findings/renames.h"

#include "models/base/lists.h"
#include "models/base/text.h"

#include <array>
#include <unordered_set>

namespace benchlens {
namespace {

/// The distinct values of a key on one side, in order of first appearance.
struct SideValues {
    std::vector<Symbol> list;
    std::unordered_set<Symbol> set;
};

bool isOn(const ComparedCase& compared, Side side) {
    return (side == Side::Baseline ? compared.baselineOutcome : compared.candidateOutcome) != Outcome::Skipped;
}

SideValues valuesOn(const Comparison& comparison, VariantId candidate, Side side, Symbol key) {
    SideValues values;
    for (const CaseIndex index : comparison.casesOf(candidate))
        if (isOn(comparison[index], side))
            if (const Symbol value = valueOf(comparison.keysOf(index), key);
                !value.empty() && values.set.insert(value).second)
                values.list.push_back(value);
    return values;
}

/// From 0 for the same text to 1 for nothing alike. Names that differ only in digits are other sizes or versions.
double unlikeness(std::string_view before, std::string_view after) {
    constexpr std::size_t longest = 200;
    const auto letters = [](std::string_view text) {
        std::string kept = lowered(text.substr(0, longest));
        std::erase_if(kept, [](char c) { return isDigit(c) || c == '.' || c == '_' || c == '-' || c == ' '; });
        return kept;
    };
    const auto digits = [](std::string_view text) {
        std::string kept(text);
        std::erase_if(kept, [](char c) { return !isDigit(c); });
        return kept;
    };
    const std::string a = letters(before);
    const std::string b = letters(after);
    if (a.empty() || b.empty() ||
        (digits(before) != digits(after) && (a == b || (!digits(before).empty() && !digits(after).empty()))))
        return 1;
    const double distance = static_cast<double>(editDistance(a, b)) / static_cast<double>(std::max(a.size(), b.size()));
    constexpr std::size_t tellingLength = 5;
    const bool extended = std::min(a.size(), b.size()) >= tellingLength && (contains(a, b) || contains(b, a));
    return extended ? distance / 2 : distance;
}

/// A case for each value of the key that only cases of that verdict have.
std::vector<CaseIndex> loneValues(const Selection& selection, Verdict verdict, Symbol key, const SideValues& other) {
    constexpr std::size_t most = 100;
    std::vector<CaseIndex> found;
    std::unordered_set<Symbol> seen;
    for (const CaseIndex index : selection.cases) {
        if ((*selection.comparison)[index].verdict != verdict || found.size() == most)
            continue;
        const Symbol value = valueOf(selection.comparison->keysOf(index), key);
        if (!value.empty() && !other.set.contains(value) && seen.insert(value).second)
            found.push_back(index);
    }
    return found;
}

/// The selection holds the cases of that candidate alone.
void addRenames(const Selection& selection, VariantId candidate, std::vector<Rename>& renames) {
    constexpr double mostUnlike = 0.35;
    const Comparison& comparison = *selection.comparison;
    if (selection.counts[Verdict::Added] == 0 || selection.counts[Verdict::Removed] == 0)
        return;
    for (const Symbol key : comparison.matching->keyNames) {
        const auto gone =
            loneValues(selection, Verdict::Removed, key, valuesOn(comparison, candidate, Side::Candidate, key));
        if (gone.empty())
            continue;
        auto fresh = loneValues(selection, Verdict::Added, key, valuesOn(comparison, candidate, Side::Baseline, key));
        for (const CaseIndex removed : gone) {
            Keys keys(comparison.keysOf(removed).begin(), comparison.keysOf(removed).end());
            Symbol& value =
                std::find_if(keys.begin(), keys.end(), [&](const Key& one) { return one.name == key; })->value;
            const Symbol before = value;
            std::optional<Rename> best;
            double least = mostUnlike;
            for (const CaseIndex other : fresh) {
                value = valueOf(comparison.keysOf(other), key);
                const auto added = comparison.findCase(keys, comparison[candidate].name);
                if (const double distance = added ? unlikeness(before.view(), value.view()) : 1; distance < least) {
                    least = distance;
                    best = Rename{removed, *added, {key, before, value}};
                }
            }
            if (best) {
                if (std::ranges::find(renames, best->alias, &Rename::alias) == renames.end())
                    renames.push_back(*best);
                std::erase_if(
                    fresh, [&](CaseIndex other) { return valueOf(comparison.keysOf(other), key) == best->alias.to; });
            }
        }
    }
}

} // namespace

std::vector<Rename> findRenames(const Selection& selection) {
    std::vector<Rename> renames;
    for (const VariantId candidate : selection.comparison->candidates())
        addRenames(ofCandidate(selection, candidate), candidate, renames);
    return renames;
}

} // namespace benchlens
