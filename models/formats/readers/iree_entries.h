#pragma once

#include "models/formats/source.h"

#include <functional>
#include <span>

// IREE's files as both its reader and `dana-upload` see them, whatever their layout.

namespace benchlens {

enum class IreeFile : std::uint8_t { Results, CompileStatistics };
/// Empty for any other file.
std::optional<IreeFile> ireeFileKind(Source& source);

/// One metric of one entry, in its held unit.
struct IreeMeasurement {
    Metric metric;
    std::vector<double> samples;
    /// As the file states it, else that of the samples.
    double mean = noValue;
    Threshold threshold;
};

/// One benchmark, or one compiled module.
struct IreeEntry {
    std::string name;
    /// Empty in the oldest layouts.
    std::string id;
    Symbol model;
    Symbol modelSource;
    /// The device that ran it, or the target that it was compiled for.
    Key hardware;
    std::uint32_t line = 0;
    /// Why it failed; empty if it did not.
    QString failure;
    /// The main metric first.
    std::vector<IreeMeasurement> measurements;
};

/// Visits each entry that has a measurement or a failure; the others become problems of `run`. Returns the commit.
std::string forEachIreeEntry(Source& source, IreeFile kind, RunBuilder& run,
                             const std::function<void(const IreeEntry&)>& visit);

} // namespace benchlens
