#pragma once

// Arranging says what each file is: a part of a run, a repeat, or another workload. Files are repeats only if nothing
// but a time, an id or a counter tells them apart. So settings that differ become keys, then the parts of the names
// that differ, and only then are files joined into runs. Keys are decided once for all sides, so that their cases
// match.

#include "models/config/rules.h"
#include "models/formats/arrangement/part.h"

namespace benchlens {

/// How one file was understood.
struct InputFile {
    std::string path;
    /// The path that it was read by: its own, or its folder's for a format that is read by the folder. Empty if it has
    /// no cases.
    std::string source;
    /// The format's id; empty if none read it.
    std::string format;
    /// The place among the side's runs of the last run that it went into.
    std::optional<std::size_t> run;
    /// From its own and its folders' names. The attributes include the counters, `file` and `folder`.
    Keys keys;
    Keys attributes;
    /// Why it went into no run.
    QString skipped;
};

struct LoadedSide {
    Runs runs;
    std::vector<InputFile> files;
};

/// Turns each side's parts into runs. Parts without cases only lend their problems and timelines.
std::vector<LoadedSide> arrange(std::vector<SideParts> sides, const NameChoices& choices,
                                std::span<const Symbol> ignoredKeys);

} // namespace benchlens
