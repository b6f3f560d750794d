#pragma once

// The formats layer turns bytes into runs. `input` finds, unpacks and decodes files. `syntax` parses JSON, YAML and CSV
// into records. Each reader in `readers` recognises one format by its content, and the generic one infers the fields
// of any other. `arrangement` then joins the files that were read into runs. Bad input becomes a problem, and reading
// goes on.

#include "models/base/progress.h"
#include "models/config/rules.h"
#include "models/formats/arrangement/assembly.h"
#include "models/run/run.h"

#include <QStringList>

namespace benchlens {

struct LoadOptions {
    std::vector<Mapping> mappings;
    NameChoices nameChoices;
    /// Files that differ only in settings among these are repeats. Their cases keep the keys, for matching to ignore.
    std::vector<Symbol> ignoredKeys;
    /// Also report what is against a format's schema though it can be read.
    bool strict = false;
    /// Read the monitor file that stands beside a run under the matching name.
    bool findMonitor = true;
    /// Return a run without cases, for the sake of its problems, where otherwise `Error` would be thrown.
    bool allowEmpty = false;
    Progress* progress = nullptr;
};

/// One side, variant or history.
struct LoadInput {
    /// With `text`, one name for it.
    QStringList paths;
    /// Bytes in memory, such as pasted text.
    std::optional<std::string> text;
    /// Keep every run. Otherwise a file that holds a history gives only its newest, and a copied run counts once.
    bool isHistory = false;
    /// Take it as a history, unless its settings tell all of its records apart, as those of a sweep do.
    bool mayBeHistory = false;
    Grouping grouping = Grouping::Detect;
};

/// Reads all inputs of a request, and returns the runs of each. They are read together so that a field means the same
/// in all of them. Throws as `loadRuns` does.
std::vector<LoadedSide> loadSides(const std::vector<LoadInput>& inputs, const LoadOptions& options = {});
/// Reads files, folders and archives ("-" is standard input) into runs, in the order given. Files with different cases
/// become parts of one run. A monitor file among them becomes the timeline of the run whose time it covers.
/// Throws `Error` for a path that is missing, empty, unreadable or of no known format, and `Cancelled`.
Runs loadRuns(const QStringList& paths, const LoadOptions& options = {});
/// The same for one side of a comparison: of a file that holds a history, only the newest run. A run that
/// is there twice counts once.
Runs loadSide(const QStringList& paths, const LoadOptions& options = {});
/// The same for bytes in memory, such as pasted text.
Runs loadBytes(const std::string& name, std::string bytes, const LoadOptions& options = {});

/// Whether the file holds machine readings and no results. Looks at its start only; never throws.
bool isMonitorFile(const QString& path);

} // namespace benchlens
