#include "models/presentation/subject.h"

#include "models/base/lists.h"
#include "models/base/tr.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

std::vector<std::uint32_t> processSizes(std::span<const std::uint32_t> processes) {
    std::vector<std::uint32_t> sizes;
    for (std::size_t sample = 0; sample < processes.size(); ++sample) {
        if (sample == 0 || processes[sample] != processes[sample - 1])
            sizes.push_back(0);
        ++sizes.back();
    }
    return sizes;
}

} // namespace

Subject::Subject(Selection cases, Symbol shownMetric, const QLocale& numberLocale, std::span<const RowNote> notes)
    : CaseLabels(*cases.comparison), selection(std::move(cases)), comparison(*selection.comparison),
      metric(shownMetric.empty() ? decidingMetric(selection) : shownMetric), locale(numberLocale) {
    for (const RowNote& note : notes)
        if (const auto identity = comparison.matching->keys.find(note.keys))
            m_notes[*identity] = note.text;
}

QString Subject::candidateName(VariantId candidate) const {
    return comparison.hasSeveralCandidates() ? comparison[candidate].name.text() : QString();
}

QString Subject::note(CaseIndex index) const {
    const auto found = m_notes.find(comparison.identityOf(index));
    return found == m_notes.end() ? QString() : found->second;
}

std::optional<ShownValue> shownValue(const Comparison& comparison, const Row& row) {
    std::optional<ShownValue> shown;
    std::vector<double> valuesOfRuns;
    const Runs& runs = comparison.runs(row.caseIndex, Side::Candidate);
    for (std::size_t run = 0; run < runs.size(); ++run) {
        const Measurement* measurement = comparison.measurementOf(row, Side::Candidate, run);
        if (!measurement)
            continue;
        const std::span<const double> samples = runs[run]->samplesOf(*measurement);
        const Reported& reported = runs[run]->reportedOf(*measurement);
        const std::size_t count = samples.size() == 1 && reported.count > 0 ? reported.count : samples.size();
        if (!shown || std::isfinite(measurement->value))
            shown = ShownValue{measurement->value,
                               {samples.begin(), samples.end()},
                               count,
                               reported,
                               processSizes(runs[run]->processesOf(*measurement))};
        if (std::isfinite(measurement->value))
            valuesOfRuns.push_back(measurement->value);
    }
    if (valuesOfRuns.size() > 1) {
        shown->value = row.estimate.candidate;
        shown->count = valuesOfRuns.size();
        shown->samples = std::move(valuesOfRuns);
        shown->reported.standardError = noValue;
        shown->processSizes.clear();
    }
    return shown;
}

} // namespace benchlens
