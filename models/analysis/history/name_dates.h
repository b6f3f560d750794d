#pragma once

#include <QDate>
#include <QStringList>

#include <vector>

namespace benchlens {

/// The dates in paths that write the year last, and so do not sort as text: `27-12-2025`, `12-27-2025`, `Jan-2026`.
/// Where day and month could be either way round, they are read so that the dates lie closest together. Empty unless
/// every path has one.
std::vector<QDate> datesInNames(const QStringList& paths);

} // namespace benchlens
