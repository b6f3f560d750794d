#include "models/formats/readers/iree_names.h"

#include "models/base/tr.h"

#include <QRegularExpression>

#include <array>
#include <vector>

namespace benchlens {
namespace {

struct Runner {
    std::string_view id;
    std::string_view title;
    bool usesGpu = false;
};
// The dylib driver was later renamed. Under its new title, old results get their thresholds and match newer ones.
constexpr std::array<Runner, 8> runners{{{"iree-llvm-cpu", "IREE-LLVM-CPU"},
                                         {"iree-llvm-cpu-sync", "IREE-LLVM-CPU-Sync"},
                                         {"iree-dylib", "IREE-LLVM-CPU"},
                                         {"iree-dylib-sync", "IREE-LLVM-CPU-Sync"},
                                         {"iree-vmvx", "IREE-VMVX"},
                                         {"iree-vmvx-sync", "IREE-VMVX-Sync"},
                                         {"iree-vulkan", "IREE-Vulkan", true},
                                         {"iree-cuda", "IREE-CUDA", true}}};

std::string commaJoined(Value list) {
    std::string text(list.text());
    for (const Value item : list)
        text += (text.empty() ? "" : ",") + std::string(item.text());
    return text;
}

std::string cpuName(Value device) {
    const std::string abi(device["cpu_abi"].text());
    if (abi != "arm64-v8a")
        return device["cpu_uarch"].text().empty() ? abi : abi + '-' + std::string(device["cpu_uarch"].text());
    const auto hasAny = [&](std::initializer_list<std::string_view> features) {
        for (const Value feature : device["cpu_features"])
            if (std::ranges::find(features, feature.text()) != features.end())
                return true;
        return false;
    };
    if (hasAny({"fphp", "dcpop", "sha3", "sm3", "sm4", "asimddp", "sha512", "sve"}))
        return "ARMv8.2-A";
    return hasAny({"atomics", "asimdrdm"}) ? "ARMv8.1-A" : "ARMv8-A";
}

struct LatencyRule {
    QRegularExpression pattern;
    Threshold threshold;
};

LatencyRule rule(const char* pattern, Threshold threshold) {
    return {QRegularExpression(QLatin1Char('^') + QLatin1String(pattern)), threshold};
}
constexpr Threshold percent(double share) {
    return {share / 100, 0};
}
constexpr Threshold microseconds(double difference) {
    return {0, difference / 1e6};
}

} // namespace

std::string ireeName(Value info) {
    if (!info["name"].text().empty() || info["model_name"].text().empty())
        return std::string(info["name"].text());

    const auto known = std::ranges::find(runners, info["runner"].text(), &Runner::id);
    const Runner runner = known == runners.end() ? Runner{.title = info["runner"].text()} : *known;
    const Value device = info["device_info"];
    std::string name(info["model_name"].text());
    if (const std::string tags = commaJoined(info["model_tags"]); !tags.empty())
        name += " [" + tags + ']';
    name += " (" + std::string(info["model_source"].text()) + ") ";
    if (info.has("target_arch"))
        return name + std::string(info["target_arch"].text()) + " [" + commaJoined(info["compile_tags"]) + ']';
    const std::string mode = commaJoined(info["bench_mode"]);
    name += info["compile_tags"].isSet() ? '[' + commaJoined(info["compile_tags"]) + "][" + mode + ']' : mode;
    const std::string processor =
        runner.usesGpu ? "GPU-" + std::string(device["gpu_name"].text()) : "CPU-" + cpuName(device);
    return name + " with " + std::string(runner.title) + " @ " + std::string(device["model"].text()) + " (" +
           processor + ')';
}

Threshold ireeLatencyThreshold(std::string_view name) {
    // The first match wins. Most are written for the names of the older layouts.
    static const std::vector<LatencyRule> rules{
        rule("DeepLabV3.*big-core.*LLVM-CPU.* @ Pixel", percent(20)),
        rule("MobileBertSquad.*big-core.*LLVM-CPU-Sync @ Pixel-4", percent(20)),
        rule("MobileNetV2.*LLVM-CPU.* @ Pixel", percent(15)),
        rule("MobileNetV3Small.*LLVM-CPU.* @ Pixel", percent(25)),
        rule("MobileSSD.*little-core.*LLVM-CPU.* @ Pixel-6", percent(20)),
        rule("PoseNet.*big-core.*LLVM-CPU.* @ Pixel", percent(15)),
        rule("DeepLabV3_fp32.*x86_64", microseconds(1000)),
        rule("EfficientNet_int8.*x86_64", microseconds(1000)),
        rule("MobileNetV1_fp32.*x86_64", microseconds(1000)),
        rule("MobileNetV2_fp32.*x86_64", microseconds(2000)),
        rule("MobileNetV3Small_fp32.*x86_64", microseconds(1000)),
        rule("PersonDetect_int8.*x86_64", microseconds(500)),
        rule("PoseNet_fp32.*x86_64", microseconds(1000)),
        rule("MobileBertSquad.*int8.*full-inference.*GPU-Mali", percent(10)),
        rule("MobileBertSquad.*fp16.*full-inference.*GPU-Mali", percent(10)),
        rule("MobileNetV3Small.*full-inference.*GPU-Mali", microseconds(2000)),
        rule("DeepLabV3.*GPU-Mali", microseconds(1000)),
        rule("PersonDetect.*int8.*GPU-Mali", microseconds(200)),
        rule("EfficientNet.*int8.*GPU-Mali", microseconds(1500)),
        rule("MobileNet.*GPU", microseconds(1000)),
        rule(".*CPU-ARM", percent(10)),
        rule(".*x86_64", percent(10)),
    };
    const QString text = toQString(name);
    for (const LatencyRule& candidate : rules)
        if (candidate.pattern.match(text).hasMatch())
            return candidate.threshold;
    return percent(5);
}

} // namespace benchlens
