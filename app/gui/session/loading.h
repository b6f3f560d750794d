#pragma once

#include "app/gui/session/file_stamp.h"
#include "models/items/workspace.h"

namespace benchlens {

struct LoadedInput {
    Input input;
    bool isCollection = false;
    Runs runs;
    /// Taken before the files were read, so that a change during the reading is noticed.
    FileStamp stamp;
};

/// The runs of a workspace.
struct Loaded {
    Inputs inputs;
    std::vector<LoadedInput> parts;
    Rules rules;
    FileStamp rulesStamp;
    /// Of the monitor files, which may have been found beside the runs.
    FileStamp monitors;
    /// Why the baseline is the baseline, where the program chose it.
    QString reason;

    /// Empty for an input that is not among them.
    Runs runsOf(const Input& input) const;
    std::vector<FileStamp> stamps() const;
    /// The files and folders that were read, the rules among them.
    QStringList pathsRead() const;
};

struct LoadRequest {
    Workspace workspace;
    /// The baseline and the first candidate may be the other way round.
    bool chooseSides = false;
    /// Each joins the input that was measured nearest to it in time.
    QStringList monitors;
    /// Read even the files that have not changed.
    bool afresh = false;
    /// Runs were located again, so the workspace differs from its file.
    bool relocated = false;
};

/// As their file stands now, with the aliases that the workspace adds. Throws `Error`.
Rules rulesFor(const Workspace& workspace);

/// Takes from `before` what has not changed on disk. Throws `Error` and `Cancelled`.
Loaded load(LoadRequest request, const Loaded& before, Progress& progress);

/// What problems and records call pasted text.
QString pastedName(const Input& input);

} // namespace benchlens
