#pragma once

#include "models/analysis/plots/health.h"
#include "views/charts/chart_axis.h"

#include <QColor>
#include <QPalette>

namespace benchlens {

/// How one kind of reading is named, scaled and coloured.
QString gaugeName(Gauge gauge);
QString gaugeText(Gauge gauge, double value);
QColor gaugeColor(Gauge gauge, const QPalette& palette);
AxisScale gaugeScale(const HealthTrack& track);
std::vector<Tick> gaugeTicks(Gauge gauge, const AxisScale& scale, int most);

} // namespace benchlens
