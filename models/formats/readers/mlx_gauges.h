#pragma once

#include "models/run/timeline.h"

namespace benchlens {

/// What mlx-knife's tests and its monitor record of the machine, and the limits beyond which it calls that degraded.
struct MlxGauges {
    /// A test's own reading. The monitor's dips while a model loads, and flags nothing.
    Gauge ramFree;
    Gauge monitoredRamFree;
    Gauge swapUsed;
    Gauge zombies;
    Gauge pressure;
    Gauge cpu;
    Gauge gpu;
    Gauge gpuRenderer;
};

const MlxGauges& mlxGauges();

} // namespace benchlens
