#pragma once

#include "models/run/run.h"

#include <QStringList>

namespace benchlens {

/// By file name, with numbers in their natural order. Runs of one file keep their order.
Runs orderedByName(Runs runs);
/// Oldest first by the runs' own timestamps, then by name. A run without a timestamp keeps the place of its name.
Runs orderedByTime(Runs runs);
/// `all`, with the places of the runs in `some` refilled in the order of `some`.
Runs withOrderOf(Runs all, const Runs& some);

/// Without a run that is about to be gated, and was put among them first: by its path, or as a copy.
Runs withoutArchived(Runs runs, const Run& candidate);

/// A short label for each run, no two alike: the first of version, commit, file name and date that tells all apart.
QStringList runLabels(const Runs& runs);
/// Whether the glob matches the run's label, path, file name, commit or version. A commit may also be cut short.
bool isRunNamed(const Run& run, const QString& label, std::string_view pattern);
/// What a run's file says of its commit. Each may be empty.
struct CommitDetails {
    QString title;
    QString author;
    /// A well-formed http or https address, percent-encoded.
    QString url;
};
CommitDetails commitDetails(const Run& run);

/// A hash cut to seven digits; any other name of a commit whole.
QString shortCommit(const Run& run);

} // namespace benchlens
