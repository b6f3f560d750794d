#pragma once

// What the names of several files or folders say about them, before any is read.

#include <QStringList>
#include <vector>

namespace benchlens {

/// Whether the paths are named as the points of a history are: by commits, versions, dates or counters.
bool showsSequence(const QStringList& paths);

/// The paths of one alternative.
struct NamedPaths {
    QStringList paths;
    /// What their names share. Empty for a single path.
    QString name;
};

struct NameGroups {
    std::vector<NamedPaths> groups;
    /// The names differ in two or more settings, and in no word: `tp4_ctx1024`, `tp8_ctx2048`.
    bool formGrid = false;
};

/// Paths whose names differ only in the value of a counter, a date or a commit belong together. So do those that differ
/// in settings, if each other name comes with several. The groups are in natural order.
NameGroups groupByName(QStringList paths);

} // namespace benchlens
