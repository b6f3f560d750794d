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
Format ownFormat();
Format googleBenchmarkFormat();
Format pytestBenchmarkFormat();
Format hyperfineFormat();
Format jmhFormat();
Format benchmarkDotNetFormat();
Format criterionFormat();
Format customJsonFormat();
Format actionHistoryFormat();
Format sglangServingFormat();
Format vllmFormat();
Format llamaBenchFormat();
Format lmEvalFormat();
Format goBenchmarkFormat();
Format guideLlmFormat();
Format aiPerfFormat();
Format nvbenchFormat();
Format torchBenchFormat();
Format mtebFormat();
Format pyperfFormat();
Format asvFormat();
Format fioFormat();
Format callgrindFormat();

} // namespace benchlens
