#include "models/presentation/words/problem_text.h"

#include "models/base/text.h"
#include "models/base/tr.h"

namespace benchlens {
namespace {

QString messageOf(const Obstacle& obstacle) {
    using Cause = Obstacle::Cause;
    const QString first = obstacle.terms.value(0);
    const QString second = obstacle.terms.value(1);
    const QString third = obstacle.terms.value(2);
    const auto cases = [](const QString& count) {
        return counted(count.toULongLong(), Tr::tr("%1 case"), Tr::tr("%1 cases"));
    };
    switch (obstacle.cause) {
    case Cause::NoRuns:
        return Tr::tr("There is no run to compare");
    case Cause::AllRunsLeftOut:
        return Tr::tr("Every run is left out, so there is no history.");
    case Cause::TooManyVariants:
        return Tr::tr("There are %1 variants, and the limit is %2").arg(first, second);
    case Cause::BaselineAmongCandidate:
        return Tr::tr("This baseline lies among the candidate's files, and would be compared with itself. Name the "
                      "candidate's own files, or move the baseline elsewhere.");
    case Cause::CandidateAmongBaseline:
        return Tr::tr("This candidate lies among the baseline's files, and would be compared with itself. Name the "
                      "baseline's own files, or take them as a history.");
    case Cause::EmptySelection:
        return Tr::tr("No case matches “%1”").arg(first);
    case Cause::UnknownKey:
        return Tr::tr("No case has the key “%1”; the nearest is “%2”").arg(first, second);
    case Cause::UnknownMetric:
        return Tr::tr("There is no metric “%1”; the nearest is “%2”").arg(first, second);
    case Cause::FilterLacksUnit:
        return Tr::tr("The filter on “%1” needs an amount in its unit, such as “%2”.").arg(first, second);
    case Cause::CasesCollide:
        return Tr::tr("“%1” and “%2” would collide once keys are ignored or renamed, and cases are never "
                      "pooled. Select fewer cases, or keep the key that tells them apart")
            .arg(first, second);
    case Cause::UnknownVariantKey:
        return Tr::tr("No case has the key “%1”. The keys are: %2.").arg(first, second);
    case Cause::CasesLackVariantKey:
        return Tr::tr("Some cases lack the key “%1”, and would be in no variant. Ignore them in the rules.").arg(first);
    case Cause::OneVariant:
        return Tr::tr("“%1” is %2 in every case, so there is nothing to compare.").arg(first, second);
    case Cause::UnknownReference:
        return Tr::tr("“%1” is never “%2”. Its values are: %3.").arg(first, second, third);
    case Cause::AmbiguousMatch:
        return Tr::tr(
                   "Ambiguous match: “%1” fits %2 here and %3 in the other run, which differ in keys that only one run "
                   "has. They were not compared")
            .arg(first, cases(second), cases(third));
    case Cause::MetricTwice:
        return Tr::tr("“%1” has two measurements named “%2”; only the first is used").arg(first, second);
    case Cause::DirectionsDiffer:
        return Tr::tr("“%1” was not compared: the runs disagree on which way its “%2” is better").arg(first, second);
    case Cause::UnitsDiffer:
        return Tr::tr("“%1” was not compared: its “%2” is in units that do not convert (%3 and %4)")
            .arg(first, second, third, obstacle.terms.value(3));
    case Cause::FileLostItsResults:
        return Tr::tr("No results, unlike the baseline's file of this name");
    case Cause::IdleAbsolute:
        return Tr::tr("This rule's “absolute” was not applied, since no metric that it matches has its unit");
    case Cause::IdleRule:
        break;
    }
    return Tr::tr("This rule matches no row");
}

Problem worded(const Obstacle& obstacle) {
    return {obstacle.file, obstacle.line, messageOf(obstacle),
            obstacle.losesResults() ? Impact::RecordsLost : Impact::NothingLost};
}

std::vector<Problem> withObstacles(std::vector<Problem> ofReading, const Comparison& comparison, bool losesResults) {
    for (const Obstacle& obstacle : comparison.obstacles)
        if (obstacle.losesResults() == losesResults)
            ofReading.push_back(worded(obstacle));
    return ofReading;
}

} // namespace

Problem problemOf(const Error& error) {
    const auto* typed = dynamic_cast<const CannotCompare*>(&error);
    return typed ? worded(typed->obstacle()) : error.problem();
}

std::vector<Problem> problemsOf(const Comparison& comparison) {
    return withObstacles(comparison.reading.problems, comparison, true);
}

std::vector<Problem> lossesOf(const Comparison& comparison) {
    return withObstacles(comparison.reading.losses, comparison, true);
}

std::vector<Problem> notesOf(const Comparison& comparison) {
    return withObstacles(comparison.reading.notes, comparison, false);
}

} // namespace benchlens
