#pragma once

#include "models/formats/source.h"

#include <QStringList>

// File handling that the pipeline commands share.

namespace benchlens {

/// What the scripts that these commands replace exit with when they cannot do their job.
inline constexpr int exitScriptFailed = 1;

/// One decoded file. Throws `Error` if it cannot be read, or is a folder or an archive of several.
Source openSource(const QString& path);
/// Throws `Error` with the first fault in the file's syntax, after visiting what could be read.
void forEachRecordOrThrow(Source& source, const RecordVisitor& visit);

/// Atomic. Throws `Error`.
void writeCreatingFolders(const QString& path, std::string_view bytes);

/// The paths that match, in natural order. `*`, `?` and `[…]` stay within a name; `**` is any depth of folders.
/// A pattern without wildcards is returned as it is, whether or not it exists.
QStringList expandWildcards(const QString& pattern);
void sortNaturally(QStringList& paths);

} // namespace benchlens
