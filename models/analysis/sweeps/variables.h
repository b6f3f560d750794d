#pragma once

#include "models/analysis/sweeps/points.h"

#include <span>
#include <vector>

namespace benchlens {

/// Those of these keys that take several numbers, the best axis first: the one that most cases have and that has most
/// values, and among equals one that sets the load.
std::vector<Symbol> numericKeys(std::span<const KeySpan> cases);
/// Whether a key of this name says how hard the system was driven, as a request rate or a batch size does.
bool setsLoad(Symbol key);
bool isRequestRate(Symbol key);

/// What `metric` can be plotted against: numeric keys, numeric attributes, and then the other metrics.
std::vector<Variable> sweepVariables(const Selection& selection, Symbol metric);
/// The first key among `variables`, which is not empty. Without any: quality against speed, else the first attribute,
/// else the first metric that has a direction.
Variable likelyVariable(const Comparison& comparison, std::span<const Variable> variables, Symbol metric);

} // namespace benchlens
