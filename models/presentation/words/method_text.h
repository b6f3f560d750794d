#pragma once

#include "models/analysis/selection.h"

#include <QLocale>
#include <QStringList>

namespace benchlens {

/// How the selection was judged, a sentence a point.
QStringList describeMethod(const Selection& selection, const QLocale& locale);

} // namespace benchlens
