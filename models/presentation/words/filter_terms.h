#pragma once

#include "models/analysis/comparison.h"
#include "models/analysis/key_pairing.h"

#include <QStringList>

namespace benchlens {

/// What a filter can name in one comparison.
class FilterTerms {
public:
    FilterTerms() = default;
    /// Goes through all cases, so it is for a worker thread.
    explicit FilterTerms(const Comparison& comparison);

    /// Ways to finish one term: keys and metrics that hold its text, or after `=` the key's values. At most `most`.
    QStringList completions(const QString& term, qsizetype most) const;

private:
    std::vector<KeyValues> m_keys;
    std::vector<Symbol> m_metrics;
};

/// Where the last term of an expression starts. A space within quotes is part of its term.
qsizetype startOfLastTerm(const QString& expression);

} // namespace benchlens
