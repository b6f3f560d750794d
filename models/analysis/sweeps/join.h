#pragma once

#include "models/analysis/sweeps/points.h"

#include <span>
#include <vector>

namespace benchlens {

/// One side of a compared case.
struct CaseSide {
    CaseIndex index{};
    Side side = Side::Candidate;
    VariantId variant{};
};

/// The sides on which these cases ran. The baseline's is listed once, however many candidates there are.
std::vector<CaseSide> sidesOf(const Comparison& comparison, std::span<const CaseIndex> cases);
/// Not a number without a row.
double valueOn(const Row* row, Side side);
bool hasFailed(const Comparison& comparison, CaseSide own);
bool lostRequests(const Comparison& comparison, CaseSide own);

/// A point, and the row that its x comes from; null for a key or an attribute.
struct SourcedPoint {
    Point point;
    const Row* rowOfX = nullptr;
};

/// Pairs the cases of files that hold only x with those of files that hold only y, on the keys that both kinds have.
/// `filter` applies to the pairs. Removes the cases that found a partner from `incomplete`.
std::vector<SourcedPoint> joinFiles(PointSet& set, const Filter& filter, std::vector<CaseSide>& incomplete);

} // namespace benchlens
