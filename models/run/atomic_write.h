#pragma once

#include <QString>

#include <string_view>

namespace benchlens {

/// Replaces the file in one step, or throws `Error` and leaves the old one whole. The folder must exist.
void writeAtomically(const QString& path, std::string_view bytes);

} // namespace benchlens
