#pragma once

#include <QByteArray>
#include <QImage>
#include <QString>

namespace benchlens {

class ChartFrame;

/// At twice the size on screen, so that it stays sharp in a document.
QImage chartImage(ChartFrame& chart);
QByteArray chartSvg(ChartFrame& chart);

void copyChart(ChartFrame& chart);
/// As SVG if the name ends in .svg, else as PNG. Atomic; throws `Error`.
void saveChart(ChartFrame& chart, const QString& path);

/// Gives the chart its actions for copying and saving.
void addExportActions(ChartFrame& chart);

} // namespace benchlens
