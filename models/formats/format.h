#pragma once

#include "models/config/rules.h"
#include "models/formats/source.h"

#include <deque>

namespace benchlens {

/// What a reader is given, and where it puts its runs.
struct Reading {
    /// One file, or all of a folder's files of this format: see `Format::wholeFolder`.
    std::vector<Source*> sources;
    std::span<const Mapping> mappings;
    /// Also report what is against the format's schema though it can be read.
    bool strict = false;
    /// Starts with one. A file that holds a history adds more, oldest first; those without cases are dropped.
    std::deque<RunBuilder> runs = std::deque<RunBuilder>(1);

    Source& source() { return *sources.front(); }
    RunBuilder& run() { return runs.front(); }
};

struct Format {
    /// As JSON output names it: "google-benchmark".
    std::string_view id;
    /// As people name it: "Google Benchmark".
    std::string_view title;
    /// Looks at the head or the sample only.
    bool (*recognises)(Source&) = nullptr;
    void (*read)(Reading&) = nullptr;
    /// All its files in one folder are read together.
    bool wholeFolder = false;
    /// For such a format: a file that only adds to others, and is read with the nearest folder that has any.
    bool (*isSupplement)(Source&) = nullptr;
    /// A file that repeats the results in and below its folder, and is read only where those are missing.
    bool (*isSummary)(Source&) = nullptr;
    /// Globs for the names of other files that its tool writes, whose numbers repeat or explain the results.
    std::vector<std::string_view> sideFiles;
    /// For a format that is data, from resources/formats. It has no `recognises`.
    const Mapping* definition = nullptr;
    /// Takes what no other format does.
    bool isFallback = false;
};

/// In the order in which they are tried.
std::vector<Format> allFormats();
/// Gives each source its format, if any recognises it, and its mapping if it is read by one. `inputs` holds the sources
/// of each side.
void identifyFormats(std::span<const std::vector<Source*>> inputs, std::span<const Mapping> mappings,
                     Progress* progress);
/// Whether any format takes a file that begins with this text, which is longer than `Bytes::headSize`.
bool isOfAnyFormat(const std::string& name, const std::string& start, std::span<const Mapping> mappings);
/// The titles of all formats as one phrase, for messages and help.
QString supportedFormats();

} // namespace benchlens
