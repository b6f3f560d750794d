#pragma once

// The colours and markers that every chart shares, in the window and in reports.

#include "models/analysis/comparison.h"

#include <QPointF>
#include <array>
#include <cstdint>
#include <vector>

namespace benchlens {

enum class Marker : std::uint8_t { Circle, Square, Diamond, Triangle, Star };

/// One colour, as 0xRRGGBB, for a light background and for a dark one.
struct Shades {
    std::uint32_t onLight = 0;
    std::uint32_t onDark = 0;

    bool operator==(const Shades&) const = default;
};

/// They can be told apart with any kind of colour blindness.
namespace shades {
inline constexpr Shades vermilion{0xC8430B, 0xFF8A50};
inline constexpr Shades magenta{0xA3195B, 0xF58AC0};
inline constexpr Shades amber{0x946A00, 0xE9C84A};
inline constexpr Shades blue{0x0B6BB5, 0x62B5F5};
inline constexpr Shades teal{0x00796B, 0x45C9B0};
inline constexpr Shades violet{0x6A48C4, 0xB39DFF};
inline constexpr Shades slate{0x76828F, 0x93A0AD};
inline constexpr Shades olive{0x5B7F13, 0xA8CF5A};
inline constexpr Shades brown{0x6D4C41, 0xC9A998};
} // namespace shades

/// For lines that have no verdict or variant. The colours repeat after eight and the markers after five, so no pair of
/// them does among forty.
Shades seriesShades(std::size_t index);
Marker seriesMarker(std::size_t index);

Shades variantShades(const Comparison& comparison, VariantId variant);
Marker variantMarker(const Comparison& comparison, VariantId variant);
/// Neither a regression nor an improvement is a triangle, which would read as an arrow.
Marker verdictMarker(Verdict verdict);

/// Around (0, 0), with y downward. None for a circle.
std::vector<QPointF> markerCorners(Marker marker, double size);

} // namespace benchlens
