#pragma once

#include <string>
#include <string_view>

namespace benchlens {

/// What a path of folders says about the runs in it.
struct FolderMeaning {
    /// Its counters, dates, versions and commits, which only tell repeats apart.
    std::string repeat;
    /// Its other names, which say what differs: "h100" of "2026-01-05/h100/run-3".
    std::string variant;
};
FolderMeaning meaningOfFolder(std::string_view folder);

/// Empty for a bare name.
std::string folderOf(std::string_view path);
/// What follows the last slash.
std::string_view lastPartOf(std::string_view path);
/// The longest path that both are, or lie in.
std::string commonPath(std::string first, std::string_view second);

/// Whether the name ends as those of JSON, YAML and CSV files do.
bool hasDataExtension(std::string_view name);

} // namespace benchlens
