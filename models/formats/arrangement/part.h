#pragma once

#include "models/run/run.h"

#include <functional>

namespace benchlens {

/// How the files of one side belong together.
enum class Grouping : std::uint8_t {
    /// By their cases and names: see docs/inputs.md.
    Detect,
    /// The same, but files that are listed one by one are taken as those of a folder are.
    AsFolder,
    /// All are one run, so whatever tells their names apart is a key, also a counter or a date.
    Parts,
    /// The paths given, or the entries of the one folder given, are repeats whatever their names.
    Repeats,
    /// The same, but they are points in time: a setting that changes is an event, and folders are never joined.
    History
};

/// What one file, or one folder of a format that is read by the folder, yielded.
struct Part {
    Run run;
    /// The path that was opened, and the folder below it that holds this part.
    std::string root;
    std::string folder;
    /// Whether `root` is a folder or an archive.
    bool isInCollection = false;

    /// What its file and folder names gave. `nameAttributes` ends with the whole names.
    Keys nameKeys;
    Keys nameAttributes;
    Keys counters;
    /// Its counters, dates and commits as one text. Parts in which these are equal join first.
    std::string repeat;
    /// Parts that differ in this are never joined.
    std::string point;
};

struct SideParts {
    std::vector<Part> parts;
    Grouping grouping = Grouping::Detect;
    /// Otherwise a file that holds a history gives only its newest run, and a copied run counts once.
    bool keepsEveryRun = false;
    /// It was only guessed to be a history.
    bool mayBeSweep = false;
};

/// Lets `edit` change each case's keys and attributes. Cases whose keys become equal are merged.
void editCases(Run& run, const std::function<void(CaseId, Keys& keys, Keys& attributes)>& edit);

/// Visits the keys of each case but the set-up checks, which any file may repeat.
template <class Visit>
void forEachBenchmark(const Run& run, Visit visit) {
    for (std::uint32_t index = 0; index < run.cases.size(); ++index)
        if (run.cases[index].role != CaseRole::Infrastructure)
            visit(run.keys[index]);
}

} // namespace benchlens
