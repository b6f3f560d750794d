#include "models/analysis/rows/run_pairs.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace benchlens {
namespace {

/// For each run, the numbers in its path that not all of the side's runs share.
std::vector<QStringList> countersOf(std::span<const Run* const> runs) {
    static const QRegularExpression number("0*([0-9]+)");
    std::vector<QStringList> counters;
    for (const Run* run : runs) {
        QStringList& numbers = counters.emplace_back();
        for (const QRegularExpressionMatch& match : number.globalMatch(QString::fromStdString(run->source)))
            numbers << match.captured(1);
    }
    for (qsizetype place = counters.front().size(); place-- > 0;) {
        const QString first = counters.front()[place];
        if (std::ranges::all_of(counters, [&](const QStringList& numbers) { return numbers.value(place) == first; }))
            for (QStringList& numbers : counters)
                numbers.removeAt(place);
    }
    return counters;
}

} // namespace

std::vector<std::size_t> partnersOf(std::span<const Run* const> baseline, std::span<const Run* const> candidate) {
    if (baseline.size() != candidate.size() || baseline.size() < 2)
        return {};
    std::map<QStringList, std::size_t> unpaired;
    std::size_t place = 0;
    for (const QStringList& counter : countersOf(candidate))
        unpaired[counter] = place++;
    std::vector<std::size_t> partners;
    for (const QStringList& counter : countersOf(baseline)) {
        const auto partner = unpaired.extract(counter);
        if (!partner)
            return {};
        partners.push_back(partner.mapped());
    }
    return partners;
}

} // namespace benchlens
