#pragma once

#include "models/presentation/charts/chart_axis.h"
#include "models/presentation/charts/health.h"

#include <QColor>
#include <QPalette>

namespace benchlens {

// How one kind of reading is written, scaled and coloured.

QString gaugeText(const Gauge& gauge, double value);
QColor gaugeColor(std::size_t lane, const QPalette& palette);
AxisScale gaugeScale(const HealthTrack& track);
std::vector<Tick> gaugeTicks(const Gauge& gauge, const AxisScale& scale, int most);

} // namespace benchlens
