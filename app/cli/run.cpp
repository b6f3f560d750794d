#include "app/cli/check.h"
#include "app/cli/commands.h"
#include "app/cli/common_flags.h"
#include "app/cli/reporting.h"
#include "app/cli/run_cases.h"
#include "app/cli/run_runner.h"
#include "app/cli/run_worktree.h"
#include "app/cli/sides.h"
#include "models/analysis/stopping.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"
#include "models/run/units.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

using std::chrono::milliseconds;

struct Limits {
    milliseconds budget{};
    std::size_t maxPairs = 0;
};

Limits limitsOf(const Arguments& arguments) {
    constexpr double secondsOfYear = 365. * 24 * 3600;
    // Among units in general, "m" is no minute.
    QString budget = arguments.value("--budget", "10m");
    if (budget.endsWith(u'm'))
        budget += "in";
    const std::optional<Quantity> time = parseQuantity(budget.toStdString());
    if (!time || time->unit.held != secondsUnit || !(time->value > 0 && time->value < secondsOfYear))
        throw UsageError(Tr::tr("--budget needs a time with its unit, such as 90s, 10m or 2h."));
    const std::size_t maxPairs = arguments.value("--max-runs", "40").toUInt();
    if (maxPairs == 0)
        throw UsageError(Tr::tr("--max-runs needs a whole number above zero."));
    return {milliseconds(std::llround(time->value * 1000)), maxPairs};
}

Manifest commandsOf(const Arguments& arguments) {
    const QStringList& commands = arguments.paths();
    const bool isBlank = std::ranges::any_of(commands, [](const QString& text) { return text.trimmed().isEmpty(); });
    const bool isAgainst = arguments.has("--against");
    if (isBlank || commands.size() != (isAgainst ? 1 : 2))
        throw UsageError(Tr::tr(
            "Give the baseline's and the candidate's command, or --against REV and one command. Put each in quotes."));
    if (arguments.has("--build") && !isAgainst)
        throw UsageError(Tr::tr("--build needs --against."));
    const QString build = arguments.value("--build");
    return {.sides = {MeasuredSide{commands.first(), build}, MeasuredSide{commands.last(), build}}};
}

/// Measures in pairs, and judges after each.
class Experiment {
public:
    Experiment(const Arguments& arguments, Console& console, const PairRunner& runner, Limits limits)
        : m_arguments(arguments), m_console(console), m_runner(runner), m_limits(limits) {
        Request request = requestOf(arguments);
        request.inputs = inputs();
        const Rules rules = rulesFor(request);
        m_loading = {.mappings = rules.mappings, .nameChoices = rules.nameChoices};
        if (!pairsIn(runner.folder()).empty())
            judge();
    }

    bool wantsMore() const { return m_pairs == 0 || (!m_undecided.empty() && m_pairs < m_limits.maxPairs); }

    void measure(const std::array<Workplace, 2>& places) {
        QElapsedTimer clock;
        clock.start();
        // No pair is begun that would overrun the budget if it took as long as the last.
        for (qint64 lastPair = 0; wantsMore() && clock.elapsed() + lastPair <= m_limits.budget.count();) {
            const qint64 start = clock.elapsed();
            if (!measurePair(places))
                return;
            const Result before = m_result;
            const std::vector<CaseIndex> asked = m_undecided;
            judge();
            m_toolFilters = m_toolFilters && std::ranges::all_of(asked, [&](CaseIndex index) {
                                return isInNewestPair(before.comparison()->keysOf(index));
                            });
            lastPair = clock.elapsed() - start;
            m_console.say(Tr::tr("Pair %1, after %2 s: %3 of %4 cases are undecided.")
                              .arg(QString::number(m_pairs), QString::number(clock.elapsed() / 1000),
                                   QString::number(m_undecided.size()),
                                   QString::number(m_result.selection->cases.size())));
        }
    }

    /// The folder's comparison as `check` would read it now.
    const Result& judge() {
        m_result = answerFor(m_arguments, inputs(), Request::Goal::Compare);
        m_pairs = pairsIn(m_runner.folder()).size();
        m_undecided = undecidedCases(*m_result.selection);
        return m_result;
    }

private:
    Inputs inputs() const { return {.candidates = {{{m_runner.folder()}}}}; }

    bool measurePair(const std::array<Workplace, 2>& places) {
        const QString all = everyCase.toString();
        const QString cases = m_pairs > 0 && m_toolFilters ? patternFor(*m_result.comparison(), m_undecided) : all;
        try {
            return m_runner.measure(places, cases, m_loading);
        } catch (const NoResults&) {
            // The tool may filter by other names than it reports, or one side may have none of these cases.
            if (cases == all)
                throw;
        }
        m_toolFilters = false;
        return m_runner.measure(places, all, m_loading);
    }

    bool isInNewestPair(KeySpan keys) const {
        const Comparison& comparison = *m_result.comparison();
        const std::optional<CaseIndex> index = comparison.findCase(keys);
        return !index || !comparison.wasLeftOut(*index, comparison.baselineRuns().size() - 1);
    }

    const Arguments& m_arguments;
    Console& m_console;
    const PairRunner& m_runner;
    Limits m_limits;
    LoadOptions m_loading;
    std::size_t m_pairs = 0;
    Result m_result;
    std::vector<CaseIndex> m_undecided;
    /// False once the tool left out a case that it was asked for.
    bool m_toolFilters = true;
};

int measureAndCheck(const Arguments& arguments, Console& console) {
    Manifest manifest = commandsOf(arguments);
    auto& [baseline, candidate] = manifest.sides;
    const Limits limits = limitsOf(arguments);
    const Outputs outputs = outputsOf(arguments, console, comparisonFormats);
    // A mistake in a flag should not wait for the build.
    requestOf(arguments);

    const InterruptGuard guard;
    std::array<Workplace, 2> places{Workplace{".", console.environment}, Workplace{".", console.environment}};
    Worktree worktree(console.environment);
    if (arguments.has("--against")) {
        baseline.commit = worktree.commitOf(arguments.value("--against"));
        candidate.commit = worktree.commitOf("HEAD");
        candidate.uncommitted = worktree.uncommittedChanges();
        places[0] = {worktree.checkOut(baseline.commit), worktree.environment()};
    }

    PairRunner runner(arguments.value("--dir"), manifest, limits.budget);
    if (const QString rules = findRulesFiles({.baseline = {places[0].folder}}).value(0); worktree.holds(rules))
        runner.keepRules(rules);
    Experiment experiment(arguments, console, runner, limits);
    if (experiment.wantsMore()) {
        runner.setFinished(false);
        for (std::size_t side = 0; side < 2 && arguments.has("--build") && !InterruptGuard::wasInterrupted(); ++side) {
            console.say(side == 0 ? Tr::tr("Building the baseline…") : Tr::tr("Building the candidate…"));
            runner.build(side, places[side]);
        }
        if (!InterruptGuard::wasInterrupted())
            experiment.measure(places);
    }
    runner.setFinished(!InterruptGuard::wasInterrupted());
    return deliverCheck(experiment.judge(), arguments, outputs, console);
}

int runRun(const Arguments& arguments, Console& console) {
    try {
        return measureAndCheck(arguments, console);
    } catch (const CommandError& error) {
        for (const QString& line : error.transcript)
            console.say(line);
        throw;
    }
}

} // namespace

Command runPairsCommand() {
    const std::vector<Flag> own{
        {"--against", Takes::Text, "REV",
         Tr::tr("The baseline is this commit, in a temporary git worktree. The candidate is the working folder.")},
        {"--build", Takes::Text, "COMMAND", Tr::tr("Run this once on each side first.")},
        {"--budget", Takes::Text, "TIME", Tr::tr("Measure for at most this long; 10m by default.")},
        {"--max-runs", Takes::Text, "N", Tr::tr("At most this many runs a side; 40 by default.")},
        {"--dir", Takes::Path, "DIR", Tr::tr("Keep the results in this folder, and continue from those that it has.")}};
    return {.name = "run",
            .summary = Tr::tr("Run two versions in turns until the verdict is firm"),
            .forms = {"'BASELINE COMMAND' 'CANDIDATE COMMAND'", "--against REV [--build 'COMMAND'] 'COMMAND'"},
            .description = {Tr::tr("Each command goes to the shell. {out} becomes the file to write; without it, "
                                   "standard output is read. {cases} becomes a regular expression for the cases that "
                                   "are still undecided. Reports and exit codes are those of check.")},
            .flags = own + gateFlags() + std::vector{ignoreKeyFlag()} + selectionFlags() + reportFlags() +
                     outputFlags(comparisonFormats),
            .examples = {{"run --against origin/main --build 'make bench' './bench --benchmark_filter={cases} "
                          "--benchmark_out={out}'",
                          Tr::tr("Check the working folder against the main branch.")}},
            .run = runRun};
}

} // namespace benchlens
