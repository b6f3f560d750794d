#pragma once

#include "models/analysis/findings/findings.h"

#include <QLocale>

namespace benchlens {

/// The findings in the sentences that the overview and a report's opening say.
struct Summary {
    Findings findings;
    /// "13 regressed, 9 of them vision; 1 failed; 4 improved."
    QString headline;
    /// See `doubtTexts`.
    QStringList doubts;
    /// See `gateRemarks`.
    QStringList remarks;
    /// If it is not empty it leads, before the headline.
    QString noiseWarning;
    /// That of a mismatch comes first.
    QStringList warnings;
    QString clusterText;
    /// The kinds of evidence, the thresholds, the rules file, ignored keys and what was inferred: a sentence each.
    QStringList method;
};

/// `metric` serves the totals and the contributions; the counts cover all metrics.
Summary summarize(const Selection& selection, Symbol metric, const QLocale& locale = QLocale::c());

} // namespace benchlens
