#pragma once

#include "models/base/symbol.h"

/// The keys, attributes and metrics of a Paddle run that `paddle-check` reads back.
namespace benchlens::paddle {

inline const Symbol api{"api"};
inline const Symbol index{"index"};
inline const Symbol framework{"framework"};
inline const Symbol device{"device"};
inline const Symbol task{"task"};
inline const Symbol direction{"direction"};
inline const Symbol precision{"precision"};

inline const Symbol parameters{"parameters"};
inline const Symbol backward{"backward"};

inline const Symbol gpuTime{"gpu_time"};
inline const Symbol total{"total"};
inline const Symbol diff{"diff"};

inline constexpr std::string_view formatId = "paddle";

} // namespace benchlens::paddle
