#pragma once

#include "models/base/problem.h"
#include "models/config/rules.h"

#include <QStringList>

namespace benchlens {

/// One of Dana's series with its sample at the build being uploaded.
struct DanaSeries {
    std::string id;
    std::string name;
    /// HTML.
    std::string description;
    /// One of Dana's units, which `value` and the absolute part of `threshold` are in.
    std::string unit;
    double value = 0;
    Threshold threshold;
    Direction better = Direction::Lower;
};

struct DanaBatch {
    std::vector<DanaSeries> series;
    /// The one that all files name; empty if none does.
    QString commit;
    bool hasIreeFiles = false;
    bool hasOtherFiles = false;
    std::vector<Problem> problems;
    /// Cases that have nothing to send, a sentence each.
    QStringList remarks;
};

/// IREE's files give IREE's own series. Any other run gives one for each judged metric of each case, with the threshold
/// that `check` would use. Throws `Error` for a file that cannot be read, a repeated name or id, or differing commits.
DanaBatch readDanaBatch(const QStringList& paths, const QString& rulesFile);

} // namespace benchlens
