#pragma once

#include "models/config/rules.h"
#include "models/formats/arrangement/part.h"

namespace benchlens {

/// Decides for all sides together what the file and folder names mean, and fills in each part's `nameKeys`,
/// `nameAttributes`, `repeat` and `point`. A level of the names gives keys where cases repeat under different names on
/// it.
void readNames(std::span<SideParts> sides, const NameChoices& choices);

} // namespace benchlens
