#pragma once

// A sweep sets one metric against a key, an attribute or another metric. Each case of each variant is a point
// (points.h), which may take its two values from different files (join.h). Points form lines, colours and panels
// (sweep.h), and those of two metrics have a Pareto front and a best point within limits (frontier.h).

#include "models/analysis/selection.h"

#include <vector>

namespace benchlens {

/// Something that a metric can be plotted against.
struct Variable {
    enum class Kind : std::uint8_t { Key, Attribute, Metric };
    Kind kind = Kind::Key;
    Symbol name;

    bool operator==(const Variable&) const = default;
};

/// "512", "4k", "16KiB" or "10ms" as a number; infinite for "inf" and "unlimited"; not a number for any other text.
double numberIn(Symbol value);

/// What one variant measured in one case.
struct Point {
    double x = noValue;
    double y = noValue;
    /// That of y. A point of the baseline has the row of any one candidate.
    const Row* row = nullptr;
    VariantId variant{};
    /// Numbers the sets of keys: see `PointSet::keysOf`.
    std::uint32_t identity = 0;
    /// It lost requests or took no time, either of which makes it look better than it is.
    bool isSuspect = false;
    bool onFront = false;
};

/// How many points are missing, by cause.
struct Omissions {
    std::size_t failed = 0;
    std::size_t withoutValue = 0;
    std::size_t inOtherUnits = 0;
};

struct PointSet {
    /// Keeps the rows alive.
    ComparisonPtr comparison;
    Variable against;
    /// For a key or an attribute, `x` has only a name.
    Metric x;
    Metric y;
    std::vector<Point> points;
    Omissions omitted;
    /// Some files hold only x and others only y. Their cases were paired on `joinedOn`, which is empty if they share no
    /// key.
    bool spansFiles = false;
    std::vector<Symbol> joinedOn;
    KeyTable joinedKeys;

    bool isTradeOff() const { return against.kind == Variable::Kind::Metric; }
    /// The identities of the comparison's cases come first, then those of joined points.
    KeySpan keysOf(const Point& point) const;
    std::size_t identityCount() const { return comparison->matching->keys.size() + joinedKeys.size(); }
};

/// A point for each selected case in each variant, the baseline included. Throws `Error` if a join is too large.
PointSet collectPoints(const Selection& selection, Variable against, Symbol metric);

/// Variants that have no metric in common, such as a file of speeds and one of accuracies, as a single variant. Any
/// other selection comes back as it is.
std::shared_ptr<const Selection> withComplementsMerged(std::shared_ptr<const Selection> selection);

} // namespace benchlens
