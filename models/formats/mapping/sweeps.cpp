#include "models/formats/mapping/sweeps.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace benchlens {
namespace {

/// A number that takes more values within one case is measured.
constexpr std::size_t longestSweep = 256;
constexpr std::size_t longestUnorderedSweep = 16;

bool isOrdered(const ValueSeries& series) {
    return series.rises || series.falls;
}

bool isWhole(const ValueSeries& series) {
    return std::ranges::all_of(series.counts, [](const auto& entry) { return entry.first == std::floor(entry.first); });
}

bool couldBeChosen(const ValueSeries& series) {
    const std::size_t size = series.counts.size();
    return size > 1 && (isOrdered(series) ? size <= longestSweep : size <= longestUnorderedSweep && isWhole(series));
}

/// Three values or more, or two that both recur, of which the largest is twice the smallest. After the measurements,
/// it must also reach 2, since shares and scores stand there.
bool isWide(const ValueSeries& series, bool isLeading) {
    const auto recurs = [](const auto& entry) { return entry.second > 1; };
    return (series.counts.size() > 2 || std::ranges::all_of(series.counts, recurs)) &&
           series.counts.rbegin()->first >= std::max(2 * series.counts.begin()->first, isLeading ? 0.0 : 2.0);
}

/// Whether each value is repeated about as often.
bool isBalanced(const ValueSeries& series) {
    const auto [fewest, most] =
        std::ranges::minmax_element(series.counts, {}, [](const auto& entry) { return entry.second; });
    return most->second < 2 * fewest->second;
}

bool agree(const ValueSeries& left, const ValueSeries& right, bool isLeading) {
    const auto shared = static_cast<std::size_t>(
        std::ranges::count_if(left.counts, [&](const auto& entry) { return right.counts.contains(entry.first); }));
    const std::size_t fewer = std::min(left.counts.size(), right.counts.size());
    const std::size_t more = std::max(left.counts.size(), right.counts.size());
    // With one value a file, the files are more likely repeats, so the sides must agree in full.
    if (!left.variesInFile || !right.variesInFile)
        return shared == more;
    // A side may lack some values, as after a crash, but measured numbers would disagree both ways.
    return shared == fewer || (isLeading && shared * 2 > more);
}

} // namespace

void ValueSeries::add(double value, std::size_t file) {
    if (counts.size() > longestSweep)
        return;
    if (std::exchange(m_file, file) != file)
        m_inFile.clear();
    if (m_inFile.insert(value).second && m_inFile.size() > 1) {
        variesInFile = true;
        rises &= value == *m_inFile.rbegin();
        falls &= value == *m_inFile.begin();
    }
    ++counts[value];
}

bool looksSwept(const std::map<std::size_t, ValueSeries>& sides, bool isLeading) {
    const ValueSeries& first = sides.begin()->second;
    if (sides.size() == 1)
        return first.variesInFile && couldBeChosen(first) &&
               ((isLeading && isWhole(first)) || (isOrdered(first) && isWide(first, isLeading) && isBalanced(first)));
    bool hasBalancedSide = false;
    for (const auto& side : sides) {
        const auto agrees = [&](const auto& other) { return agree(side.second, other.second, isLeading); };
        if (!couldBeChosen(side.second) || !std::ranges::all_of(sides, agrees))
            return false;
        hasBalancedSide |= isBalanced(side.second);
    }
    return hasBalancedSide || (isLeading && first.variesInFile);
}

} // namespace benchlens
