#include "models/base/problem.h"

#include "models/base/tr.h"

namespace benchlens {

QString Problem::text() const {
    if (file.empty())
        return message;
    if (line == 0)
        return QStringLiteral("%1: %2").arg(toQString(file), message);
    return QStringLiteral("%1:%2: %3").arg(toQString(file), QString::number(line), message);
}

const Problem* firstLoss(std::span<const Problem> problems) {
    for (const Problem& problem : problems)
        if (problem.impact == Impact::RecordsLost)
            return &problem;
    return nullptr;
}

} // namespace benchlens
