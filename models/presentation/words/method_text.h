#pragma once

#include "models/analysis/selection.h"

#include <QLocale>
#include <QStringList>

namespace benchlens {

/// How the selection was judged, a sentence a point.
QStringList describeMethod(const Selection& selection, const QLocale& locale);

/// How a run's fields were taken, with at most `most` keys and metrics named.
QString inferenceText(const Run& run, std::size_t most);

} // namespace benchlens
