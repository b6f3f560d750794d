#pragma once

#include "models/analysis/gate.h"
#include "models/analysis/groups.h"

#include <QLocale>
#include <QStringList>

namespace benchlens {

/// A key value that accounts for several regressions.
struct Cluster {
    Key key;
    std::uint32_t regressed = 0;
    /// Compared cases with that value.
    std::uint32_t total = 0;
};

/// A case's part in the change of total time.
struct Contribution {
    CaseIndex caseIndex{};
    /// In the metric's held unit.
    double difference = 0;
};

struct ContextEntry {
    Symbol name;
    /// The distinct values of a side's runs, joined.
    QString baseline;
    QString candidate;
    bool differs = false;
    /// The difference makes the comparison doubtful.
    bool doubtful = false;
};

/// A removed and an added case that look like one, renamed.
struct Rename {
    CaseIndex removed{};
    CaseIndex added{};
    /// Add it to `Rules::aliases` to pair them.
    Aliases::ValueAlias alias;
};

/// Everything that the overview and a report's opening say. All texts are plain, and may hold names from files.
struct Summary {
    /// "13 regressed, 9 of them vision; 1 failed; 4 improved."
    QString headline;
    /// A run alone has only an answer: failed if any case did.
    Gate gate;
    /// One for each of the gate's doubts.
    QStringList doubts;
    /// See `gateRemarks`.
    QStringList remarks;
    /// The machine looks noisy, and how to get a firm answer. If not empty it leads, before the headline.
    QString noiseWarning;
    /// Doubtful context, a degraded machine, faster but less accurate, why nothing matched.
    QStringList warnings;

    std::vector<Cluster> clusters;
    /// "Regressions cluster in all 9 cases of modality vision, …"; empty if there is no pattern.
    QString clusterText;
    /// All cases together, by `metric`. Has no cases if the selection is empty.
    Group total;
    /// Largest first, at most five; empty unless the metric adds up.
    std::vector<Contribution> contributions;
    std::vector<ContextEntry> context;
    std::vector<Rename> renames;
    /// Where little or nothing matches: setting these keys aside would pair the cases. The first warning says why.
    std::vector<Symbol> keysToSetAside;

    /// The kinds of evidence, the thresholds, the rules file, keys left aside and what was inferred: a sentence each.
    QStringList method;
};

/// `metric` serves the total and the contributions; the counts cover all metrics.
Summary summarize(const Selection& selection, Symbol metric, const QLocale& locale = QLocale::c());

} // namespace benchlens
