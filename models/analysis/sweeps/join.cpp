#include "models/analysis/sweeps/join.h"

#include "models/base/lists.h"
#include "models/base/tr.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_set>

namespace benchlens {
namespace {

constexpr std::size_t mostJoinedPoints = 1'000'000;

/// A case that has one of the two metrics.
struct Half {
    CaseSide own;
    const Row* row = nullptr;
    const std::string* file = nullptr;
    Keys keys;
};

using Halves = std::vector<Half>;

std::vector<CaseIndex> allCases(const Comparison& comparison) {
    std::vector<CaseIndex> cases;
    for (std::uint32_t place = 0; place < comparison.cases.size(); ++place)
        if (comparison.cases[place].rows.count > 0)
            cases.push_back(CaseIndex{place});
    return cases;
}

Halves casesWith(const Comparison& comparison, std::span<const CaseSide> sides, Symbol metric) {
    Halves halves;
    for (const CaseSide& own : sides)
        if (const Row* row = comparison.find(own.index, metric);
            std::isfinite(valueOn(row, own.side)) && !hasFailed(comparison, own)) {
            const RunCase found = comparison.inSide(own.index, own.side);
            halves.push_back({own, row, &found.run->fileOf(found.run->records[(*found.run)[found.id].firstRecord])});
        }
    return halves;
}

std::unordered_set<const std::string*> filesOf(const Halves& halves) {
    std::unordered_set<const std::string*> files;
    for (const Half& half : halves)
        files.insert(half.file);
    return files;
}

/// With the keys that matching left aside unasked, or one model's speed could meet another's accuracy.
void readKeys(const Comparison& comparison, Halves& halves) {
    for (Half& half : halves) {
        const KeySpan matched = comparison.keysOf(half.own.index);
        half.keys.assign(matched.begin(), matched.end());
        const RunCase found = comparison.inSide(half.own.index, half.own.side);
        for (const Key& key : found.run->keysOf(found.id))
            if (holds(comparison.matching->unusedKeys, key.name) && valueOf(matched, key.name).empty() &&
                !holds(comparison.options.ignoredKeys, key.name))
                half.keys.push_back(key);
    }
}

std::vector<Symbol> keyNamesOf(const Halves& halves) {
    std::vector<Symbol> found;
    for (const Half& half : halves)
        for (const Key& key : half.keys)
            addOnce(found, key.name);
    return found;
}

/// Files of two kinds have names and tests of their own, so those count only if some value is in both.
std::vector<Symbol> sharedKeys(const Halves& xs, const Halves& ys) {
    const std::array<Symbol, 5> ofTheFile{names::file, names::folder, "file_part", "folder_part", names::test};
    const std::vector<Symbol> ofX = keyNamesOf(xs);
    std::vector<Symbol> shared = keyNamesOf(ys);
    std::erase_if(shared, [&](Symbol name) {
        if (!holds(ofX, name) || !holds(ofTheFile, name))
            return !holds(ofX, name);
        std::unordered_set<Symbol> values;
        for (const Half& half : xs)
            values.insert(valueOf(half.keys, name));
        return std::ranges::none_of(ys, [&](const Half& half) { return values.contains(valueOf(half.keys, name)); });
    });
    return shared;
}

std::size_t variantCount(const Halves& halves) {
    std::set<VariantId> variants;
    for (const Half& half : halves)
        variants.insert(half.own.variant);
    return variants.size();
}

/// Where both have a key but differ in it, x's is named after its metric: "acc.test".
Keys keysOfPair(const Half& x, const Half& y, Symbol metricOfX) {
    Keys keys = y.keys;
    for (const Key& key : x.keys)
        if (const Symbol other = valueOf(y.keys, key.name); other != key.value)
            keys.push_back({other.empty() ? key.name : Symbol(metricOfX.str() + '.' + key.name.str()), key.value});
    return keys;
}

/// A term may name a key or a metric that only one of the two cases has.
class PairFilter {
public:
    PairFilter(const Comparison& comparison, const Filter& filter)
        : m_comparison(comparison), m_bounds(filter.bounds()) {
        const std::vector<Symbol> metrics = comparison.metricNames();
        m_rest = filter.withoutBounds(metrics);
        std::erase_if(m_bounds, [&](const Filter::Bound& bound) { return !holds(metrics, bound.name); });
    }

    bool passes(const Half& x, const Half& y, KeySpan keys, VariantId variant) const {
        Keys attributes{{names::variant, m_comparison[variant].name}};
        for (const Half* half : {&y, &x})
            std::ranges::copy(m_comparison.attributesOf(half->own.index), std::back_inserter(attributes));
        return m_rest.matches({}, keys, attributes) && std::ranges::all_of(m_bounds, [&](const Filter::Bound& bound) {
                   return bound.admits(valueOn(m_comparison.find(x.own.index, bound.name), x.own.side)) ||
                          bound.admits(valueOn(m_comparison.find(y.own.index, bound.name), y.own.side));
               });
    }

private:
    const Comparison& m_comparison;
    std::vector<Filter::Bound> m_bounds;
    Filter m_rest;
};

} // namespace

std::vector<CaseSide> sidesOf(const Comparison& comparison, std::span<const CaseIndex> cases) {
    std::vector<CaseSide> sides;
    sides.reserve(cases.size() * (comparison.hasBaseline() ? 2 : 1));
    std::vector<bool> hasBaseline(comparison.matching->keys.size());
    for (const CaseIndex index : cases) {
        if (comparison[index].baselineOutcome != Outcome::Skipped && !hasBaseline[comparison.identityOf(index)]) {
            hasBaseline[comparison.identityOf(index)] = true;
            sides.push_back({index, Side::Baseline, {}});
        }
        if (comparison[index].candidateOutcome != Outcome::Skipped)
            sides.push_back({index, Side::Candidate, comparison.variantOf(index)});
    }
    return sides;
}

double valueOn(const Row* row, Side side) {
    return !row ? noValue : side == Side::Baseline ? row->estimate.baseline : row->estimate.candidate;
}

bool hasFailed(const Comparison& comparison, CaseSide own) {
    const ComparedCase& compared = comparison[own.index];
    return (own.side == Side::Baseline ? compared.baselineOutcome : compared.candidateOutcome) == Outcome::Failed;
}

bool lostRequests(const Comparison& comparison, CaseSide own) {
    return std::ranges::any_of(comparison.rowsOf(own.index), [&](const Row& row) {
        // A count of completed requests shows a loss only by falling.
        const Metric& metric = comparison.metricOf(row);
        return metric.countsFailures &&
               (metric.better == Direction::Higher ? own.side == Side::Candidate && row.verdict == Verdict::Regressed
                                                   : valueOn(&row, own.side) > 0);
    });
}

std::vector<SourcedPoint> joinFiles(PointSet& set, const Filter& filter, std::vector<CaseSide>& incomplete) {
    const Comparison& comparison = *set.comparison;
    const std::vector<CaseSide> sides = sidesOf(comparison, allCases(comparison));
    Halves xs = casesWith(comparison, sides, set.x.name);
    Halves ys = casesWith(comparison, sides, set.y.name);
    const auto filesOfX = filesOf(xs);
    const auto filesOfY = filesOf(ys);
    std::erase_if(xs, [&](const Half& half) { return filesOfY.contains(half.file); });
    std::erase_if(ys, [&](const Half& half) { return filesOfX.contains(half.file); });
    set.spansFiles = !xs.empty() && !ys.empty();
    if (!set.spansFiles)
        return {};
    readKeys(comparison, xs);
    readKeys(comparison, ys);
    set.joinedOn = sharedKeys(xs, ys);
    if (set.joinedOn.empty())
        return {};

    KeyTable shared;
    std::vector<std::vector<const Half*>> partners;
    const auto partnersOf = [&](const Half& half) -> std::vector<const Half*>& {
        Keys keys;
        std::ranges::copy_if(half.keys, std::back_inserter(keys),
                             [&](const Key& key) { return holds(set.joinedOn, key.name); });
        const KeyTable::Entry entry = shared.insert(keys);
        return entry.isNew ? partners.emplace_back() : partners[entry.index];
    };
    for (const Half& x : xs)
        partnersOf(x).push_back(&x);
    std::size_t count = 0;
    for (const Half& y : ys)
        count += partnersOf(y).size();
    if (count > mostJoinedPoints)
        throw Error(Tr::tr("Joining the files gives %1 points, and the limit is %2.").arg(count).arg(mostJoinedPoints));

    const PairFilter pairFilter(comparison, filter);
    const bool xNamesVariant = variantCount(xs) > variantCount(ys);
    std::set<std::pair<std::uint32_t, VariantId>> paired;
    std::vector<SourcedPoint> points;
    for (const Half& y : ys)
        for (const Half* x : partnersOf(y)) {
            for (const Half* half : {x, &y})
                paired.emplace(comparison.identityOf(half->own.index), half->own.variant);
            const Keys keys = keysOfPair(*x, y, set.x.name);
            const VariantId variant = (xNamesVariant ? *x : y).own.variant;
            if (pairFilter.passes(*x, y, keys, variant))
                points.push_back({{valueOn(x->row, x->own.side), valueOn(y.row, y.own.side), y.row, variant,
                                   comparison.matching->keys.size() + set.joinedKeys.insert(keys).index,
                                   lostRequests(comparison, x->own) || lostRequests(comparison, y.own)},
                                  x->row});
        }
    std::erase_if(incomplete, [&](const CaseSide& own) {
        return paired.contains({comparison.identityOf(own.index), own.variant});
    });
    return points;
}

} // namespace benchlens
