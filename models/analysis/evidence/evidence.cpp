#include "models/analysis/evidence/evidence.h"

#include "models/analysis/evidence/within_run.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

/// Stands for a side: its only run, or one whose samples are the runs' values.
Observation summarise(std::span<const Observation> runs, std::vector<double>& values) {
    values.clear();
    Observation last;
    for (const Observation& run : runs) {
        if (std::isfinite(run.value)) {
            values.push_back(run.value);
            last = run;
        }
    }
    if (values.size() < 2)
        return last;
    std::sort(values.begin(), values.end());
    return {.value = (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2, .samples = values};
}

} // namespace

std::vector<Estimate> estimate(std::span<const Question> family, std::size_t comparisons) {
    std::vector<Estimate> estimates;
    std::vector<double> before, after;
    for (Question question : family) {
        Observation baseline = summarise(question.baseline, before);
        Observation candidate = summarise(question.candidate, after);
        const bool runs = before.size() > 1 || after.size() > 1;
        if (runs) {
            baseline = {.value = baseline.value, .samples = before};
            candidate = {.value = candidate.value, .samples = after};
            question.knownNoise = 0;
        }
        estimates.push_back(estimateWithinRun(baseline, candidate, question, std::max<std::size_t>(comparisons, 1)));
        if (runs)
            estimates.back().evidence = Evidence::Runs;
    }
    return estimates;
}

} // namespace benchlens
