#pragma once

#include <QString>

#include <string_view>

namespace benchlens {

/// Replaces the file in one step, or throws `Error` and leaves the old one whole. The folder must exist.
/// A stream is written to where it stands.
void writeAtomically(const QString& path, std::string_view bytes);

/// From now on, a write past the limit on file sizes (`ulimit -f`) fails, and does not end the program.
void surviveFileSizeLimit();

/// Whether the path names a device, a pipe, or an open descriptor such as /dev/stdout, whatever that leads to.
bool isStream(const QString& path);

} // namespace benchlens
