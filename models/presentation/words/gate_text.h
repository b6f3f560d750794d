#pragma once

#include "models/analysis/gate.h"

#include <QLocale>
#include <QStringList>

namespace benchlens {

/// "passed", "failed" or "no_answer".
std::string_view answerId(Answer answer);
/// "nothing_judged"
std::string_view doubtId(Doubt::Cause cause);

/// "Benchmark check failed"
QString answerTitle(Answer answer);
/// What `check` would say, for a report or a page that is not one of `check`.
QString answerOutlook(Answer answer);
/// "Judged 68 of 73 cases, on 2 metrics."
QString judgedText(const Gate& gate, const QLocale& locale = QLocale::c());
/// The cause, and the step that settles it.
QString doubtText(const Comparison& comparison, const Doubt& doubt, const QLocale& locale = QLocale::c());
/// The same for all of a gate's doubts, with what several candidates share said once.
QStringList doubtTexts(const Comparison& comparison, const Gate& gate, const QLocale& locale);
/// The way through for cases that are gone, and what the user's own choices let through.
QStringList gateRemarks(const Comparison& comparison, const Gate& gate);

} // namespace benchlens
