#pragma once

#include "models/analysis/variants.h"
#include "models/base/problem.h"

#include <QStringList>

namespace benchlens {

/// Why some cases, or all, could not be compared.
struct Obstacle {
    /// Each comment lists the `terms`.
    enum class Cause : std::uint8_t {
        NoRuns,
        AllRunsLeftOut,
        /// Their number, and the limit.
        TooManyVariants,
        BaselineAmongCandidate,
        CandidateAmongBaseline,
        /// The filter.
        EmptySelection,
        /// The name, and the nearest one that exists.
        UnknownKey,
        UnknownMetric,
        /// The metric, and an amount in its unit.
        FilterLacksUnit,
        /// The two cases.
        CasesCollide,
        /// The key of the variants, and the keys that exist.
        UnknownVariantKey,
        /// The key of the variants.
        CasesLackVariantKey,
        /// The key of the variants, and its one value.
        OneVariant,
        /// The key of the variants, the value asked for, and those that it has.
        UnknownReference,

        /// The shared keys, and how many cases have them in this run and in the other.
        AmbiguousMatch,
        /// The case and the metric.
        MetricTwice,
        DirectionsDiffer,
        /// The case, the metric and its two units.
        UnitsDiffer,
        FileLostItsResults,
        /// These two lose no result.
        IdleRule,
        IdleAbsolute
    };

    Cause cause{};
    QStringList terms;
    std::string file;
    std::uint32_t line = 0;
    /// Absent where it concerns all.
    std::optional<VariantId> candidate;

    bool losesResults() const { return cause < Cause::IdleRule; }
};

/// No comparison can be made. It has no message of its own: `problemOf` in models/presentation words it.
class CannotCompare : public Error {
public:
    explicit CannotCompare(Obstacle obstacle)
        : Error(Problem{obstacle.file, obstacle.line}), m_obstacle(std::move(obstacle)) {}

    const Obstacle& obstacle() const { return m_obstacle; }

private:
    Obstacle m_obstacle;
};

} // namespace benchlens
