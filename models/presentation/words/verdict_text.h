#pragma once

#include "models/analysis/verdict.h"

#include <QLocale>

namespace benchlens {

QString verdictLabel(Verdict verdict);
/// Tells the verdict without colour. None is an arrow, since better is up for one metric and down for another.
QString verdictSign(Verdict verdict);
/// The sign and the label.
QString signedVerdict(Verdict verdict);
/// "2 regressed"
QString verdictCountText(Verdict verdict, std::uint32_t count, const QLocale& locale = {});
/// One of those for each verdict that some case has, but for the quiet ones.
QStringList notableCounts(const VerdictCounts& counts, const QLocale& locale);

} // namespace benchlens
