#pragma once

#include "models/items/digest_model.h"

namespace benchlens {

/// A line for each of one case's rows, baseline beside candidate. Stages are marked as such.
Digest metricsDigest(const Comparison& comparison, std::span<const Row* const> rows);
/// The case's keys, then its attributes; one that differs between the sides shows both values.
Digest keysDigest(const Comparison& comparison, CaseIndex index);

} // namespace benchlens
