#pragma once

#include "models/formats/format.h"

// One function a format, each defined in the file of that format's reader.

namespace benchlens {

// Results of model pipelines.
Format mlxKnifeFormat();
Format sglangDiffusionFormat();
Format trtLlmFormat();
Format ireeFormat();
Format paddleFormat();

// Results of benchmark tools.

// Anything else.

} // namespace benchlens
