#pragma once

#include "models/presentation/subject.h"
#include "models/presentation/tables/table.h"
#include "models/presentation/words/summary.h"

namespace benchlens {

/// What the Overview page says.
struct Overview {
    /// In reading order.
    enum Part {
        Ranking,
        VariantMetrics,
        Worst,
        Doubtful,
        Breakdown,
        Contributions,
        Improved,
        Largest,
        Changed,
        Context,
        PartCount
    };

    Summary summary;
    /// The summary's or, with several candidates, which variant is best.
    QString headline;
    /// Stands before the headline.
    QString sign;
    /// Gives the headline its colour; absent for a ranking, and for a variant alone in which nothing failed.
    std::optional<Verdict> tone;
    /// What `check` would say; empty for a variant alone.
    QString gateText;

    /// The total: its change or value, what it is a total of, and both sides.
    Cell figure;
    QString figureTitle;
    QString figureDetail;

    /// A number whose direction would settle the check; empty if there is none.
    Symbol metricInQuestion;
    QString renameText;
    QString ignoreKeysText;
    QString inferredText;

    /// Those without rows have nothing to say.
    std::array<Table, PartCount> tables;
};

/// Among alternatives whose baseline is only a guess, no check is at stake, and the ranking is the answer.
Overview makeOverview(const Subject& subject, bool isBaselineGuessed = false);

} // namespace benchlens
