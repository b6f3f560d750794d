#include "models/stats/estimate.h"

#include "models/base/parallel.h"
#include "models/stats/between_runs.h"
#include "models/stats/case_runs.h"
#include "models/stats/within_run.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

namespace benchlens {
namespace {

std::size_t runCount(std::span<const Observation> side) {
    return static_cast<std::size_t>(
        std::count_if(side.begin(), side.end(), [](const Observation& run) { return std::isfinite(run.value); }));
}

} // namespace

std::vector<Estimate> estimate(std::span<const Question> family, std::size_t comparisons) {
    comparisons = std::max<std::size_t>(comparisons, 1);
    std::vector<Estimate> estimates(family.size());
    std::vector<std::optional<Design>> designs(family.size());
    parallelBlocks(family.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            const Question& question = family[index];
            const std::size_t before = runCount(question.baseline);
            const std::size_t after = runCount(question.candidate);
            if (before == 0 || after == 0)
                continue;
            if ((before == 1 && after == 1) || hasKnownNoise(question) || question.better == Direction::None)
                estimates[index] = estimateWithinRun(question, comparisons);
            else
                designs[index] = designFor(before, after);
        }
    });

    std::map<Design, std::vector<std::size_t>> pools;
    for (std::size_t index = 0; index < family.size(); ++index)
        if (designs[index])
            pools[*designs[index]].push_back(index);
    for (const auto& [design, members] : pools) {
        std::vector<Question> pool;
        pool.reserve(members.size());
        for (const std::size_t index : members)
            pool.push_back(family[index]);
        const std::vector<Estimate> found = estimateBetweenRuns(pool, std::max(comparisons, pool.size()));
        for (std::size_t member = 0; member < members.size(); ++member)
            estimates[members[member]] = found[member];
    }
    return estimates;
}

} // namespace benchlens
