#pragma once

#include <string>
#include <string_view>

namespace benchlens {

/// Empty for a bare name.
std::string folderOf(std::string_view path);
/// What follows the last slash.
std::string_view lastPartOf(std::string_view path);
/// The last part without its extension, or without both of `.json.gz`.
std::string_view stemOf(std::string_view path);
/// The longest path that both are, or lie in.
std::string commonPath(std::string first, std::string_view second);

/// Whether the name ends as those of JSON, YAML and CSV files do.
bool hasDataExtension(std::string_view name);

} // namespace benchlens
