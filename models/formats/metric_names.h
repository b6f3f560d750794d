#pragma once

#include "models/run/metric.h"

#include <string>
#include <string_view>

namespace benchlens {

/// What the name of a number says about it.
struct NameMeaning {
    /// As `parseUnit` takes it: "ms", "tokens/s", "GB". Empty if the name gives none.
    std::string unit;
    Direction better = Direction::None;
    /// A score such as accuracy or loss.
    bool quality = false;
    /// A standard deviation or the like, which has no direction whatever it is the spread of.
    bool spread = false;
    /// A count or share of errors, timeouts or lost requests.
    bool countsFailures = false;
    /// A word such as "saved" or "drop" set the direction or left it open, so the unit must not decide it.
    bool overridesUnit = false;

    /// Whether the name is plainly that of a measurement.
    bool isMeasurement() const { return better != Direction::None || spread || overridesUnit; }
};

/// Reads `latency_ms`, `tokens_per_sec`, `peakMemGB`, `Throughput (req/s)` or `accuracy`. What the name does not say is
/// left empty, never guessed.
NameMeaning meaningOfName(std::string_view name);

/// Whether the name is that of a time, with or without a unit: `latency`, `wall_time`.
bool namesDuration(std::string_view name);

/// The words of a name that say what is measured, without those for a statistic or a unit: both `mean_latency_ms` and
/// `latency_std` give "latency", and `p99_ms` gives nothing.
std::string subjectOfName(std::string_view name);

} // namespace benchlens
