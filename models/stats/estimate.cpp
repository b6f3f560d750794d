#include "models/stats/estimate.h"

#include "models/base/parallel.h"
#include "models/stats/best_runs.h"
#include "models/stats/case_runs.h"
#include "models/stats/means.h"
#include "models/stats/moderated_t.h"
#include "models/stats/scatter.h"
#include "models/stats/within_run.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace benchlens {
namespace {

/// Which test gives a hypothesis its first estimate. Those of one kind are pooled.
enum class Test : std::uint8_t { None, WithinRun, History, SingleRun, FewRuns, ManyRuns, Processes, Quality };

std::size_t runCount(std::span<const Observation> side) {
    return static_cast<std::size_t>(
        std::count_if(side.begin(), side.end(), [](const Observation& run) { return std::isfinite(run.value); }));
}

Test testFor(const Hypothesis& hypothesis, const FamilyTraits& traits) {
    const std::size_t before = runCount(hypothesis.baseline);
    const std::size_t after = runCount(hypothesis.candidate);
    if (before == 0 || after == 0)
        return Test::None;
    if (hypothesis.knownNoise.deviation >= 0 && std::isfinite(hypothesis.knownNoise.deviation))
        return Test::History;
    if (before + after == 2 || hypothesis.better == Direction::None)
        return Test::WithinRun;
    if (traits.quality)
        return Test::Quality;
    if (hypothesis.ofProcesses)
        return Test::Processes;
    const Design design = designFor(before, after);
    return design == Design::SingleRun ? Test::SingleRun : design == Design::Few ? Test::FewRuns : Test::ManyRuns;
}

std::vector<Hypothesis> membersOf(std::span<const Hypothesis> family, std::span<const std::size_t> members) {
    std::vector<Hypothesis> pool;
    pool.reserve(members.size());
    for (const std::size_t index : members)
        pool.push_back(family[index]);
    return pool;
}

std::vector<Estimate> testPool(Test test, std::span<const Hypothesis> pool, const FamilyTraits& traits) {
    if (test == Test::History)
        return testAgainstHistory(pool, traits);
    if (test != Test::Processes && test != Test::Quality)
        return testBestRuns(pool, traits.comparisons);
    std::vector<Estimate> estimates;
    for (const TTest& result :
         moderatedTTest(pool, test == Test::Quality ? Statistic::Mean : Statistic::Median, traits))
        estimates.push_back(result.estimate);
    return estimates;
}

/// An interval on the linear scale may reach below zero, where a time or a size cannot.
void truncateAtZero(Estimate& estimate, const Hypothesis& hypothesis) {
    const auto hasNegative = [](const Observation& run) {
        return run.value < 0 || std::ranges::any_of(run.samples, [](double sample) { return sample < 0; });
    };
    if (estimate.low < -1 && std::ranges::none_of(hypothesis.baseline, hasNegative) &&
        std::ranges::none_of(hypothesis.candidate, hasNegative))
        estimate.low = -1;
}

} // namespace

std::vector<Estimate> estimate(std::span<const Hypothesis> family, FamilyTraits traits) {
    traits.comparisons = std::max(traits.comparisons, family.size());
    std::vector<Estimate> estimates(family.size());
    std::vector<Test> tests(family.size());
    parallelBlocks(family.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            tests[index] = testFor(family[index], traits);
            if (tests[index] == Test::WithinRun)
                estimates[index] = testWithinRun(family[index], traits);
        }
    });
    if (traits.speed)
        markScatter(estimates);

    std::map<Test, std::vector<std::size_t>> pools;
    std::vector<std::size_t> withMeans;
    for (std::size_t index = 0; index < family.size(); ++index) {
        if (tests[index] <= Test::WithinRun)
            continue;
        pools[tests[index]].push_back(index);
        if (!traits.quality && family[index].better != Direction::None)
            withMeans.push_back(index);
    }
    for (const auto& [test, members] : pools) {
        const std::vector<Estimate> found = testPool(test, membersOf(family, members), traits);
        for (std::size_t member = 0; member < members.size(); ++member)
            estimates[members[member]] = found[member];
    }
    const std::vector<TTest> means = moderatedTTest(membersOf(family, withMeans), Statistic::Mean, traits);
    for (std::size_t member = 0; member < withMeans.size(); ++member)
        addMeanTest(estimates[withMeans[member]], means[member], family[withMeans[member]]);

    for (std::size_t index = 0; index < family.size(); ++index) {
        truncateAtZero(estimates[index], family[index]);
        estimates[index].ofProcesses = family[index].ofProcesses;
    }
    return estimates;
}

} // namespace benchlens
