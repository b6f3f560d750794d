#pragma once

#include "models/run/run.h"

#include <QStringList>

namespace benchlens {

struct BaselineChoice {
    enum class Reason : std::uint8_t { BaselineWord, CandidateWord, Timestamps, Order };
    bool firstIsBaseline = true;
    Reason reason = Reason::Order;
    /// The word in a name that decided.
    std::string word;
};

/// The place of the first name with a word such as base or main in it; else 0.
std::ptrdiff_t likelyBaseline(std::span<const Symbol> names);

/// By name (base, main, old against candidate, pr, new), else by timestamp, else by order.
BaselineChoice chooseBaseline(const QString& firstPath, const Runs& first, const QString& secondPath,
                              const Runs& second);

/// Throws `Error` if a path of one side is among the other's, or lies in one of its folders: runs that are on both
/// sides would dilute a change. The very same paths on both sides are allowed.
void requireSeparateSides(const QStringList& baseline, const QStringList& candidate);
/// Whether it has a word such as "main" or "old".
bool namesBaseline(Symbol name);

} // namespace benchlens
