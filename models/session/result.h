#pragma once

#include "models/analysis/history/history.h"
#include "models/analysis/selection.h"
#include "models/session/reading.h"

namespace benchlens {

/// The steps from paths to a selection, in order. A changed request repeats only those from its own on.
enum class Stage : std::uint8_t { Read, Arrange, Compare, Threshold, Select, Done };

struct Result {
    Loaded loaded;
    /// Null unless the inputs are a history.
    HistoryPtr history;
    /// All runs of the history, those left out of it too.
    Runs historyRuns;
    /// Its comparison is null for `Goal::Follow`, and while nothing is open.
    std::shared_ptr<const Selection> selection = std::make_shared<const Selection>();
    /// Says which variant is which, and why; empty where the request said so.
    QString reason;
    /// Among alternatives, neither the user nor a name said which is the baseline.
    bool isBaselineGuessed = false;
    /// The variants' names before the user renamed any.
    std::vector<Symbol> ownNames;

    const ComparisonPtr& comparison() const { return selection->comparison; }
};

/// Keeps what `before` has from the stages ahead of `from`. Throws `Error` and `Cancelled`.
Result answer(const Request& request, Progress& progress, Result before = {}, Stage from = Stage::Read);

/// What the inputs were taken for, and how their files became runs. Empty where each is one file.
QString arrangementText(const Loaded& loaded);

/// Names for some runs of the collection that stay the same when it is read again, here or on another machine.
QStringList namesOfRuns(const Loaded& loaded, const Runs& runs);

} // namespace benchlens
