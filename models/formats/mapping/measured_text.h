#pragma once

#include <optional>
#include <string_view>

namespace benchlens {

struct MeasuredText {
    double value = 0;
    /// As written; may be empty.
    std::string_view unit;
};

/// "12.5", "12.5 ms", "93%", "19/20 (95%)", "1,234.5 req/s", "12.5 ± 0.3 ms", "1m30s" or "1:02:03". Nothing for
/// "1,234", which has two readings.
std::optional<MeasuredText> readMeasuredText(std::string_view text);

/// Stands for "not measured": nothing, a dash, "n/a".
bool isPlaceholder(std::string_view text);
/// "None", which is a placeholder among numbers and a value like any other among texts.
bool isNone(std::string_view text);
/// "failed", "OOM", "Error: no device".
bool tellsOfFailure(std::string_view text);
bool tellsOfSkipping(std::string_view text);

} // namespace benchlens
