#pragma once

#include "models/run/run.h"

#include <QStringList>

namespace benchlens {

struct BaselineChoice {
    bool firstIsBaseline = true;
    /// A sentence for the user.
    QString reason;
};

/// By name (base, main, old against candidate, pr, new), else by timestamp, else by order.
BaselineChoice chooseBaseline(const QString& firstPath, const Runs& first, const QString& secondPath,
                              const Runs& second);

/// Throws `Error` if a path of one side is among the other's, or lies in one of its folders: runs that are on both
/// sides would dilute a change. The very same paths on both sides are allowed.
void requireSeparateSides(const QStringList& baseline, const QStringList& candidate);

} // namespace benchlens
