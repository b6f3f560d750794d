#pragma once

#include "models/formats/arrangement/part.h"

namespace benchlens {

/// Decides for all sides together which settings are keys: those in which otherwise equal cases of one side differ,
/// within a file or between files. Settings are the keys that a reader lists in `Run::settings`, and the context. The
/// others become context or, where they differ by case, attributes that are flagged if the sides differ in them.
void keyBySettings(std::span<SideParts> sides);

/// Whether a field is a time, an id or a place, which differ between repeats.
bool namesARun(const Key& field);
/// Whether a field can say how a benchmark was set up: it is none of those, and no measured number.
bool canBeSetting(const Key& field);

/// A setting that is derived from measurements, and so varies a little. Values within a tenth count as one.
Symbol approximately(double value);

} // namespace benchlens
