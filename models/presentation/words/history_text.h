#pragma once

#include "models/analysis/history/events.h"

#include <QDate>
#include <QLocale>

// Plain-text phrases about a history, shared by its page and its reports. They may hold names from files.

namespace benchlens {

/// "2 events in 30 runs: 12 of 40 series stepped.", then how many drift or fail.
QString historyHeadline(const HistorySelection& selection);

/// "The largest regression: decode +25.0% at 1a2b3c4 “Cache the masks” by Ada"; empty if there is none.
QString worstStepText(const HistorySelection& selection, const QLocale& locale = QLocale::c());
/// The metric's name, with its unit if the history has that name in several.
QString metricLabel(const History& history, Symbol metric, Symbol unit);
/// The run's label, then its commit's title and author as far as they are known.
QString commitText(const History& history, std::uint32_t run);
/// Where the event is: the new version if the version changed there, else the run's label.
QString placeText(const History& history, const Event& event);
/// In UTC; not valid if the run has no timestamp.
QDate dayOf(const Run& run);
/// "41 vision cases +25.0%", with the metric's name if the history has several.
QString shiftText(const HistorySelection& selection, const Shift& shift, const QLocale& locale = QLocale::c());
/// The event's first shift, the first with another verdict, and how many more it has.
QString eventText(const HistorySelection& selection, const Event& event, const QLocale& locale = QLocale::c());
/// "1a2b3c4..5d6e7f8", as git takes it; empty unless both runs name a commit and these differ.
QString commitRangeText(const History& history, const Event& event);
/// "machine M1 → M2; version 2.0.4 → 2.0.5", and a warning if only the newest run shows the event.
QString circumstancesText(const Event& event);

/// The case and the metric.
QString seriesTitle(const History& history, SeriesIndex index);
/// "+25.0%", or both levels for a step from zero.
QString stepChangeText(const Series& series, const Step& step, const QLocale& locale = QLocale::c());
/// "+25.0% at 2.0.5", or "+12.0% drift since 2.0.1"; empty if the series is steady.
QString latestChangeText(const History& history, SeriesIndex index, const QLocale& locale = QLocale::c());
/// "±1.2%", or in the metric's unit for a series that reaches zero; a dash if it is unknown.
QString noiseText(const Series& series, const QLocale& locale = QLocale::c());
/// "2.0.5: 4.21 ms", or that the case failed or has no value in that run.
QString pointText(const History& history, SeriesIndex index, std::uint32_t run, const QLocale& locale = QLocale::c());

} // namespace benchlens
