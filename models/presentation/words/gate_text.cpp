#include "models/presentation/words/gate_text.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/presentation/words/case_labels.h"
#include "models/presentation/words/problem_text.h"
#include "models/presentation/words/verdict_text.h"
#include "models/run/units.h"

#include <QHash>

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

constexpr std::size_t mostMetrics = 6;

QString howToSetDirection(const Comparison& comparison) {
    return comparison.inferredRun()
               ? Tr::tr("Run “benchlens-cli init” on the file, and in benchlens.yaml set “better” to lower, "
                        "higher or none.")
               : Tr::tr("Add a rule to benchlens.yaml that sets “better” to lower or higher.");
}

QString nothingComparedText(const Comparison& comparison, const Doubt& doubt) {
    if (comparison.casesInCommon[indexOf(doubt.candidate.value_or(comparison.candidates().front()))] == 0)
        return Tr::tr("No case is on both sides. Check that the files are runs of one suite, or pair the cases with "
                      "--ignore-key or an alias in the rules.");
    return Tr::tr("No selected case has a metric on both sides. Widen the filter, or pair two names for one metric "
                  "with an alias in the rules.");
}

QString nothingJudgedText(const Comparison& comparison, const Doubt& doubt) {
    if (doubt.metrics.empty())
        return Tr::tr(
            "No case passed on both sides, so no value was judged. Compare with a baseline in which they pass.");
    return Tr::tr("Nothing was judged, since it is not known which way is better for %1.")
               .arg(firstFew(doubt.metrics, mostMetrics)) +
           u' ' + howToSetDirection(comparison);
}

QString resultsLostText(const Comparison& comparison) {
    const std::vector<Problem> losses = lossesOf(comparison);
    QString first = losses.front().text();
    if (first.endsWith(u'.'))
        first.chop(1);
    const QString cause =
        losses.size() == 1
            ? Tr::tr("Results were lost: %1.").arg(first)
            : Tr::tr("Results were lost in %1 places, first: %2.").arg(QString::number(losses.size()), first);
    return cause + u' ' + Tr::tr("Fix the file or run it again; --allow-problems passes without them.");
}

QString unappliedRuleText(const Comparison& comparison, const UnappliedRule& unapplied) {
    const Rules& rules = comparison.options.rules;
    const Rule& rule = rules.rules[unapplied.rule];
    QString message =
        Tr::tr("The limit on “%1” was not applied, since its unit is not that of the metric. Correct the unit.")
            .arg(toQString(rule.metric));
    if (unapplied.cause == UnappliedRule::Cause::BareAmount) {
        const QString amount = toQString(unapplied.amount);
        const QString examples = unapplied.metric.unit == secondsUnit ? QStringLiteral("“%1 ms”, “%1 s”").arg(amount)
                                 : unapplied.metric.unit == bytesUnit
                                     ? QStringLiteral("“%1 MB”, “%1 B”").arg(amount)
                                     : QStringLiteral("“%1 %2”").arg(amount, unapplied.metric.unit.text());
        message = Tr::tr("“%1” was not applied to %2, since it has no unit. Write the one that you mean: %3.")
                      .arg(amount, unapplied.metric.name.text(), examples);
    } else if (unapplied.cause == UnappliedRule::Cause::WhereTestsMetric) {
        message =
            Tr::tr(
                "The limit on “%1” was not applied, since its “where” tests a metric. Select the cases by their keys.")
                .arg(toQString(rule.metric));
    } else if (unapplied.cause == UnappliedRule::Cause::NoMetric) {
        std::vector<std::string> known;
        for (const Symbol name : comparison.metricNames())
            known.push_back(name.str());
        message = Tr::tr("The limit on “%1” was not applied, since the cases that it selects have no such metric; the "
                         "nearest is “%2”. Correct the name or, if the limit is for another suite, give it a “where”.")
                      .arg(toQString(rule.metric), toQString(nearest(rule.metric, known)));
    }
    return Problem{rules.file.toStdString(), rule.line, message}.text();
}

QString unappliedRulesText(const Comparison& comparison) {
    constexpr std::size_t most = 5;
    QStringList texts;
    for (const UnappliedRule& unapplied :
         std::span(comparison.unappliedRules).first(std::min(most, comparison.unappliedRules.size())))
        texts << unappliedRuleText(comparison, unapplied);
    return texts.join(u' ');
}

/// With its variant, where the doubt concerns several.
QString exampleName(const Comparison& comparison, const Doubt& doubt) {
    const CaseIndex index = doubt.example->caseIndex;
    const QString title = caseTitle(comparison, index);
    return doubt.candidate || !comparison.hasSeveralCandidates()
               ? title
               : title + QStringLiteral(" / ") + comparison[comparison.variantOf(index)].name.text();
}

QString unknownMovedText(const Comparison& comparison, const Doubt& doubt, const QLocale& locale) {
    const Row& row = *doubt.example;
    const Metric& metric = comparison.metricOf(row);
    QStringList sentences{Tr::tr("“%1” went from %2 to %3 in %4, and it is not known which way is better.")
                              .arg(metric.name.text(), formatValue(row.estimate.baseline, metric.unit, locale),
                                   formatValue(row.estimate.candidate, metric.unit, locale),
                                   exampleName(comparison, doubt))};
    std::vector<Symbol> others = doubt.metrics;
    std::erase(others, metric.name);
    if (!others.empty())
        sentences << Tr::tr("Other numbers of unknown meaning moved too: %1.").arg(firstFew(others, mostMetrics));
    return (sentences << howToSetDirection(comparison)).join(u' ');
}

QString tooNoisyText(const Doubt& doubt, const QLocale& locale) {
    const QString cause =
        Tr::tr("The runs are too noisy: in %1 of %2 cases, no time or rate could have shown a doubling.")
            .arg(locale.toString(qulonglong{doubt.cases}), locale.toString(qulonglong{doubt.outOf}));
    const QString advice = Tr::tr("Alternate the two sides, and take more runs with shorter samples.");
    if (doubt.metrics.empty())
        return cause + u' ' + advice;
    return cause + u' ' + advice + u' ' +
           Tr::tr("Or judge by a quieter metric alone, with --metric: %1.").arg(firstFew(doubt.metrics, mostMetrics));
}

QString unconfirmedText(const Comparison& comparison, const Doubt& doubt, const QLocale& locale) {
    const Row& row = *doubt.example;
    const double change = std::isnan(row.estimate.meanChange) ? row.change() : row.estimate.meanChange;
    const QString figure = std::isfinite(change) ? u' ' + formatChange(change, locale) : QString();
    QString cases =
        QStringLiteral("%1 (%2%3)").arg(exampleName(comparison, doubt), comparison.metricOf(row).name.text(), figure);
    if (doubt.cases > 1)
        cases =
            Tr::tr("%1 and %2").arg(cases, counted(doubt.cases - 1, Tr::tr("%1 more case"), Tr::tr("%1 more cases")));
    return Tr::tr("The runs neither confirm nor rule out a worsening in %1.").arg(cases) + u' ' +
           (row.estimate.errorIsFixed ? Tr::tr("Use a larger evaluation set.")
            : comparison.options.sampling == Sampling::Fixed
                ? Tr::tr("Measure both sides again in turns, as “benchlens-cli run” does.")
                : Tr::tr("Raise --budget or --max-runs."));
}

QString causeText(const Comparison& comparison, const Doubt& doubt, const QLocale& locale) {
    switch (doubt.cause) {
    case Doubt::Cause::NothingCompared:
        return nothingComparedText(comparison, doubt);
    case Doubt::Cause::NothingJudged:
        return nothingJudgedText(comparison, doubt);
    case Doubt::Cause::ResultsLost:
        return resultsLostText(comparison);
    case Doubt::Cause::RuleNotApplied:
        return unappliedRulesText(comparison);
    case Doubt::Cause::UnknownMoved:
        return unknownMovedText(comparison, doubt, locale);
    case Doubt::Cause::Unconfirmed:
        return unconfirmedText(comparison, doubt, locale);
    case Doubt::Cause::Unfinished:
        return Tr::tr("The measuring has not finished: %1 of %2 cases are undecided. After an interrupt, the same "
                      "“run” with --dir continues it.")
            .arg(locale.toString(qulonglong{doubt.cases}), locale.toString(qulonglong{doubt.outOf}));
    case Doubt::Cause::TooNoisy:
        break;
    }
    return tooNoisyText(doubt, locale);
}

} // namespace

std::string_view answerId(Answer answer) {
    constexpr std::string_view ids[] = {"passed", "no_answer", "failed"};
    return ids[static_cast<std::size_t>(answer)];
}

std::string_view doubtId(Doubt::Cause cause) {
    constexpr std::string_view ids[] = {"nothing_compared", "nothing_judged", "results_lost", "rule_not_applied",
                                        "unknown_moved",    "too_noisy",      "unconfirmed",  "unfinished"};
    return ids[static_cast<std::size_t>(cause)];
}

QString answerTitle(Answer answer) {
    return answer == Answer::Passed   ? Tr::tr("Benchmark check passed")
           : answer == Answer::Failed ? Tr::tr("Benchmark check failed")
                                      : Tr::tr("Benchmark check has no answer");
}

QString answerOutlook(Answer answer) {
    return answer == Answer::Passed   ? Tr::tr("A check of these runs would pass.")
           : answer == Answer::Failed ? Tr::tr("A check of these runs would fail.")
                                      : Tr::tr("A check of these runs would have no answer.");
}

QString judgedText(const Gate& gate, const QLocale& locale) {
    const QString judged = locale.toString(qulonglong{gate.judgedCases});
    const QString cases = counted(gate.cases, Tr::tr("%1 case"), Tr::tr("%1 cases"));
    if (gate.judgedMetrics.empty())
        return Tr::tr("Judged %1 of %2.").arg(judged, cases);
    return Tr::tr("Judged %1 of %2, on %3.")
        .arg(judged, cases, counted(gate.judgedMetrics.size(), Tr::tr("%1 metric"), Tr::tr("%1 metrics")));
}

QString doubtText(const Comparison& comparison, const Doubt& doubt, const QLocale& locale) {
    const QString text = causeText(comparison, doubt, locale);
    return doubt.candidate ? Tr::tr("%1: %2").arg(comparison[*doubt.candidate].name.text(), text) : text;
}

QStringList doubtTexts(const Comparison& comparison, const Gate& gate, const QLocale& locale) {
    // Doubts that cite an example are added up, under the largest one.
    std::vector<Doubt> doubts;
    for (const Doubt& doubt : gate.doubts) {
        const auto same = std::ranges::find(doubts, doubt.cause, &Doubt::cause);
        if (same == doubts.end() || !doubt.example) {
            doubts.push_back(doubt);
            continue;
        }
        same->candidate.reset();
        same->cases += doubt.cases;
        addAllOnce(same->metrics, doubt.metrics);
        if (std::abs(doubt.example->move()) > std::abs(same->example->move()))
            same->example = doubt.example;
    }
    // Others that read alike are said once, for all their candidates.
    QStringList texts;
    QHash<QString, std::vector<Symbol>> candidates;
    for (const Doubt& doubt : doubts) {
        const QString text = causeText(comparison, doubt, locale);
        if (!texts.contains(text))
            texts << text;
        if (doubt.candidate)
            candidates[text].push_back(comparison[*doubt.candidate].name);
    }
    for (QString& text : texts)
        if (candidates.contains(text))
            text = Tr::tr("%1: %2").arg(joined(candidates[text]), text);
    return texts;
}

QStringList gateRemarks(const Comparison& comparison, const Gate& gate) {
    QStringList remarks;
    if (const std::size_t gone = gate.failing[Verdict::Removed]; gone > 0 && gate.answer == Answer::Failed)
        remarks << counted(gone, Tr::tr("%1 case is gone or lost a value, as after a crash."),
                           Tr::tr("%1 cases are gone or lost a value, as after a crash.")) +
                       u' ' +
                       Tr::tr("For a deliberate removal, add --fail-on regressed,failed; for a rename, an alias in the "
                              "rules; for one shard of a suite, a --filter.");
    if (comparison.options.history && comparison.baselineRuns().size() > 1 && gate.failing[Verdict::Regressed] > 0)
        remarks << Tr::tr("A slower level becomes the baseline once it has lasted for five runs, or once “accept” in "
                          "the rules names its run.");

    QStringList letThrough;
    for (const Verdict verdict : allVerdicts)
        if (gate.letThrough[verdict] > 0)
            letThrough << QString::number(gate.letThrough[verdict]) + u' ' + verdictLabel(verdict);
    if (!letThrough.isEmpty())
        remarks << (comparison.options.failOn ? Tr::tr("Let through by --fail-on: %1.")
                                              : Tr::tr("Let through by “fail_on” in the rules: %1."))
                       .arg(letThrough.join(", "));
    if (comparison.options.allowProblems && comparison.lostResults())
        remarks << counted(lossesOf(comparison).size(),
                           Tr::tr("Let through by --allow-problems: %1 problem that lost results."),
                           Tr::tr("Let through by --allow-problems: %1 problems that lost results."));
    return remarks;
}

} // namespace benchlens
