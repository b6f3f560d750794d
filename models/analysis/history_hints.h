#pragma once

#include "models/run/keys.h"
#include "models/run/metric.h"

#include <map>

namespace benchlens {

/// What a history says of one series. Runs are counted from 0 among the baseline's.
struct SeriesHint {
    /// Runs before this one are at an earlier level, and are no part of the baseline.
    std::uint32_t firstRun = 0;
    /// Recent runs that the gate would have failed. They are no part of the baseline either.
    std::vector<std::uint32_t> unacceptedRuns;
    /// A failure or an absence counts as new if the case passed in this run or a later one.
    std::uint32_t firstRecentRun = 0;
    /// The relative standard deviation between runs.
    double noise = noValue;
    /// How many runs show it.
    std::uint32_t noiseRuns = 0;
};

/// The hints of a history's series. That of a case as a whole has an empty metric.
class HistoryHints {
public:
    SeriesHint& edit(KeySpan keys, Symbol metric) { return m_hints[{m_cases.insert(keys).index, metric.id()}]; }

    const SeriesHint& of(KeySpan keys, Symbol metric = {}) const {
        static const SeriesHint none;
        const std::optional<std::uint32_t> known = m_cases.find(keys);
        const auto found = known ? m_hints.find({*known, metric.id()}) : m_hints.end();
        return found == m_hints.end() ? none : found->second;
    }

private:
    KeyTable m_cases;
    std::map<std::pair<std::uint32_t, std::uint32_t>, SeriesHint> m_hints;
};

} // namespace benchlens
