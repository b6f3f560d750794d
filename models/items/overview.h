#pragma once

#include "models/analysis/explain/summary.h"
#include "models/items/digest_model.h"
#include "models/items/view_state.h"

namespace benchlens {

/// What the Overview page says, worded for the screen.
struct Overview {
    /// In reading order.
    enum Part { Candidates, Worst, Doubtful, Breakdown, Contributions, Improved, Largest, Changed, Context, PartCount };

    Summary summary;
    /// Gives the headline its colour; absent for a run alone in which nothing failed.
    std::optional<Verdict> tone;
    /// What `check` would say; empty for a run alone.
    QString gateText;
    /// The total: its change or value, what it is a total of, and both sides.
    CellContent figure;
    QString figureTitle;
    QString figureDetail;
    /// A number whose direction would settle the check; empty if there is none.
    Symbol metricInQuestion;
    QString renameText;
    QString setAsideText;
    QString inferredText;
    /// Those without lines have nothing to say.
    std::array<Digest, PartCount> digests;
};

/// The comparison must not be null.
Overview makeOverview(const Shown& shown);

/// The verdict whose colour and sign stand for the gate.
Verdict verdictOfGate(const Gate& gate);

} // namespace benchlens
