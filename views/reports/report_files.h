#pragma once

#include <QStringList>

// What a report may replace: never a file that was read. Paths are compared after following links.

namespace benchlens {

/// Whether the file is a report that benchlens wrote. The JSON and CSV of a single run are results, and not reports.
bool isReport(const QString& path);

/// Whether `path` is the same file as one of `paths`, where "-" is whatever standard input comes from.
bool isAmongFiles(const QString& path, const QStringList& paths);
/// Whether `path` is a file at any depth of one of the folders among `paths`.
bool liesInFolders(const QString& path, const QStringList& paths);

/// Throws `Error` if writing to `output` would replace one of `inputs`, rules, a monitor file, or anything but an
/// earlier report or chart in a folder among `inputs`.
void requireNotAnInput(const QString& output, const QStringList& inputs);
/// The same for the chart files that go beside this Markdown file.
void requireChartsNotInputs(const QString& markdownFile, const QStringList& inputs);

} // namespace benchlens
