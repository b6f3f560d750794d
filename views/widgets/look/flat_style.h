#pragma once

#include <QProxyStyle>

namespace benchlens {

/// Fusion without its gradients and bevels, and with more room. All colours come from the palette.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle();

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override;
};

QPalette lightPalette();
QPalette darkPalette();

/// Of cards and controls.
QColor outlineColor(const QPalette& palette);
/// A rounded box with a hairline, inside `rect`.
void paintPanel(QPainter& painter, const QRectF& rect, const QColor& fill, const QPen& outline, double radius);

} // namespace benchlens
