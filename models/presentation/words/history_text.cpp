#include "models/presentation/words/history_text.h"

#include "models/analysis/history/run_order.h"
#include "models/base/tr.h"
#include "models/run/units.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

QString subjectOf(const History& history, const Shift& shift) {
    if (shift.steps.size() == 1)
        return toQString(history.labelOf(shift.steps.front().series));
    const QString count = QString::number(shift.steps.size());
    if (!shift.sharedPrefix.empty())
        return Tr::tr("%1 cases named %2…").arg(count, toQString(shift.sharedPrefix));
    if (shift.sharing == 0)
        return Tr::tr("%1 cases").arg(count);
    const QString shared = toQString(labelOf({&shift.sharedKey, 1}));
    return shift.sharing == shift.steps.size()
               ? Tr::tr("%1 %2 cases").arg(count, shared)
               : Tr::tr("%1 cases (%2 of them %3)").arg(count, QString::number(shift.sharing), shared);
}

bool isAtZero(const History& history, SeriesIndex index) {
    return history[index].wasZeroAt(static_cast<std::uint32_t>(history.runs.size()) - 1);
}

bool hasSeveralMetrics(const History& history) {
    const std::vector<Metric>& metrics = history.cases->metrics;
    return std::any_of(metrics.begin(), metrics.end(), [&](const Metric& metric) {
        return metric.name != metrics.front().name || metric.unit != metrics.front().unit;
    });
}

} // namespace

QString historyHeadline(const HistorySelection& selection) {
    const History& history = *selection.history;
    if (history.runs.size() < fewestHistoryRuns)
        return Tr::tr("It takes at least %1 runs to find a step, and this history has %2.")
            .arg(QString::number(fewestHistoryRuns), QString::number(history.runs.size()));
    std::size_t stepped = 0;
    std::size_t drifting = 0;
    for (const SeriesIndex index : selection.series) {
        const auto isListed = [&](const Step& step) { return selection.lists(history[index], step); };
        stepped += std::ranges::any_of(history[index].levels.steps, isListed) ? 1 : 0;
        drifting += selection.driftOf(index) ? 1 : 0;
    }
    std::size_t failing = 0;
    std::size_t atZero = 0;
    for (const SeriesIndex index : failingSeries(selection))
        ++(isAtZero(history, index) ? atZero : failing);
    const QString series = QString::number(selection.series.size());
    const QString runs = QString::number(history.runs.size());
    const QString events = counted(selection.events.size(), Tr::tr("%1 event"), Tr::tr("%1 events"));
    QStringList sentences{
        stepped == 0
            ? (selection.focus.regressionsOnly ? Tr::tr("No step for the worse in %1 series over %2 runs.")
                                               : Tr::tr("No steps in %1 series over %2 runs."))
                  .arg(series, runs)
            : Tr::tr("%1 in %2 runs: %3 of %4 series stepped.").arg(events, runs, QString::number(stepped), series)};
    if (drifting > 0)
        sentences.append(counted(drifting, Tr::tr("%1 series is drifting."), Tr::tr("%1 series are drifting.")));
    if (failing > 0)
        sentences.append(
            counted(failing, Tr::tr("%1 case fails in the newest run."), Tr::tr("%1 cases fail in the newest run.")));
    if (atZero > 0)
        sentences.append(Tr::tr("Broken measurements that fell to zero: %1.").arg(atZero));
    return sentences.join(u' ');
}

QString worstStepText(const HistorySelection& selection, const QLocale& locale) {
    const std::optional<StepRef> worst = worstStep(selection);
    if (!worst)
        return {};
    const Series& series = (*selection.history)[worst->series];
    const Shift alone{series.metric.name, series.metric.unit, Verdict::Regressed, {*worst}};
    return Tr::tr("The largest regression: %1, at %2")
        .arg(shiftText(selection, alone, locale), commitText(*selection.history, selection[*worst].index));
}

QString metricLabel(const History& history, Symbol metric, Symbol unit) {
    const bool hasOtherUnits = std::ranges::any_of(
        history.cases->metrics, [&](const Metric& other) { return other.name == metric && other.unit != unit; });
    return hasOtherUnits && !unit.empty() ? QStringLiteral("%1 (%2)").arg(metric.text(), unit.text()) : metric.text();
}

QString commitText(const History& history, std::uint32_t run) {
    const CommitDetails commit = commitDetails(*history.runs[run]);
    QString text = history.labels[run];
    if (!commit.title.isEmpty())
        text = Tr::tr("%1 “%2”").arg(text, commit.title);
    return commit.author.isEmpty() ? text : Tr::tr("%1 by %2").arg(text, commit.author);
}

QString placeText(const History& history, const Event& event) {
    const QString& label = history.labels[event.run];
    for (const ContextChange& change : event.contextChanges)
        if (change.name == names::version && change.to.text() != label)
            return QStringLiteral("%1 (%2)").arg(change.to.text(), label);
    return label;
}

QDate dayOf(const Run& run) {
    constexpr double lastTimestamp = 253402300799;
    if (!(std::abs(run.timestamp) <= lastTimestamp))
        return {};
    return QDate(1970, 1, 1).addDays(static_cast<qint64>(std::floor(run.timestamp / 86400)));
}

QString shiftText(const HistorySelection& selection, const Shift& shift, const QLocale& locale) {
    const History& history = *selection.history;
    const StepRef first = shift.steps.front();
    const QString change = shift.steps.size() == 1    ? stepChangeText(history[first.series], selection[first], locale)
                           : std::isnan(shift.change) ? Tr::tr("from zero")
                                                      : formatChange(shift.change, locale);
    return hasSeveralMetrics(history)
               ? Tr::tr("%1 %2 in %3")
                     .arg(subjectOf(history, shift), change, metricLabel(history, shift.metric, shift.unit))
               : QStringLiteral("%1 %2").arg(subjectOf(history, shift), change);
}

QString eventText(const HistorySelection& selection, const Event& event, const QLocale& locale) {
    QStringList parts{shiftText(selection, event.shifts.front(), locale)};
    // Another metric with the same verdict mostly says the same thing again.
    const auto other = std::find_if(event.shifts.begin(), event.shifts.end(),
                                    [&](const Shift& shift) { return shift.verdict != event.verdict(); });
    if (other != event.shifts.end())
        parts.append(shiftText(selection, *other, locale));
    const auto shown = static_cast<std::size_t>(parts.size());
    if (shown < event.shifts.size())
        parts.append(counted(event.shifts.size() - shown, Tr::tr("%1 more change"), Tr::tr("%1 more changes")));
    return parts.join(QStringLiteral("; "));
}

QString commitRangeText(const History& history, const Event& event) {
    const QString from = shortCommit(*history.runs[event.previous]);
    const QString to = shortCommit(*history.runs[event.run]);
    return from.isEmpty() || to.isEmpty() || from == to ? QString() : from + QStringLiteral("..") + to;
}

QString circumstancesText(const Event& event) {
    QStringList parts;
    for (const ContextChange& change : event.contextChanges)
        parts.append(QStringLiteral("%1 %2 → %3").arg(change.name.text(), change.from.text(), change.to.text()));
    if (!event.confirmed)
        parts.append(Tr::tr("seen in one run so far"));
    return parts.join(QStringLiteral("; "));
}

QString seriesTitle(const History& history, SeriesIndex index) {
    return Tr::tr("%1: %2").arg(toQString(history.labelOf(index)), history[index].metric.name.text());
}

QString stepChangeText(const Series& series, const Step& step, const QLocale& locale) {
    if (std::isfinite(step.change()))
        return formatChange(step.change(), locale);
    return QStringLiteral("%1 → %2").arg(formatValue(step.before, series.metric.unit, locale),
                                         formatValue(step.after, series.metric.unit, locale));
}

QString latestChangeText(const History& history, SeriesIndex index, const QLocale& locale) {
    const Series& series = history[index];
    if (const std::optional<std::uint32_t> since = history.failingSince(index))
        return (isAtZero(history, index) ? Tr::tr("zero since %1") : Tr::tr("failing since %1"))
            .arg(history.labels[*since]);
    const Step* latest = series.levels.latestChange();
    if (!latest)
        return {};
    const QString change = stepChangeText(series, *latest, locale);
    return series.levels.drift ? Tr::tr("%1 drift since %2").arg(change, history.labels[latest->previous])
                               : Tr::tr("%1 at %2").arg(change, history.labels[latest->index]);
}

QString noiseText(const Series& series, const QLocale& locale) {
    const Levels& levels = series.levels;
    if (std::isfinite(levels.noise))
        return QStringLiteral("±%1%").arg(locale.toString(100 * levels.noise, 'f', 1));
    const QString amount = formatValue(levels.absoluteNoise, series.metric.unit, locale);
    return std::isfinite(levels.absoluteNoise) ? QStringLiteral("±") + amount : amount;
}

QString pointText(const History& history, SeriesIndex index, std::uint32_t run, const QLocale& locale) {
    const Series& series = history[index];
    const QString label = commitText(history, run);
    if (series.wasZeroAt(run))
        return Tr::tr("%1: %2").arg(label, Tr::tr("zero, a broken measurement"));
    if (series.failedAt(run))
        return Tr::tr("%1: failed").arg(label);
    const double value = history.valuesOf(index)[run];
    return std::isnan(value) ? Tr::tr("%1: no value").arg(label)
                             : QStringLiteral("%1: %2").arg(label, formatValue(value, series.metric.unit, locale));
}

} // namespace benchlens
