#pragma once

// Why a total moved: a case's stages, steps or functions, each with its share of the change.

#include "models/analysis/comparison.h"

#include <optional>
#include <vector>

namespace benchlens {

/// The whole, one of its parts, or what the parts leave over.
struct BreakdownEntry {
    enum class Kind : std::uint8_t { Whole, Part, SmallParts, Rest };

    Kind kind = Kind::Part;
    /// Of a whole or a part.
    Symbol metric;
    /// Null for a part that only one side has, and for what is no metric.
    const Row* row = nullptr;
    /// Not a number where a side lacks it.
    double baseline = noValue;
    double candidate = noValue;
    /// Candidate minus baseline, with what a side lacks as zero. For a variant alone, the value.
    double amount = 0;
    /// Their amounts add up to this one's. Losses come first, then gains, then the rest; steps keep their order.
    std::vector<BreakdownEntry> parts;
};

/// How the parts of one case's metric account for its change.
struct Breakdown {
    CaseIndex index{};
    Metric metric;
    BreakdownEntry whole;

    bool isLoss(const BreakdownEntry& entry) const {
        return entry.amount != 0 && benchlens::isLoss(entry.amount, metric.better);
    }
    /// The part that accounts for most of the whole's change; null if none does.
    const BreakdownEntry* mainCause() const;
    /// The part that moved furthest against the whole, if that is more than noise; else null.
    const BreakdownEntry* largestOpposite() const;
};

/// The whole that `metric` is a stage or step of in this case; `metric` itself if it is no part.
Symbol outermostWhole(const Comparison& comparison, CaseIndex index, Symbol metric);

/// Of `metric`'s outermost whole if that has parts, else of the case's first metric that has. Nothing if none has parts
/// and a value on both sides.
std::optional<Breakdown> breakdownOf(const Comparison& comparison, CaseIndex index, Symbol metric);

} // namespace benchlens
