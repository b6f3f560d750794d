#include "models/presentation/words/method_text.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/folder_names.h"
#include "models/run/units.h"

namespace benchlens {
namespace {

constexpr std::size_t mostNames = 12;

QString evidenceSentence(Evidence evidence) {
    switch (evidence) {
    case Evidence::Single:
        return Tr::tr("With one value a side, the threshold decides, unless the other cases scatter as far.");
    case Evidence::Samples:
        return Tr::tr(
            "With samples or a stated spread, a change must pass the threshold and stand out from them. Intervals "
            "cover only the noise within a run: it takes several runs a side to learn that between runs.");
    case Evidence::Runs:
        return Tr::tr("With several runs or processes, a change must pass the threshold and stand out from the noise "
                      "between them, corrected for the number of comparisons.");
    case Evidence::History:
        return Tr::tr("A change must pass the threshold and stand out from the noise that the history shows.");
    }
    return {};
}

void describeJudging(const Selection& selection, const QLocale& locale, QStringList& sentences) {
    const Comparison& comparison = *selection.comparison;
    std::vector<Evidence> kinds;
    std::vector<Statistic> statistics;
    double least = noValue;
    double most = noValue;
    bool floors = false;
    bool fromFormat = false;
    for (const CaseIndex index : selection.cases)
        for (const Row& row : comparison.rowsOf(index)) {
            if (!row.paired || row.verdict == Verdict::Unjudged)
                continue;
            addOnce(kinds, row.estimate.evidence);
            addOnce(statistics, row.estimate.statistic);
            if (row.threshold.relative > 0 || row.threshold.absolute == 0) {
                least = row.threshold.relative >= least ? least : row.threshold.relative;
                most = row.threshold.relative <= most ? most : row.threshold.relative;
            }
            floors = floors || row.threshold.absolute > 0;
            fromFormat = fromFormat || row.ruleSource == RuleSource::Format;
        }
    if (comparison.variants.front().isCarried)
        sentences << Tr::tr("The baseline is the one that the result files carry.");
    std::sort(kinds.rbegin(), kinds.rend());
    for (const Evidence kind : kinds)
        sentences << evidenceSentence(kind);
    if (holds(statistics, Statistic::BestRuns))
        sentences << Tr::tr("Values are what each side's best runs reach.");
    if (holds(statistics, Statistic::Mean))
        sentences << Tr::tr("Scores, and rows whose mean shows more, have their means as values.");
    if (holds(kinds, Evidence::History) && comparison.baselineRuns().size() > 1)
        sentences << Tr::tr("Each baseline is the median of the runs since that series' last step.");
    if (least == most)
        sentences << Tr::tr("The threshold is %1.").arg(formatShare(least, locale));
    else if (least < most)
        sentences
            << Tr::tr("Thresholds range from %1 to %2.").arg(formatShare(least, locale), formatShare(most, locale));
    if (fromFormat && !comparison.options.threshold)
        sentences << Tr::tr("The format's own thresholds apply.");
    if (floors)
        sentences << Tr::tr("Some rows must also move by more than an absolute amount.");
    if (!kinds.empty())
        sentences << Tr::tr("A case takes the verdict of its worst metric. A group's change covers only the cases that "
                            "passed on both sides.");
}

std::vector<Symbol> skippedFiles(const Comparison& comparison) {
    std::vector<Symbol> files;
    for (const Problem& note : comparison.reading.notes)
        if (note.line == 0 && !note.file.empty() && files.size() <= mostNames &&
            note.file != comparison.options.rules.file.toStdString())
            addOnce(files, Symbol(lastPartOf(note.file)));
    return files;
}

/// Metrics that only one of two formats has get no rows.
std::vector<Symbol> unsharedMetrics(const Comparison& comparison) {
    std::vector<Symbol> found;
    const Runs runs = comparison.hasBaseline() ? comparison.allRuns() : Runs();
    const std::vector<Symbol>& before = comparison.matching->metricNames.front();
    for (std::size_t run = comparison.baselineRuns().size(); run < runs.size(); ++run) {
        if (runs[run]->format == runs.front()->format)
            continue;
        const std::vector<Symbol>& after = comparison.matching->metricNames[run];
        for (const std::vector<Symbol>* names : {&before, &after})
            for (const Symbol name : *names)
                if (!holds(before, name) || !holds(after, name))
                    addOnce(found, name);
    }
    return found;
}

} // namespace

QString inferenceText(const Run& run, std::size_t most) {
    std::vector<Symbol> keys;
    std::vector<Symbol> metrics;
    for (const FieldUse& use : run.fieldUses) {
        if (use.role == FieldRole::Key)
            keys.emplace_back(use.field);
        if (use.role != FieldRole::Metric)
            continue;
        const QString direction = use.better == Direction::Lower    ? Tr::tr("lower is better")
                                  : use.better == Direction::Higher ? Tr::tr("higher is better")
                                                                    : Tr::tr("no direction");
        metrics.emplace_back(QStringLiteral("%1 (%2)").arg(
            toQString(use.field), use.unit.empty() ? direction : toQString(use.unit) + ", " + direction));
    }
    const auto listed = [most](std::span<const Symbol> names) {
        return names.empty() ? Tr::tr("none") : firstFew(names, most);
    };
    return Tr::tr("The file is in no standard format, so its fields were inferred or mapped. Keys: %1. Metrics: %2.")
        .arg(listed(keys), listed(metrics));
}

QStringList describeMethod(const Selection& selection, const QLocale& locale) {
    const Comparison& comparison = *selection.comparison;
    QStringList sentences;
    if (!comparison.hasBaseline())
        sentences << Tr::tr("A case's value is the median of its samples. With no baseline, nothing is judged.");
    else
        describeJudging(selection, locale, sentences);
    if (const QString& file = comparison.options.rules.file; !file.isEmpty())
        sentences << Tr::tr("Rules from %1.").arg(file);
    if (const std::size_t ignored = comparison.matching->ignoredCases; ignored > 0)
        sentences << counted(ignored, Tr::tr("The rules ignore %1 case."), Tr::tr("The rules ignore %1 cases."));
    if (const auto& keys = comparison.matching->unusedKeys; !keys.empty())
        sentences << Tr::tr("Ignored keys: %1.").arg(joined(keys));
    if (const auto metrics = unsharedMetrics(comparison); !metrics.empty())
        sentences << Tr::tr("Metrics that only one of the formats has: %1.").arg(joined(metrics));
    if (!comparison.options.metrics.empty())
        sentences << Tr::tr("Only these metrics count: %1.").arg(joined(comparison.options.metrics));
    if (!selection.filter.empty())
        sentences << Tr::tr("Only cases that match “%1” count.").arg(toQString(selection.filter.expression()));
    if (const std::vector<Symbol> files = skippedFiles(comparison); !files.empty())
        sentences << Tr::tr("Skipped files: %1.").arg(firstFew(files, mostNames));
    if (const RunPtr run = comparison.inferredRun())
        sentences << inferenceText(*run, mostNames);
    return sentences;
}

} // namespace benchlens
