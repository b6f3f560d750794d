#include "models/analysis/comparison.h"
#include "models/analysis/matching/match.h"
#include "models/analysis/rows/row_builder.h"
#include "models/base/lists.h"
#include "models/base/parallel.h"
#include "models/formats/folder_names.h"

#include <set>

namespace benchlens {
namespace {

void collectProblems(Comparison& comparison) {
    std::set<const Run*> seen;
    for (const Variant& variant : comparison.variants)
        for (const RunPtr& run : variant.runs) {
            if (!seen.insert(run.get()).second)
                continue;
            comparison.reading.problems.insert(comparison.reading.problems.end(), run->problems.begin(),
                                               run->problems.end());
            comparison.reading.notes.insert(comparison.reading.notes.end(), run->notes.begin(), run->notes.end());
            // A history has many runs to stand on, and a damaged one must not block every later check.
            if (&variant.runs != &comparison.baselineRuns() || !comparison.options.history || variant.runs.size() == 1)
                std::ranges::copy_if(run->problems, std::back_inserter(comparison.reading.losses),
                                     [](const Problem& problem) { return problem.impact == Impact::RecordsLost; });
        }
}

/// A skipped file of the candidate has lost its results if the baseline's file of that name held some.
void noticeLostFiles(Comparison& comparison, VariantId id) {
    const Variant& candidate = comparison[id];
    const auto nameOf = [](const std::string& path) { return std::string(lastPartOf(path)); };
    const auto namesRead = [&](const Runs& runs) {
        std::set<std::string> read;
        for (const RunPtr& run : runs)
            for (const std::string& file : run->files)
                read.insert(nameOf(file));
        return read;
    };
    const auto before = namesRead(comparison.baselineRuns());
    const auto after = namesRead(candidate.runs);
    for (const RunPtr& run : candidate.runs)
        for (const Problem& note : run->notes)
            if (note.line == 0 && before.contains(nameOf(note.file)) && !after.contains(nameOf(note.file))) {
                std::erase(comparison.reading.notes, note);
                comparison.obstacles.push_back({Obstacle::Cause::FileLostItsResults, {}, note.file, 0, id});
            }
}

void judgeRow(const Comparison& comparison, const ComparedCase& compared, Row& row) {
    const Metric& metric = comparison.metricOf(row);
    // A threshold meant for timings must not excuse failed requests.
    row.threshold.relative =
        metric.countsFailures ? row.relativeFromRules : comparison.options.threshold.value_or(row.relativeFromRules);
    row.gainedByFailing = false;
    if (row.paired) {
        const bool isGiven =
            comparison.options.threshold || row.ruleSource != RuleSource::Default || metric.formatSetsThreshold;
        const Judgement judgement = decide(row.estimate, metric.better, row.threshold, isGiven);
        row.verdict = judgement.verdict;
        row.caveat = judgement.caveat;
        row.moreRuns = judgement.moreRuns;
        // The runs that passed of a case that fails now and then can only make it worse.
        // A case that failed in the baseline can still regress.
        if (compared.candidateOutcome == Outcome::Failed)
            row.verdict = std::min(row.verdict, Verdict::StillFailing);
        else if (compared.baselineOutcome == Outcome::Failed)
            row.verdict = std::min(row.verdict, Verdict::Fixed);
    }
    if (row.oftenAbsent && row.verdict > Verdict::Regressed)
        row.verdict = Verdict::Removed;
    if (row.brokeLimit)
        row.verdict = Verdict::Failed;
}

/// A request that fails is often answered at once, which makes the others look faster.
void discountGainsOfFailing(const Comparison& comparison, std::span<Row> rows) {
    if (std::ranges::none_of(rows, [&](const Row& row) {
            return row.verdict == Verdict::Regressed && comparison.metricOf(row).countsFailures;
        }))
        return;
    for (Row& row : rows)
        if (row.verdict == Verdict::Improved) {
            row.verdict = Verdict::Inconclusive;
            row.gainedByFailing = true;
        }
}

/// Applies the threshold override, decides each paired row, and gives each case the verdict of its worst.
void judgeRows(Comparison& comparison) {
    parallelBlocks(comparison.cases.size(), [&](std::size_t begin, std::size_t end) {
        for (ComparedCase& compared : std::span(comparison.cases).subspan(begin, end - begin)) {
            const std::span<Row> rows = std::span(comparison.rows).subspan(compared.rows.first, compared.rows.count);
            for (Row& row : rows)
                judgeRow(comparison, compared, row);
            discountGainsOfFailing(comparison, rows);
            compared.verdict = Verdict::Unjudged;
            // A new metric does not make an old case new.
            for (const Row& row : rows)
                if (row.verdict != Verdict::Added || compared.baselineOutcome == Outcome::Skipped)
                    compared.verdict = std::min(compared.verdict, row.verdict);
        }
    });
}

} // namespace

ComparisonPtr compareVariants(std::vector<Variant> variants, CompareOptions options, Progress* progress) {
    if (variants.empty() || std::ranges::any_of(variants, [](const Variant& variant) { return variant.runs.empty(); }))
        throw CannotCompare({Obstacle::Cause::NoRuns});
    if (variants.size() > mostVariants)
        throw CannotCompare(
            {Obstacle::Cause::TooManyVariants, {QString::number(variants.size()), QString::number(mostVariants)}});
    nameVariants(variants);
    Comparison comparison{std::move(variants), std::move(options)};
    collectProblems(comparison);
    for (const VariantId candidate : comparison.candidates())
        noticeLostFiles(comparison, candidate);
    matchCases(comparison);
    buildRows(comparison, progress);
    judgeRows(comparison);
    return std::make_shared<const Comparison>(std::move(comparison));
}

ComparisonPtr compare(Runs baseline, Runs candidate, CompareOptions options, Progress* progress) {
    return compareVariants({{std::move(baseline)}, {std::move(candidate)}}, std::move(options), progress);
}

ComparisonPtr describe(Runs runs, CompareOptions options) {
    return compareVariants({{std::move(runs)}}, std::move(options));
}

ComparisonPtr rejudge(const Comparison& comparison, std::optional<double> threshold) {
    auto copy = std::make_shared<Comparison>(comparison);
    copy->options.threshold = threshold;
    judgeRows(*copy);
    return copy;
}

} // namespace benchlens
