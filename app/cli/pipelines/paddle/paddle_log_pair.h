#pragma once

#include "models/analysis/comparison.h"

#include <QStringList>

namespace benchlens {

/// One Paddle case's two logs, and what `paddle-check` makes of them.
class LogPair {
public:
    LogPair(const Comparison& comparison, CaseIndex index);

    Symbol key(Symbol name) const { return valueOf(m_comparison.keysOf(m_index), name); }
    bool isSpeed() const;
    /// "conv2d_0 (forward)"
    QString name() const;
    /// "[paddle gpu speed]"
    QString tags() const;

    /// Why the case fails the check; empty if it does not.
    QString failure() const;
    /// Why a case that does not fail was not compared; empty if it was.
    QString remark() const;
    /// Empty unless both sides have a result. Pipelines match these lines, so they are not translated.
    QStringList block() const;

private:
    RunCase find(Side side) const;
    QString timeChange(Symbol metric) const;

    const Comparison& m_comparison;
    CaseIndex m_index;
    RunCase m_develop;
    RunCase m_pr;
};

} // namespace benchlens
