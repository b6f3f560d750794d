#pragma once

#include "models/base/progress.h"

#include <QStringList>

#include <string_view>

namespace benchlens {

/// The lines around a record, as the readers saw them.
struct SourceExcerpt {
    QStringList lines;
    /// The number of the first of them, from 1.
    std::uint32_t firstLine = 1;
    /// The record's line laid out for reading, if it is one long JSON object.
    QString unfolded;
};

/// `line` counts from 1; 0 gives the start. Throws `Error` if the text no longer has that line.
SourceExcerpt excerptOfText(std::string_view text, std::uint32_t line);
/// `file` is as a record or a problem names it, and so may lie inside an archive. Throws `Error` and `Cancelled`.
SourceExcerpt excerptOfFile(const QString& file, std::uint32_t line, Progress& progress);

} // namespace benchlens
