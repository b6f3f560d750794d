#pragma once

#include "models/analysis/comparison.h"
#include "models/formats/arrangement/assembly.h"
#include "models/session/file_stamp.h"
#include "models/session/request.h"

namespace benchlens {

struct LoadedInput {
    Input input;
    /// Of an alternative that consists of several paths.
    Symbol name;
    /// Empty for the files of a collection that went into none of its alternatives.
    Runs runs;
    std::vector<InputFile> files;
    /// Taken before the files were read, so that a change during the reading is noticed.
    FileStamp stamp;
};

/// The runs and the rules of a request.
struct Loaded {
    /// The request's, with its sides chosen and its monitor files placed.
    Inputs inputs;
    /// What the collection was taken for; automatic if there is none, or it has too few runs for a choice.
    Arrangement arrangement = Arrangement::Automatic;
    /// Not fixed for the folder of `benchlens-cli run`, whose two sides are the alternatives.
    Sampling sampling = Sampling::Fixed;
    /// For alternatives, one for each member of the collection; else one for each input.
    std::vector<LoadedInput> parts;
    Rules rules;
    /// The request's and the rules', when the files were joined into runs.
    std::vector<Symbol> ignoredKeys;
    FileStamp rulesStamp;
    /// Of the monitor files, which may have been found beside the runs.
    FileStamp monitors;
    /// Why the baseline is the baseline, where the program chose it.
    QString reason;

    /// Empty for an input that is not among them.
    Runs runsOf(const Input& input) const;
    /// Whether files might be joined into other runs if those keys were the ignored ones.
    bool isRegroupedBy(std::span<const Symbol> ignored) const;
    std::vector<FileStamp> stamps() const;
    /// The files and folders that were read, the rules among them.
    QStringList pathsRead() const;
};

/// As their file stands now, with what the request changes. Throws `Error`.
Rules rulesFor(const Request& request);

/// Takes the runs from `before` if no input has changed. Throws `Error` and `Cancelled`.
Loaded load(Request request, const Loaded& before, Progress& progress);

/// What problems and records call pasted text.
QString pastedName(const Input& input);

} // namespace benchlens
