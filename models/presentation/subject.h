#pragma once

#include "models/analysis/selection.h"
#include "models/base/lists.h"
#include "models/presentation/words/case_labels.h"

#include <QLocale>
#include <unordered_map>

namespace benchlens {

/// What the user wrote about a case.
struct RowNote {
    Keys keys;
    QString text;
};

/// What a page or a report is about, with the look-ups that all of its tables need.
class Subject : public CaseLabels {
public:
    /// An empty metric stands for the deciding one. Notes on cases that the comparison lacks are left out.
    explicit Subject(Selection cases, Symbol shownMetric = {}, const QLocale& numberLocale = QLocale::c(),
                     std::span<const RowNote> notes = {});

    Selection selection;
    const Comparison& comparison;
    /// The metric of totals, groups and charts. Verdicts always cover all metrics.
    Symbol metric;
    QLocale locale;

    /// Empty unless there are several candidates.
    QString candidateName(VariantId candidate) const;
    /// Empty for most cases.
    QString note(CaseIndex index) const;
    bool hasNotes() const { return !m_notes.empty(); }

private:
    /// By `Comparison::identityOf`.
    std::unordered_map<std::uint32_t, QString> m_notes;
};

/// A candidate's value of a row, and what it rests on.
struct ShownValue {
    double value = noValue;
    /// Those of the one run, else one value a run.
    std::vector<double> samples;
    std::size_t count = 0;
    Reported reported;
    /// How many of the samples each process measured, in order.
    std::vector<std::uint32_t> processSizes;
};
/// Nothing if no run measured it, as for a skipped case.
std::optional<ShownValue> shownValue(const Comparison& comparison, const Row& row);

} // namespace benchlens
