#pragma once

#include "models/analysis/comparison.h"
#include "models/base/lists.h"

namespace benchlens {

/// Names the cases of a comparison by the keys that tell them apart.
class CaseLabels {
public:
    /// Goes through all cases. The comparison must outlive it.
    explicit CaseLabels(const Comparison& comparison);

    /// The shortest text that tells the case from all others.
    QString label(CaseIndex index) const;
    /// The same with the keys that all cases share, so that it stays the same from one run to the next.
    QString fullLabel(CaseIndex index) const;
    /// Whether labels need this key: it varies, and the model or the test does not already imply its value.
    bool needs(Symbol key) const { return holds(m_keys, key); }

private:
    QString shorterOfNameAnd(CaseIndex index, KeySpan keys) const;

    const Comparison* m_comparison;
    std::vector<Symbol> m_keys;
};

/// For a sentence or a heading: the case's whole name or, if that is too long to read, its label.
QString caseTitle(const Comparison& comparison, CaseIndex index);

} // namespace benchlens
