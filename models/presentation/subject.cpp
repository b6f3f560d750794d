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

std::vector<Symbol> varyingKeysOf(const Comparison& comparison) {
    std::vector<Symbol> varying;
    for (const Symbol name : comparison.matching->keyNames)
        for (std::uint32_t index = 1; index < comparison.matching->keys.size(); ++index)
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

} // namespace

Subject::Subject(Selection cases, Symbol shownMetric, const QLocale& numberLocale, std::span<const RowNote> notes)
    : selection(std::move(cases)), comparison(*selection.comparison),
      metric(shownMetric.empty() ? decidingMetric(selection) : shownMetric), locale(numberLocale),
      m_varyingKeys(varyingKeysOf(comparison)) {
    for (const RowNote& note : notes)
        if (const auto identity = comparison.matching->keys.find(note.keys))
            m_notes[*identity] = note.text;
}

QString Subject::label(CaseIndex index) const {
    Keys varying;
    std::ranges::copy_if(comparison.keysOf(index), std::back_inserter(varying),
                         [&](const Key& key) { return holds(m_varyingKeys, key.name); });
    return varying.empty() ? fullLabel(index) : shorterOfNameAnd(index, varying);
}

QString Subject::fullLabel(CaseIndex index) const {
    return shorterOfNameAnd(index, comparison.keysOf(index));
}

QString Subject::candidateName(VariantId candidate) const {
    return comparison.hasSeveralCandidates() ? comparison[candidate].name.text() : QString();
}

QString Subject::shorterOfNameAnd(CaseIndex index, KeySpan keys) const {
    const std::string byKeys = labelOf(keys);
    std::string byName = comparison[index].name.str();
    if (byName.empty())
        return toQString(byKeys.empty() ? comparison.nameOf(index) : byKeys);
    Keys unnamed;
    for (const Key& key : comparison.keysOf(index))
        if (std::count(m_varyingKeys.begin(), m_varyingKeys.end(), key.name) && !mentions(byName, key.value.view()))
            unnamed.push_back(key);
    if (!unnamed.empty())
        byName += " / " + labelOf(unnamed);
    return toQString(byKeys.empty() || byName.size() <= byKeys.size() ? byName : byKeys);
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
