#pragma once

#include "models/run/run.h"

namespace benchlens {

struct BaselineChoice {
    bool firstIsBaseline = true;
    /// A sentence for the user.
    QString reason;
};

/// By name (base, main, old against candidate, pr, new), else by timestamp, else by order.
BaselineChoice chooseBaseline(const QString& firstPath, const Runs& first, const QString& secondPath,
                              const Runs& second);

} // namespace benchlens
