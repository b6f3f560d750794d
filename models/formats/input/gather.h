#pragma once

#include "models/formats/input/archives.h"
#include "models/formats/source.h"

namespace benchlens {

/// The files behind one path.
struct Gathered {
    /// Decoded to UTF-8, in natural order of their places.
    std::vector<Source> sources;
    /// A folder or an archive, in which unrelated files are to be expected.
    bool isCollection = false;
    /// Files inside that could not be read, and those skipped.
    std::vector<Problem> problems;
    std::vector<Problem> notes;
};

/// A file, a folder, an archive, a path into an archive, or "-" for standard input. Throws `Error` if the path itself
/// cannot be read.
Gathered gatherPath(const QString& path, Progress* progress, const RelevanceTest& isRelevant = {});
/// The archive, or other file, that a path leads into. Empty if there is none.
std::string fileAround(std::string_view path);
/// Bytes that are already in memory, such as pasted text.
Gathered gatherBytes(const std::string& name, std::string bytes, Progress* progress,
                     const RelevanceTest& isRelevant = {});

} // namespace benchlens
