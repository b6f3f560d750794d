#include "views/charts/chart_export.h"

#include "models/base/atomic_write.h"
#include "models/base/problem.h"
#include "models/base/tr.h"
#include "views/charts/chart_frame.h"

#include <QAction>
#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QSvgGenerator>

namespace benchlens {
namespace {

QByteArray chartPng(ChartFrame& chart) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (!chartImage(chart).save(&buffer, "PNG"))
        throw Error(Tr::tr("The chart could not be turned into a PNG image."));
    return buffer.data();
}

} // namespace

QImage chartImage(ChartFrame& chart) {
    constexpr int scale = 2;
    QImage image(chart.size() * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    // Fonts are sized in points, so the picture needs the screen's resolution to keep the layout.
    constexpr double inchesPerMetre = 39.37;
    image.setDotsPerMeterX(qRound(chart.logicalDpiX() * inchesPerMetre));
    image.setDotsPerMeterY(qRound(chart.logicalDpiY() * inchesPerMetre));
    QPainter painter(&image);
    chart.paintChart(painter);
    painter.end();
    return image;
}

QByteArray chartSvg(ChartFrame& chart) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(chart.logicalDpiY());
    generator.setSize(chart.size());
    generator.setViewBox(chart.rect());
    generator.setTitle(chart.accessibleName());
    generator.setDescription(QStringLiteral("benchlens"));
    QPainter painter(&generator);
    chart.paintChart(painter);
    painter.end();
    return buffer.data();
}

void copyChart(ChartFrame& chart) {
    QGuiApplication::clipboard()->setImage(chartImage(chart));
}

void saveChart(ChartFrame& chart, const QString& path) {
    const bool isSvg = path.endsWith(QLatin1String(".svg"), Qt::CaseInsensitive);
    const QByteArray bytes = isSvg ? chartSvg(chart) : chartPng(chart);
    writeAtomically(path, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

void addExportActions(ChartFrame& chart) {
    QAction* copy = chart.addAction(Tr::tr("Copy Chart"), &chart, [&chart] { copyChart(chart); });
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    chart.addAction(Tr::tr("Save Chart as PNG…"), &chart,
                    [&chart] { emit chart.saveRequested(QStringLiteral("png")); });
    chart.addAction(Tr::tr("Save Chart as SVG…"), &chart,
                    [&chart] { emit chart.saveRequested(QStringLiteral("svg")); });
}

} // namespace benchlens
