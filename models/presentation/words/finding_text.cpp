#include "models/presentation/words/finding_text.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"

namespace benchlens {
namespace {

constexpr std::size_t mostValues = 3;

QString valueOrNone(Symbol value) {
    constexpr qsizetype longest = 60;
    const QString text = value.empty() ? Tr::tr("none") : value.text();
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

QString contextDiffersText(std::span<const ContextEntry> context) {
    QStringList differences;
    for (const ContextEntry& entry : context)
        if (entry.doubtful)
            differences << Tr::tr("%1 (%2 against %3)")
                               .arg(entry.name.text(), valuesText(entry.values.front()), candidateValuesText(entry));
    return Tr::tr("The runs differ in %1, which may account for changes.").arg(differences.join(Tr::tr(", and ")));
}

} // namespace

QString clusterText(std::span<const Cluster> clusters) {
    QStringList phrases;
    for (const Cluster& cluster : clusters) {
        const QString total = QString::number(cluster.total);
        phrases << (cluster.regressed == cluster.total
                        ? Tr::tr("all %1 cases of %2 %3").arg(total, cluster.key.name.text(), cluster.key.value.text())
                        : Tr::tr("%1 of the %2 cases of %3 %4")
                              .arg(QString::number(cluster.regressed), total, cluster.key.name.text(),
                                   cluster.key.value.text()));
    }
    return phrases.isEmpty() ? QString() : Tr::tr("The regressions cluster in %1.").arg(phrases.join(Tr::tr(", and ")));
}

QString warningText(const Findings& findings, const Warning& warning) {
    using Kind = Warning::Kind;
    const QString names = joined(warning.names);
    switch (warning.kind) {
    case Kind::ResultsLost:
        return Tr::tr("Some results could not be read: see the problems.");
    case Kind::RulesNotUsed:
        return Tr::tr("%1 was not used, and differs from the rules that were.").arg(names);
    case Kind::FasterButLessAccurate:
        return Tr::tr("The candidate is faster but less accurate: %1 got worse.").arg(names);
    case Kind::DegradedMachine:
        return counted(warning.cases, Tr::tr("%1 regression was measured on a degraded machine (%2)."),
                       Tr::tr("%1 regressions were measured on a degraded machine (%2)."))
            .arg(names);
    case Kind::ContextDiffers:
        return contextDiffersText(findings.context);
    case Kind::DebugBuild:
        return Tr::tr("A run reports a debug build, whose times say little about a release build.");
    case Kind::RepeatsDiffer:
        return Tr::tr("Runs of one side are taken as repeats although they differ in %1.").arg(names);
    case Kind::ConditionDiffers:
        return Tr::tr("“%1” differs between the runs in %2 (%3 against %4), whose values may not be comparable.")
            .arg(names, counted(warning.cases, Tr::tr("%1 case"), Tr::tr("%1 cases")), valueOrNone(warning.baseline),
                 valueOrNone(warning.candidate));
    case Kind::KeysFollowVariant:
        break;
    }
    return Tr::tr("The variants also differ in %1.").arg(names);
}

QString scatterText(const Scatter& scatter) {
    return Tr::
        tr("Many cases moved both ways (%1 slower and %2 faster, of %3), as they do on a noisy machine, and one run "
           "a side cannot show the noise between runs. For a firm answer, run each side five to ten times, taking "
           "turns, and compare all the runs.")
            .arg(scatter.slower)
            .arg(scatter.faster)
            .arg(scatter.timed);
}

QString mismatchText(const Comparison& comparison, const Mismatch& mismatch) {
    if (comparison.variants.front().isCarried)
        return Tr::tr("These results carry no baseline of their own; give a second run to compare with.");
    if (comparison.cases.empty() && comparison.matching->ignoredCases > 0)
        return Tr::tr("The rules ignore every case.");
    QStringList phrases;
    for (const Mismatch::Difference& difference : mismatch.differences)
        phrases << Tr::tr("%1 (%2 against %3)")
                       .arg(difference.key.text(), firstFew(difference.baseline, mostValues),
                            firstFew(difference.candidate, mostValues));
    const QString differences = phrases.join(Tr::tr(", and "));
    QString cause;
    if (comparison.casesInCommon[indexOf(mismatch.candidate)] == 0) {
        cause = phrases.isEmpty() ? Tr::tr("The runs have no case in common.")
                                  : Tr::tr("The runs have no case in common: they differ in %1.").arg(differences);
        if (comparison.hasSeveralCandidates())
            cause = Tr::tr("%1: %2").arg(comparison[mismatch.candidate].name.text(), cause);
    } else {
        cause = Tr::tr("Cases without a partner differ in %1.")
                    .arg(phrases.isEmpty() || comparison.hasSeveralCandidates() ? joined(mismatch.keysToIgnore)
                                                                                : differences);
    }
    if (mismatch.keysToIgnore.empty())
        return cause;
    return cause + u' ' +
           Tr::tr("With %1 ignored (--ignore-key), %2 would pair instead of %3.")
               .arg(joined(mismatch.keysToIgnore), QString::number(mismatch.wouldPair),
                    QString::number(mismatch.paired));
}

QString valuesText(std::span<const Symbol> values) {
    constexpr std::size_t shown = 3;
    return values.size() > shown ? QStringLiteral("%1 … %2").arg(values.front().text(), values.back().text())
                                 : joined(values);
}

QString candidateValuesText(const ContextEntry& entry) {
    std::vector<Symbol> values;
    for (const std::vector<Symbol>& own : std::span(entry.values).subspan(entry.values.size() > 1 ? 1 : 0))
        addAllOnce(values, own);
    return valuesText(values);
}

QString forecastText(const PairingForecast& forecast) {
    const auto& [pairs, unpaired, collisions, separatingKeys] = forecast;
    if (collisions > 0)
        return counted(
            collisions,
            Tr::tr("%1 case could not be told from another on its side. Ignore fewer keys, or choose other values."),
            Tr::tr("%1 cases could not be told from others on their side. Ignore fewer keys, or choose other values."));
    if (pairs == 0) {
        return separatingKeys.empty()
                   ? Tr::tr("No cases pair up, as other keys differ too.")
                   : Tr::tr("No cases pair up. Ignore what differs as well: %1.").arg(joined(separatingKeys));
    }
    const QString paired =
        counted(pairs, Tr::tr("%1 pair of cases will be compared."), Tr::tr("%1 pairs of cases will be compared."));
    if (unpaired == 0)
        return paired;
    return paired + ' ' + counted(unpaired, Tr::tr("%1 case has no partner."), Tr::tr("%1 cases have no partner."));
}

QString reasonText(const BaselineChoice& choice) {
    switch (choice.reason) {
    case BaselineChoice::Reason::BaselineWord:
        return Tr::tr("The baseline is the one with “%1” in its name.").arg(toQString(choice.word));
    case BaselineChoice::Reason::CandidateWord:
        return Tr::tr("The candidate is the one with “%1” in its name.").arg(toQString(choice.word));
    case BaselineChoice::Reason::Timestamps:
        return Tr::tr("The baseline is the older run, by its own timestamps.");
    case BaselineChoice::Reason::Order:
        break;
    }
    return Tr::tr("The first file is the baseline.");
}

} // namespace benchlens
