#pragma once

#include "models/formats/syntax/value.h"

#include <QString>

namespace benchlens {

/// One item of a Google Benchmark document's `benchmarks`. Its texts point into the record that was read.
struct GoogleBenchmarkRow {
    enum class Type : std::uint8_t {
        /// One repetition: a sample.
        Iteration,
        Mean,
        Median,
        StandardDeviation,
        /// A curve fit, a coefficient of variation, or a statistic of the user's.
        OtherAggregate,
        Failed,
        Skipped
    };

    /// Takes the place of the row read before, so that one object serves a whole file without allocating.
    /// Returns false, with `fault` set, if the row cannot be used.
    bool read(Value row);

    Type type = Type::Iteration;
    /// The row's own name, and the same without an aggregate's suffix.
    std::string_view name;
    std::string_view caseName;
    /// An old file marks an aggregate by nothing but the end of its name.
    bool typeIsGuessed = false;
    /// Seconds an iteration; absent if the row does not give it. Possibly not finite.
    std::optional<double> realTime;
    std::optional<double> cpuTime;
    /// The number of repetitions behind an aggregate; 0 if not stated.
    std::uint32_t repetitions = 0;
    /// Why it failed or was skipped.
    std::string_view message;
    std::string_view label;
    /// Every other member but for bookkeeping: `bytes_per_second`, `items_per_second` and user counters.
    std::vector<Value> counters;
    /// A whole sentence.
    QString fault;
};

} // namespace benchlens
