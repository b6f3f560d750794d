#include "models/analysis/findings/mismatch.h"

#include "models/base/lists.h"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <unordered_set>

namespace benchlens {
namespace {

/// Each key that is tried costs a pass over all cases.
constexpr std::size_t mostKeysTried = 32;

std::uint64_t numberOf(const Key& key) {
    return (std::uint64_t{key.name.id()} << 32) | key.value.id();
}

std::uint64_t hashOf(const Key& key) {
    std::uint64_t mixed = numberOf(key) * 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 29)) * 0xBF58476D1CE4E5B9U;
    return mixed ^ (mixed >> 32);
}

/// The pairs that there would be without those keys; nothing if two cases of one variant would collide.
std::optional<std::size_t> pairsWithout(const Matching& matching, const PresenceByVariant& presence,
                                        std::span<const Symbol> ignored) {
    std::vector<std::vector<std::uint64_t>> variants(presence.size());
    for (std::uint32_t identity = 0; identity < matching.keys.size(); ++identity) {
        std::uint64_t sum = 0;
        for (const Key& key : matching.keys[identity])
            sum += holds(ignored, key.name) ? 0 : hashOf(key);
        for (std::size_t variant = 0; variant < presence.size(); ++variant)
            if (presence[variant][identity])
                variants[variant].push_back(sum);
    }
    std::size_t pairs = 0;
    for (std::vector<std::uint64_t>& cases : variants) {
        std::ranges::sort(cases);
        if (std::ranges::adjacent_find(cases) != cases.end())
            return std::nullopt;
        if (&cases != &variants.front())
            for (const std::uint64_t own : cases)
                pairs += std::ranges::binary_search(variants.front(), own) ? 1 : 0;
    }
    return pairs;
}

/// The keys, first those on which the cases without a partner agree least between the sides. Of equal ones the later
/// comes first, since formats list a case's name before its settings.
std::vector<Symbol> keysByDisagreement(const Matching& matching, const PresenceByVariant& presence) {
    std::unordered_map<Symbol, std::size_t> agreement;
    for (const std::vector<bool>& candidate : std::span(presence).subspan(1)) {
        // How many cases of the baseline, and of the candidate, have each value.
        std::unordered_map<std::uint64_t, std::array<std::size_t, 2>> counts;
        for (std::uint32_t identity = 0; identity < matching.keys.size(); ++identity) {
            if (candidate[identity] == presence.front()[identity])
                continue;
            const std::size_t side = candidate[identity] ? 1 : 0;
            for (const Key& key : matching.keys[identity]) {
                std::array<std::size_t, 2>& count = counts[numberOf(key)];
                agreement[key.name] += ++count[side] <= count[1 - side] ? 1 : 0;
            }
        }
    }
    std::vector<Symbol> keys(matching.keyNames.rbegin(), matching.keyNames.rend());
    std::erase_if(keys, [&](Symbol key) { return !agreement.contains(key); });
    std::ranges::stable_sort(keys, {}, [&](Symbol key) { return agreement.at(key); });
    keys.resize(std::min(keys.size(), mostKeysTried));
    return keys;
}

/// The most pairs that ignoring keys could add.
std::size_t countPossiblePairs(const PresenceByVariant& presence) {
    std::size_t possible = 0;
    for (const std::vector<bool>& candidate : std::span(presence).subspan(1)) {
        std::array<std::size_t, 2> alone{};
        for (std::size_t identity = 0; identity < candidate.size(); ++identity)
            alone[candidate[identity] ? 1 : 0] += candidate[identity] != presence.front()[identity] ? 1 : 0;
        possible += std::min(alone[0], alone[1]);
    }
    return possible;
}

std::size_t pairsIfIgnored(const Comparison& comparison, const std::vector<Symbol>& keys) {
    CompareOptions options = comparison.options;
    addAllOnce(options.ignoredKeys, keys);
    try {
        return countPairs(presenceByVariant(*matchingOf(comparison.variants, std::move(options))));
    } catch (const CannotCompare&) {
        return 0;
    }
}

/// In order of first appearance, among the cases that `own` has and `other` lacks.
std::vector<Symbol> valuesWithoutPartner(const Matching& matching, const std::vector<bool>& own,
                                         const std::vector<bool>& other, Symbol key) {
    std::vector<Symbol> values;
    std::unordered_set<Symbol> seen{Symbol()};
    for (std::uint32_t identity = 0; identity < matching.keys.size(); ++identity)
        if (own[identity] && !other[identity])
            if (const Symbol value = valueOf(matching.keys[identity], key); seen.insert(value).second)
                values.push_back(value);
    return values;
}

void addDifferences(const Matching& matching, const PresenceByVariant& presence, Mismatch& mismatch) {
    const std::vector<bool>& baseline = presence.front();
    const std::vector<bool>& candidate = presence[indexOf(mismatch.candidate)];
    for (const Symbol key : mismatch.keysToIgnore.empty() ? matching.keyNames : mismatch.keysToIgnore) {
        Mismatch::Difference difference{key, valuesWithoutPartner(matching, baseline, candidate, key),
                                        valuesWithoutPartner(matching, candidate, baseline, key)};
        const std::unordered_set<Symbol> theirs(difference.candidate.begin(), difference.candidate.end());
        const bool overlaps =
            std::ranges::any_of(difference.baseline, [&](Symbol value) { return theirs.contains(value); });
        if (!difference.baseline.empty() && !theirs.empty() &&
            (!overlaps || (!mismatch.keysToIgnore.empty() && difference.baseline != difference.candidate)))
            mismatch.differences.push_back(std::move(difference));
    }
}

} // namespace

std::vector<Symbol> findKeysToIgnore(const Matching& matching, const PresenceByVariant& presence) {
    // Ignoring a further key never loses a pair. So ignore all that can be, and then take back those that add none.
    std::vector<Symbol> ignored;
    const std::size_t paired = countPairs(presence);
    std::size_t most = paired;
    const std::size_t possible = paired + countPossiblePairs(presence);
    for (const Symbol key : keysByDisagreement(matching, presence)) {
        if (most == possible)
            break;
        ignored.push_back(key);
        if (const std::optional<std::size_t> pairs = pairsWithout(matching, presence, ignored))
            most = *pairs;
        else
            ignored.pop_back();
    }
    if (most <= paired)
        return {};
    for (std::size_t place = ignored.size(); place-- > 0;) {
        std::vector<Symbol> fewer = ignored;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(place));
        if (pairsWithout(matching, presence, fewer) == most)
            ignored = std::move(fewer);
    }
    std::vector<Symbol> inOrder = matching.keyNames;
    std::erase_if(inOrder, [&](Symbol key) { return !holds(ignored, key); });
    return inOrder;
}

std::optional<Mismatch> findMismatch(const Selection& selection) {
    const Comparison& comparison = *selection.comparison;
    const bool isUnrelated = comparison.unrelatedCandidate().has_value();
    if (!isUnrelated && (selection.counts[Verdict::Added] == 0 || selection.counts[Verdict::Removed] == 0))
        return std::nullopt;
    const Matching& matching = *comparison.matching;
    const PresenceByVariant presence = presenceByVariant(matching);
    const std::span<const std::size_t> inCommon = std::span(comparison.casesInCommon).subspan(1);
    Mismatch mismatch{
        .candidate = VariantId{static_cast<std::uint32_t>(std::ranges::min_element(inCommon) - inCommon.begin()) + 1},
        .paired = countPairs(presence)};
    const auto isWorthIt = [&](std::size_t gain) { return gain > 0 && (isUnrelated || gain * 10 >= mismatch.paired); };

    if (const std::vector<Symbol> keys =
            isWorthIt(countPossiblePairs(presence)) ? findKeysToIgnore(matching, presence) : std::vector<Symbol>();
        !keys.empty()) {
        // The search goes by hashes, and knows nothing of keys that only some runs have.
        if (const std::size_t pairs = pairsIfIgnored(comparison, keys);
            pairs > mismatch.paired && isWorthIt(pairs - mismatch.paired)) {
            mismatch.keysToIgnore = keys;
            mismatch.wouldPair = pairs;
        }
    }
    if (!isUnrelated && mismatch.keysToIgnore.empty())
        return std::nullopt;
    addDifferences(matching, presence, mismatch);
    return mismatch;
}

} // namespace benchlens
