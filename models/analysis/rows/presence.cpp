#include "models/analysis/rows/presence.h"

#include <algorithm>
#include <utility>

namespace benchlens {
namespace {

/// How much larger the share of the runs without a case must be on one side to count.
constexpr double farMore = 1.0 / 3 + 1e-9;

} // namespace

Presence::Presence(const Comparison& comparison, const RunPair& pair) : m_comparison(comparison), m_pair(pair) {
    const Matching& matching = *comparison.matching;
    for (const std::size_t number : pair.places) {
        const std::vector<CaseId>& members = matching.members[number];
        const Run& run = *pair.runs[m_places.size()];
        Keys& place = m_places.emplace_back();
        const auto first = std::ranges::find_if(members, [](CaseId id) { return id != Matching::absent; });
        if (first == members.end())
            continue;
        const KeySpan keys = matching.keys[static_cast<std::uint32_t>(first - members.begin())];
        for (const Symbol name : {names::machine, names::gpu, names::cores, names::folder})
            if (!valueOf(keys, name).empty() && valueOf(run.keysOf(*first), name).empty())
                place.push_back({name, valueOf(keys, name)});
    }
}

bool Presence::mayHold(std::size_t run, CaseIndex index) const {
    return std::ranges::all_of(
        m_places[run], [&](const Key& key) { return valueOf(m_comparison.keysOf(index), key.name) == key.value; });
}

Outcome Presence::outcomeIn(std::size_t run, CaseIndex index) const {
    const CaseId id = m_pair.idIn(run, index);
    return id == Matching::absent ? Outcome::Skipped : (*m_pair.runs[run])[id].outcome;
}

bool Presence::isOftenAbsent(CaseIndex index, MeasurementsByRun cells) const {
    const auto absentShare = [&](std::size_t first, std::size_t end) {
        double expected = 0;
        double absent = 0;
        for (std::size_t run = first; run < end; ++run)
            if (cells[run] || (mayHold(run, index) && outcomeIn(run, index) != Outcome::Failed &&
                               !m_comparison.wasLeftOut(index, run - first))) {
                ++expected;
                absent += cells[run] ? 0 : 1;
            }
        return absent / std::max(expected, 1.0);
    };
    const std::size_t baselineRuns = m_comparison.baselineRuns().size();
    const double absent = absentShare(baselineRuns, cells.size());
    // A history also has the runs from before a case was added.
    return absent > farMore && (m_comparison.options.history || absent - absentShare(0, baselineRuns) > farMore);
}

bool Presence::isOftenBlank(CaseIndex index, MeasurementsByRun cells) const {
    const auto blankShare = [&](std::size_t first, std::size_t end) {
        double records = 0;
        double samples = 0;
        for (std::size_t run = first; run < end; ++run)
            // In a named format, a record may also be a summary of the others.
            if (cells[run] && !m_pair.runs[run]->fieldUses.empty()) {
                records += (*m_pair.runs[run])[m_pair.idIn(run, index)].passedRecords;
                samples += cells[run]->samples.count;
            }
        return std::max(records - samples, 0.0) / std::max(records, 1.0);
    };
    const std::size_t baselineRuns = m_comparison.baselineRuns().size();
    const double blank = blankShare(baselineRuns, cells.size());
    return blank > farMore && blank - blankShare(0, baselineRuns) > farMore;
}

bool Presence::isMissed(CaseIndex index, Symbol metric, MeasurementsByRun cells) const {
    const std::size_t baselineRuns = m_comparison.baselineRuns().size();
    bool isExpected = false;
    for (std::size_t run = baselineRuns; run < m_places.size(); ++run)
        isExpected = isExpected || mayHold(run, index);

    // Between its first run and its last, a case that runs once a week is absent from most.
    double present = 0;
    double absent = 0;
    double absentSinceLast = 0;
    std::size_t last = 0;
    for (std::size_t run = 0; run < baselineRuns; ++run) {
        const Outcome outcome = outcomeIn(run, index);
        if (cells.empty() ? outcome != Outcome::Skipped : cells[run] != nullptr) {
            ++present;
            absent += std::exchange(absentSinceLast, 0);
            last = run;
        } else if (present > 0 && mayHold(run, index) && (cells.empty() || outcome == Outcome::Passed)) {
            ++absentSinceLast;
        }
    }
    return isExpected && absent <= farMore * (present + absent) &&
           last >= m_comparison.options.history->of(m_comparison.keysOf(index), metric).firstRecentRun;
}

} // namespace benchlens
