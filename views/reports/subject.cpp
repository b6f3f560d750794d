#include "views/reports/subject.h"

#include "models/analysis/explain/row_text.h"
#include "models/base/tr.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

std::vector<Symbol> varyingKeysOf(const Comparison& comparison) {
    std::vector<Symbol> varying;
    for (const Symbol name : comparison.matching->keyNames)
        for (std::uint32_t index = 1; index < comparison.cases.size(); ++index)
            if (valueOf(comparison.keysOf(CaseIndex{index}), name) != valueOf(comparison.keysOf(CaseIndex{0}), name)) {
                varying.push_back(name);
                break;
            }
    return varying;
}

/// As a whole word, since "8" within "128" would tell nothing.
bool mentions(std::string_view name, std::string_view value) {
    const auto inWord = [&](std::size_t at) {
        return at < name.size() && QChar::isLetterOrNumber(static_cast<unsigned char>(name[at]));
    };
    for (std::size_t at = name.find(value); at != std::string_view::npos; at = name.find(value, at + 1))
        if ((at == 0 || !inWord(at - 1)) && !inWord(at + value.size()))
            return true;
    return false;
}

const Measurement* candidateMeasurement(const Comparison& comparison, const Row& row, std::size_t run) {
    const RunCase source = comparison.inRun(row.caseIndex, Side::Candidate, run);
    if (!source)
        return nullptr;
    const std::vector<Symbol>& names = comparison.matching->metricNames[comparison.baseline.size() + run];
    const Metric& metric = comparison.metricOf(row);
    for (const Measurement& measurement : source.run->measurementsOf(source.id))
        if (names[indexOf(measurement.metric)] == metric.name && (*source.run)[measurement.metric].unit == metric.unit)
            return &measurement;
    return nullptr;
}

} // namespace

ReportSubject::ReportSubject(const Selection& selection, const ReportOptions& options)
    : selection(selection), comparison(*selection.comparison), options(options),
      metric(options.metric.empty() ? comparison.mainMetric() : options.metric),
      m_varyingKeys(varyingKeysOf(comparison)), m_notes(notesByCase(comparison, options.notes)) {}

QStringList ReportSubject::candidateLabels() const {
    std::vector<ComparisonPtr> all = options.otherCandidates;
    all.insert(all.begin(), selection.comparison);
    return all.size() > 1 ? benchlens::candidateLabels(all) : QStringList();
}

QString ReportSubject::label(CaseIndex index) const {
    const std::string byKeys = labelOf(comparison.keysOf(index));
    std::string byName = comparison[index].name.str();
    if (byName.empty())
        return toQString(byKeys);
    Keys unnamed;
    for (const Key& key : comparison.keysOf(index))
        if (std::count(m_varyingKeys.begin(), m_varyingKeys.end(), key.name) && !mentions(byName, key.value.view()))
            unnamed.push_back(key);
    if (!unnamed.empty())
        byName += " / " + labelOf(unnamed);
    return toQString(byKeys.empty() || byName.size() <= byKeys.size() ? byName : byKeys);
}

QString ReportSubject::note(CaseIndex index) const {
    const auto found = m_notes.find(index);
    return found == m_notes.end() ? QString() : found->second;
}

std::vector<Group> ReportSubject::groupsOfAllMetrics() const {
    std::vector<Group> all;
    if (options.by.empty())
        return all;
    for (const Symbol name : comparison.metricNames())
        for (Group& group : groupCases(comparison, selection.cases, options.by, name))
            if (name == metric || std::any_of(group.cases.begin(), group.cases.end(),
                                              [&](CaseIndex index) { return comparison.find(index, name); }))
                all.push_back(std::move(group));
    return all;
}

std::optional<ShownValue> shownValue(const Comparison& comparison, const Row& row) {
    std::optional<ShownValue> shown;
    std::vector<double> valuesOfRuns;
    for (std::size_t run = 0; run < comparison.candidate.size(); ++run) {
        const Measurement* measurement = candidateMeasurement(comparison, row, run);
        if (!measurement)
            continue;
        const std::span<const double> samples = comparison.candidate[run]->samplesOf(*measurement);
        const Statement& statement = comparison.candidate[run]->statementOf(*measurement);
        const std::size_t count = samples.size() == 1 && statement.count > 0 ? statement.count : samples.size();
        if (!shown || std::isfinite(measurement->value))
            shown = ShownValue{measurement->value, {samples.begin(), samples.end()}, count, statement};
        if (std::isfinite(measurement->value))
            valuesOfRuns.push_back(measurement->value);
    }
    if (valuesOfRuns.size() > 1) {
        shown->value = row.estimate.candidate;
        shown->count = valuesOfRuns.size();
        shown->samples = std::move(valuesOfRuns);
        shown->statement.standardError = noValue;
    }
    return shown;
}

} // namespace benchlens
