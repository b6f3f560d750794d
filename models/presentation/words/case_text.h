#pragma once

#include "models/analysis/comparison.h"
#include "models/presentation/words/case_labels.h"

#include <QLocale>

namespace benchlens {

/// Names cases by the keys in which they differ, since a chart has no room for what they all share.
class ShortNames {
public:
    ShortNames() = default;
    ShortNames(const Comparison& comparison, std::span<const CaseIndex> among);

    QString nameOf(CaseIndex index) const;

private:
    const Comparison* m_comparison = nullptr;
    std::optional<CaseLabels> m_labels;
    /// Those that all cases of the chart have.
    Keys m_shared;
};

struct Fact {
    QString label;
    QString text;
};

QString sideName(Side side);
/// "Baseline", "Candidate 3", or for one side alone "Run 1".
QString runName(const Comparison& comparison, VariantId variant, std::size_t run);

/// "◆ +25.0%"; the bare change for a calm row, and the verdict for one that has no change.
QString changeFigure(const Row& row, const QLocale& locale);
/// A stage's metric without the name of the list that holds it, unless it is only a number there.
QString stageName(Symbol metric);
/// What a row's verdict rests on: interval, evidence, smallest detectable change, rule and remark, where it has them.
std::vector<Fact> evidenceOf(const Comparison& comparison, const Row& row, const QLocale& locale);
/// The case's name, the row's values and verdict, and its grounds: a line each.
QString rowDescription(const Comparison& comparison, const Row& row, const QLocale& locale);
/// "label: text" on a line each.
QString factLines(std::span<const Fact> facts);

} // namespace benchlens
