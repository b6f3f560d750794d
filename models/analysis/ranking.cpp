#include "models/analysis/ranking.h"

#include "models/base/lists.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

struct Contender {
    double level = noValue;
    /// Both relative.
    double threshold = 0;
    double margin = 0;
    /// For a group: what each of its matched cases adds to the level, in order of identity.
    std::vector<std::pair<std::uint32_t, double>> terms;
};

/// The logarithms of the members' ratios to the baseline or, where the metric adds up, their values.
std::vector<std::pair<std::uint32_t, double>> termsOf(const Comparison& comparison, const Group& group) {
    std::vector<std::pair<std::uint32_t, double>> terms;
    for (const CaseIndex index : group.cases) {
        const Row* row = comparison.find(index, group.metric.name);
        if (!row || !row->paired || comparison[index].role == CaseRole::Rollup)
            continue;
        const double sign = comparison.metricOf(*row).better == group.metric.better ? 1 : -1;
        const double term = group.metric.addsUp ? row->estimate.candidate : sign * std::log1p(row->change());
        if (std::isfinite(term))
            terms.emplace_back(comparison.identityOf(index), term);
    }
    std::ranges::sort(terms);
    return terms;
}

/// Of those that the candidate has a value for.
std::vector<std::uint32_t> measuredCases(const Comparison& comparison, const Group& group) {
    std::vector<std::uint32_t> identities;
    for (const CaseIndex index : group.cases)
        if (const Row* row = comparison.find(index, group.metric.name); row && std::isfinite(row->estimate.candidate))
            identities.push_back(comparison.identityOf(index));
    return identities;
}

bool gainedByFailing(const Comparison& comparison, const Group& group) {
    return std::ranges::any_of(group.cases, [&](CaseIndex index) {
        const Row* row = comparison.find(index, group.metric.name);
        return row && row->gainedByFailing;
    });
}

/// On the cases that both have, so that leaving out the slow ones wins nothing. Without any, their own levels.
std::pair<double, double> sharedLevels(const Contender& first, const Contender& second, bool addsUp) {
    double firstSum = 0;
    double secondSum = 0;
    double count = 0;
    auto other = second.terms.begin();
    for (const auto& [identity, term] : first.terms) {
        while (other != second.terms.end() && other->first < identity)
            ++other;
        if (other == second.terms.end() || other->first != identity)
            continue;
        firstSum += term;
        secondSum += other->second;
        ++count;
    }
    if (count == 0)
        return {first.level, second.level};
    return addsUp ? std::pair(firstSum, secondSum) : std::pair(std::exp(firstSum / count), std::exp(secondSum / count));
}

std::vector<std::uint32_t> ranksOf(std::span<const Contender> all, const Metric& metric) {
    std::vector<std::uint32_t> ranks(all.size());
    for (std::size_t place = 0; place < all.size() && metric.better != Direction::None; ++place) {
        const Contender& own = all[place];
        const auto isBetter = [&](const Contender& other) {
            const Threshold tie{std::max({own.threshold, other.threshold, std::hypot(own.margin, other.margin)})};
            const auto [ownLevel, otherLevel] = sharedLevels(own, other, metric.addsUp);
            return std::isfinite(other.level) && tie.exceededBy(otherLevel, ownLevel) &&
                   isLoss(ownLevel - otherLevel, metric.better);
        };
        if (std::isfinite(own.level))
            ranks[place] = 1 + static_cast<std::uint32_t>(std::ranges::count_if(all, isBetter));
    }
    return ranks;
}

/// Of one case in every variant. What a failed case measured does not count, nor a gain from failed requests.
std::vector<std::uint32_t> ranksOfCase(const Comparison& comparison, CaseIndex any, Symbol metric) {
    std::vector<Contender> all(comparison.variants.size());
    const Metric* first = nullptr;
    for (const VariantId candidate : comparison.candidates()) {
        const CaseIndex index = comparison.inCandidate(any, candidate);
        const Row* row = comparison.find(index, metric);
        if (!row || (first && comparison.metricOf(*row).unit != first->unit))
            continue;
        first = first ? first : &comparison.metricOf(*row);
        if (comparison[index].baselineOutcome == Outcome::Passed && std::isfinite(row->estimate.baseline))
            all.front().level = row->estimate.baseline;
        const double margin = (row->estimate.high - row->estimate.low) / 2.0 / (1 + row->change());
        if (comparison[index].candidateOutcome == Outcome::Passed && row->verdict != Verdict::Failed &&
            !row->gainedByFailing)
            all[indexOf(candidate)] = {row->estimate.candidate, row->threshold.shareOf(row->estimate.candidate),
                                       std::isfinite(margin) ? margin : 0};
    }
    return ranksOf(all, first ? *first : Metric());
}

/// Keeps those of `shared` that `keys` has too. The first call fills it.
void keepShared(std::optional<Keys>& shared, KeySpan keys) {
    if (!shared)
        shared.emplace(keys.begin(), keys.end());
    std::erase_if(*shared, [&](const Key& key) { return !holds(keys, key); });
}

} // namespace

std::vector<Standing> rankVariants(const Comparison& comparison, std::span<const Group* const> groups) {
    std::vector<Standing> standings;
    for (std::uint32_t place = 0; place < comparison.variants.size(); ++place)
        standings.push_back({VariantId{place}});
    if (groups.empty())
        return standings;

    const Group& widest =
        *std::ranges::max(groups, {}, [](const Group* group) { return std::pair(group->matched, group->measured); });
    const bool byChange = std::isfinite(widest.change);
    std::vector<Contender> all(standings.size());
    standings.front().value = widest.baseline;
    all.front().level = byChange ? 1 : widest.matched > 0 ? widest.baseline : noValue;
    for (const Group* group : groups) {
        standings[indexOf(group->variant)].value = group->candidate;
        double level = byChange ? 1 + group->change : group->candidate;
        if (group->lostCases() >= group->measured || gainedByFailing(comparison, *group) ||
            (!byChange && measuredCases(comparison, *group) != measuredCases(comparison, widest)))
            level = noValue;
        all[indexOf(group->variant)] = {level, group->threshold, group->margin};
        if (byChange && groups.size() > 1)
            all[indexOf(group->variant)].terms = termsOf(comparison, *group);
    }
    const std::vector<std::uint32_t> ranks = ranksOf(all, widest.metric);
    // A variant that can be compared with none is not the best of them.
    const bool isContest = std::ssize(ranks) - std::ranges::count(ranks, 0U) > 1;
    for (std::size_t place = 0; isContest && place < ranks.size(); ++place)
        standings[place].rank = ranks[place];
    return standings;
}

std::vector<Wins> countWins(const Selection& selection, Symbol metric) {
    const Comparison& comparison = *selection.comparison;
    std::vector<Wins> wins(comparison.variants.size());
    std::vector<std::optional<Keys>> sharedByWins(wins.size());
    std::optional<Keys> sharedByAll;
    std::vector<bool> seen(comparison.matching->keys.size());
    for (const CaseIndex index : selection.cases) {
        if (seen[comparison.identityOf(index)] || comparison[index].role != CaseRole::Benchmark)
            continue;
        seen[comparison.identityOf(index)] = true;
        const std::vector<std::uint32_t> ranks = ranksOfCase(comparison, index, metric);
        if (std::ssize(ranks) - std::ranges::count(ranks, 0U) < 2)
            continue;
        keepShared(sharedByAll, comparison.keysOf(index));
        const bool isTie = std::ranges::count(ranks, 1U) > 1;
        for (std::size_t place = 0; place < ranks.size(); ++place) {
            ++wins[place].outOf;
            if (ranks[place] == 1)
                ++(isTie ? wins[place].tied : wins[place].alone);
            if (ranks[place] == 1 && !isTie)
                keepShared(sharedByWins[place], comparison.keysOf(index));
        }
    }
    for (std::size_t place = 0; place < wins.size(); ++place)
        for (const Key& key : wins[place].alone > 1 ? *sharedByWins[place] : Keys())
            if (!wins[place].only && !holds(*sharedByAll, key))
                wins[place].only = key;
    return wins;
}

} // namespace benchlens
