#pragma once

#include "models/analysis/sweeps/points.h"

#include <optional>
#include <span>
#include <vector>

namespace benchlens {

/// What is left empty is chosen to suit the points. Both kinds of key may be `variant`.
struct SweepLayout {
    Symbol colorKey;
    std::optional<std::vector<Symbol>> panelKeys;
    /// For a key or an attribute: y is the change from the baseline or, for one variant, from the first colour.
    bool asChange = false;
};

/// The points of one variant whose cases differ only in `Sweep::along`, in the order of that key.
struct SweepLine {
    Range points;
    VariantId variant{};
    /// The same for the variants' lines of the same cases.
    std::uint32_t series = 0;
    /// A place in `Sweep::colors`, if that has any.
    std::uint32_t color = 0;
};

/// One of the small multiples. Its lines are ordered by colour.
struct SweepPanel {
    Range lines;
    Range points;
};

/// Its points are ordered by panel and line, and those of a trade-off know whether they are on their panel's front.
struct Sweep : PointSet {
    /// The key that the lines follow; empty if each is a lone point.
    Symbol along;
    /// The keys that the user can choose from. A key with too many values makes no colours.
    std::vector<Symbol> possibleColorKeys;
    std::vector<Symbol> possiblePanelKeys;
    /// Empty where the colours are the variants'.
    std::vector<Symbol> colorKeys;
    std::vector<Symbol> panelKeys;
    /// What else tells the lines apart.
    std::vector<Symbol> otherKeys;

    /// Those that have points, ascending.
    std::vector<VariantId> variants;
    std::vector<Keys> colors;
    std::vector<SweepLine> lines;
    /// If there are many, those with a regression come first.
    std::vector<SweepPanel> panels;

    bool canShowChange = false;
    /// Each y is a relative change, and not a number where there is nothing to compare with.
    bool showsChange = false;
    std::size_t withoutReference = 0;

    std::span<const Point> pointsOf(const SweepLine& line) const { return line.points.in(points); }
    std::span<const SweepLine> linesOf(const SweepPanel& panel) const { return panel.lines.in(lines); }
    /// Those of the point's keys that have these names.
    Keys keysNamed(const Point& point, std::span<const Symbol> keyNames) const;
    /// Whether changes are measured from this line.
    bool isReference(const SweepLine& line) const {
        return variants.size() > 1 ? line.variant == VariantId{} : line.color == 0;
    }
};

/// So many panels can be taken in at a glance.
inline constexpr std::size_t fewPanels = 9;

Sweep arrangeSweep(PointSet points, const SweepLayout& layout = {});

} // namespace benchlens
