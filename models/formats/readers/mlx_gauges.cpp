#include "models/formats/readers/mlx_gauges.h"

#include "models/base/tr.h"
#include "models/run/units.h"

namespace benchlens {

const MlxGauges& mlxGauges() {
    static const MlxGauges gauges{.ramFree = {.name = "ram_free",
                                              .title = Symbol(Tr::tr("Free RAM")),
                                              .unit = bytesUnit,
                                              .leastHealthy = 5 * 0x1p30,
                                              .flag = Symbol(Tr::tr("under 5 GB of RAM free"))},
                                  .monitoredRamFree = {"ram_free", Symbol(Tr::tr("Free RAM")), bytesUnit},
                                  .swapUsed = {"swap_used", Symbol(Tr::tr("Swap used")), bytesUnit},
                                  .zombies = {.name = "zombies",
                                              .title = Symbol(Tr::tr("Zombie processes")),
                                              .mostHealthy = 0,
                                              .flag = Symbol(Tr::tr("zombie processes"))},
                                  .pressure = {.name = "memory_pressure",
                                               .title = Symbol(Tr::tr("Memory pressure")),
                                               .mostHealthy = 1,
                                               .flag = Symbol(Tr::tr("memory pressure")),
                                               .levels = {{1, Symbol(Tr::tr("normal"))},
                                                          {2, Symbol(Tr::tr("warning"))},
                                                          {4, Symbol(Tr::tr("critical"))}}},
                                  .cpu = {"cpu", Symbol(Tr::tr("CPU")), "%"},
                                  .gpu = {"gpu", Symbol(Tr::tr("GPU")), "%"},
                                  .gpuRenderer = {"gpu_renderer", {}, "%"}};
    return gauges;
}

} // namespace benchlens
