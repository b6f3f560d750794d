#pragma once

#include "models/run/run.h"

// A run that is read again is another object, so what the user chose has to be found again.

namespace benchlens {

/// The place in `now` of the run at `place` in `before`; -1 if it is gone.
int placeAfterReading(int place, const Runs& before, const Runs& now);

/// `chosen`, which are among `before`, as they are in `now`. Runs that have appeared since come last.
Runs choiceAfterReading(const Runs& chosen, const Runs& before, const Runs& now);

} // namespace benchlens
