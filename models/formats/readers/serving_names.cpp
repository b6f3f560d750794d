#include "models/formats/readers/serving_names.h"

namespace benchlens {
namespace {

constexpr std::string_view statistics[] = {"mean", "median", "p50", "p75", "p90", "p95", "p99"};

std::string latencyName(std::string_view statistic, std::string_view latency, std::string_view ending) {
    return std::string(statistic).append("_").append(latency).append(ending);
}

void setSglangNames(Run& run) {
    run.commonKeyNames = {{"backend", {}}};
    run.commonMetricNames = {{"total_throughput", "total_token_throughput"}};
    for (const std::string_view statistic : statistics)
        run.commonMetricNames.push_back(
            {latencyName(statistic, "e2e_latency", "_ms"), latencyName(statistic, "e2el", "_ms")});
}

void setTensorRtLlmNames(Run& run) {
    run.commonKeyNames = {{names::runtime, {}},
                          {"concurrency", "max_concurrency"},
                          {"isl", "random_input_len"},
                          {"osl", "random_output_len"}};
    run.commonMetricNames = {{"seq_throughput", "request_throughput"}, {"token_throughput", "output_throughput"}};
    for (const std::string_view statistic : statistics)
        for (const std::string_view latency : {"ttft", "tpot", "itl", "e2el"})
            run.commonMetricNames.push_back(
                {latencyName(statistic, latency, ""), latencyName(statistic, latency, "_ms")});
}

} // namespace

std::optional<ServingEngine> servingEngineOf(std::string_view format) {
    if (format == "vllm")
        return ServingEngine::Vllm;
    if (format == "sglang")
        return ServingEngine::Sglang;
    return format == "trtllm" ? std::optional(ServingEngine::TensorRtLlm) : std::nullopt;
}

void setCommonServingNames(Run& run, ServingEngine engine) {
    switch (engine) {
    case ServingEngine::Vllm:
        run.commonKeyNames = {{"backend", {}}};
        break;
    case ServingEngine::Sglang:
        setSglangNames(run);
        break;
    case ServingEngine::TensorRtLlm:
        setTensorRtLlmNames(run);
        break;
    }
}

} // namespace benchlens
