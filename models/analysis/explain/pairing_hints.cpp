#include "models/analysis/explain/pairing_hints.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"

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

SideValues valuesOn(const Comparison& comparison, Side side, Symbol key) {
    SideValues values;
    for (std::uint32_t place = 0; place < comparison.cases.size(); ++place)
        if (isOn(comparison.cases[place], side))
            if (const Symbol value = valueOf(comparison.matching->keys[place], key);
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

QString sampleOf(const SideValues& values) {
    constexpr std::size_t shown = 3;
    QStringList texts;
    for (const Symbol value : std::span(values.list).first(std::min(shown, values.list.size())))
        texts << value.text();
    return texts.join(QStringLiteral(", ")) + (values.list.size() > shown ? QStringLiteral(", …") : QString());
}

/// How many cases would pair without `key`; none if some could then not be told apart.
std::size_t pairsWithout(const Comparison& comparison, Symbol key) {
    std::array<KeyTable, 2> sides;
    Keys rest;
    for (std::uint32_t place = 0; place < comparison.cases.size(); ++place) {
        const KeySpan keys = comparison.matching->keys[place];
        rest.assign(keys.begin(), keys.end());
        std::erase_if(rest, [&](const Key& one) { return one.name == key; });
        for (const Side side : {Side::Baseline, Side::Candidate})
            if (isOn(comparison.cases[place], side) && !sides[static_cast<std::size_t>(side)].insert(rest).isNew)
                return 0;
    }
    std::size_t pairs = 0;
    for (std::uint32_t place = 0; place < sides[0].size(); ++place)
        pairs += sides[1].find(sides[0][place]) ? 1 : 0;
    return pairs;
}

bool wouldPair(const Comparison& comparison, const std::vector<Symbol>& setAside) {
    CompareOptions options = comparison.options;
    addAllOnce(options.ignoredKeys, setAside);
    try {
        return compare(comparison.baseline, comparison.candidate, std::move(options))->casesInCommon > 0;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

std::vector<Rename> findRenames(const Selection& selection) {
    constexpr double mostUnlike = 0.35;
    const Comparison& comparison = *selection.comparison;
    std::vector<Rename> renames;
    if (selection.counts[Verdict::Added] == 0 || selection.counts[Verdict::Removed] == 0)
        return renames;
    for (const Symbol key : comparison.matching->keyNames) {
        const auto gone = loneValues(selection, Verdict::Removed, key, valuesOn(comparison, Side::Candidate, key));
        if (gone.empty())
            continue;
        auto fresh = loneValues(selection, Verdict::Added, key, valuesOn(comparison, Side::Baseline, key));
        for (const CaseIndex removed : gone) {
            Keys keys(comparison.keysOf(removed).begin(), comparison.keysOf(removed).end());
            Symbol& value =
                std::find_if(keys.begin(), keys.end(), [&](const Key& one) { return one.name == key; })->value;
            const Symbol before = value;
            std::optional<Rename> best;
            double least = mostUnlike;
            for (const CaseIndex other : fresh) {
                value = valueOf(comparison.keysOf(other), key);
                const auto added = comparison.findCase(keys);
                if (const double distance = added ? unlikeness(before.view(), value.view()) : 1; distance < least) {
                    least = distance;
                    best = Rename{removed, *added, {key, before, value}};
                }
            }
            if (best) {
                renames.push_back(*best);
                std::erase_if(
                    fresh, [&](CaseIndex other) { return valueOf(comparison.keysOf(other), key) == best->alias.to; });
            }
        }
    }
    return renames;
}

Mismatch explainFewMatches(const Selection& selection) {
    const Comparison& comparison = *selection.comparison;
    if (std::min(selection.counts[Verdict::Added], selection.counts[Verdict::Removed]) <= comparison.casesInCommon)
        return {};
    Mismatch best;
    std::size_t most = 2 * comparison.casesInCommon;
    for (const Symbol key : comparison.matching->keyNames) {
        const std::size_t pairs = pairsWithout(comparison, key);
        if (pairs <= most)
            continue;
        most = pairs;
        best = {Tr::tr("Most cases have no partner, as they differ in %1. With that key set aside (--ignore-key), %2 "
                       "would pair instead of %3.")
                    .arg(key.text(), QString::number(pairs), QString::number(comparison.casesInCommon)),
                {key}};
    }
    return best;
}

Mismatch explainMismatch(const Comparison& comparison) {
    if (comparison.carriedBaseline)
        return {Tr::tr("These results carry no baseline of their own; give a second run to compare with.")};
    if (comparison.cases.empty() && comparison.matching->ignoredCases > 0)
        return {Tr::tr("The rules ignore every case.")};
    std::vector<Symbol> differing;
    QStringList phrases;
    for (const Symbol key : comparison.matching->keyNames) {
        const SideValues before = valuesOn(comparison, Side::Baseline, key);
        const SideValues after = valuesOn(comparison, Side::Candidate, key);
        if (before.list.empty() || after.list.empty() ||
            std::any_of(before.list.begin(), before.list.end(),
                        [&](Symbol value) { return after.set.contains(value); }))
            continue;
        differing.push_back(key);
        phrases << Tr::tr("%1 (%2 against %3)").arg(key.text(), sampleOf(before), sampleOf(after));
    }
    if (differing.empty())
        return {Tr::tr("The runs have no case in common, and no single key accounts for that.")};
    return {Tr::tr("The runs have no case in common: they differ in %1.").arg(phrases.join(Tr::tr(", and "))),
            wouldPair(comparison, differing) ? differing : std::vector<Symbol>()};
}

} // namespace benchlens
