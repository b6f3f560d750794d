#pragma once

#include "models/analysis/selection.h"
#include "models/session/workspace.h"

#include <QObject>

namespace benchlens {

struct History;
struct ProblemList;
struct Result;

/// Everything that the pages draw. Built on a worker thread, then only read.
struct Shown {
    /// Never null, but its comparison is null while nothing is open.
    std::shared_ptr<const Selection> selection = std::make_shared<const Selection>();
    Symbol metric;
    std::vector<RowNote> notes;
    std::shared_ptr<const ProblemList> problems;
    /// Null unless a history is open.
    std::shared_ptr<const History> history;
    /// All runs of the history, those left out of it too.
    Runs historyRuns;
    /// Says which variant is which, and why.
    QString reason;
    /// For the Inputs view. Null while nothing is open.
    std::shared_ptr<const Result> result;
    /// The others have nothing to show for these files.
    std::vector<View> views{allViews.begin(), allViews.end()};

    /// For the screen. The comparison must not be null.
    Subject subject() const { return Subject(*selection, metric, QLocale(), notes); }
};

/// What the pages share: they watch it for what to draw, and send their requests through it.
class ViewState : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const Shown& shown() const { return m_shown; }
    const Selection& selection() const { return *m_shown.selection; }
    /// Null while nothing is open.
    const Comparison* comparison() const { return selection().comparison.get(); }
    Symbol metric() const { return m_shown.metric; }
    const std::shared_ptr<const History>& history() const { return m_shown.history; }
    std::optional<CaseIndex> currentCase() const { return m_currentCase; }
    /// For a page that is prepared on a worker: its rows may be from the comparison before this one.
    std::optional<CaseIndex> findCase(KeySpan keys, Symbol candidate = {}) const;

    /// The current case is followed into the new comparison by its keys. Returns what was shown before.
    Shown show(Shown shown);
    void setCurrentCase(std::optional<CaseIndex> index);

    /// What the user chose in a view, under an id such as "matrix.rows"; empty if nothing. The workspace keeps it.
    QStringList choice(const QString& id) const { return m_choices.value(id); }
    /// An empty value takes the choice back.
    void choose(const QString& id, const QStringList& value);
    /// Those of a workspace. Emits nothing.
    void setChoices(const ViewChoices& choices) { m_choices = choices; }

signals:
    void choicesChanged(const benchlens::ViewChoices& choices);
    /// Anything in `shown()` has changed. Case indexes from before are void.
    void changed();
    void currentCaseChanged();

    void viewRequested(benchlens::View view);
    /// Makes the case current and shows its row in a table.
    void caseRequested(benchlens::CaseIndex index);
    void metricRequested(benchlens::Symbol metric);
    /// Adds a term to the filter box.
    void filterRequested(const QString& term);
    void sourceRequested(const QString& file, std::uint32_t line);
    void noteRequested(benchlens::CaseIndex index);
    void aliasesRequested(const std::vector<benchlens::Aliases::ValueAlias>& aliases);
    void ignoreKeysRequested(const std::vector<benchlens::Symbol>& keys);
    void mappingRequested();
    void runMappingRequested(const benchlens::RunPtr& run);
    void arrangementChosen(benchlens::Arrangement arrangement);
    void keyChosen(benchlens::Symbol key, bool isMatched);
    void namePartChosen(benchlens::Symbol part, bool isKey);
    /// Variants go by the names that they had before the user renamed any.
    void baselineChosen(benchlens::Symbol variant);
    void variantRenamed(benchlens::Symbol variant, const QString& name);
    /// Saves those choices in the rules.
    void savingChoicesRequested();
    /// Opens the report with the table or chart on screen.
    void exportRequested();
    /// Saves the direction in the rules.
    void directionChosen(benchlens::Symbol metric, benchlens::Direction better);

    /// Compares runs of the history.
    void historyComparisonRequested(const benchlens::Runs& baseline, const benchlens::Runs& candidate);
    /// Builds the history again from these of `Shown::historyRuns`, in this order.
    void historyRunsRequested(const benchlens::Runs& runs);

private:
    Shown m_shown;
    ViewChoices m_choices;
    std::optional<CaseIndex> m_currentCase;
};

} // namespace benchlens
