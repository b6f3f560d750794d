#pragma once

#include <cstddef>
#include <map>
#include <set>

namespace benchlens {

/// The values that a number of unknown meaning takes within one case and side.
struct ValueSeries {
    /// Files are added one after the other.
    void add(double value, std::size_t file);

    std::map<double, std::size_t> counts;
    /// In each file, new values come in rising or in falling order.
    bool rises = true;
    bool falls = true;
    bool variesInFile = false;

private:
    std::size_t m_file = 0;
    std::set<double> m_inFile;
};

/// Whether one case's values, by side, look chosen and not measured. `isLeading`: the field stands before the
/// measurements, where harnesses write their settings, and its name is not that of a tally.
bool looksSwept(const std::map<std::size_t, ValueSeries>& sides, bool isLeading);

} // namespace benchlens
