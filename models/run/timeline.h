#pragma once

#include "models/base/numbers.h"
#include "models/base/symbol.h"

#include <span>
#include <string>
#include <vector>

namespace benchlens {

/// Something about the machine that a reader found measured, such as its free memory.
struct Gauge {
    /// The same in every language, unlike the title.
    Symbol name;
    /// Empty for one that is not drawn.
    Symbol title;
    /// "bytes", "%" or none.
    Symbol unit;
    /// A reading outside this range puts `flag` on the records that it belongs to: "memory pressure".
    double leastHealthy = -std::numeric_limits<double>::infinity();
    double mostHealthy = std::numeric_limits<double>::infinity();
    Symbol flag;
    /// Where its readings are levels, their names.
    std::vector<std::pair<double, Symbol>> levels;

    bool isUnhealthy(double reading) const { return reading < leastHealthy || reading > mostHealthy; }
};

/// The readings of some gauges, in rows: one for each moment or for each record.
class Readings {
public:
    struct Column {
        Gauge gauge;
        /// May end before the last row.
        std::vector<float> values;

        /// Not a number where there is no reading.
        double at(std::size_t row) const { return row < values.size() ? values[row] : noValue; }
    };

    /// Ignores what is not finite.
    void set(const Gauge& gauge, std::size_t row, double value);
    void reserve(std::size_t rows);
    /// Takes in rows that follow `rowsBefore` of its own.
    void append(const Readings& more, std::size_t rowsBefore);
    /// Row n becomes what was row `order[n]`.
    void reorder(std::span<const std::size_t> order);

    const std::vector<Column>& columns() const { return m_columns; }
    /// Not a number where there is no reading.
    double at(Symbol gauge, std::size_t row) const;

private:
    Column& columnOf(const Gauge& gauge);

    std::vector<Column> m_columns;
};

/// What a monitor recorded of the machine during a run.
struct Timeline {
    /// The monitor's file, if it is not the run's own.
    std::string source;
    /// Unix seconds, ascending, with a row of `readings` for each.
    std::vector<double> times;
    Readings readings;
    /// Seconds between rows, if stated.
    double interval = noValue;

    bool empty() const { return times.empty(); }
    /// The first row from `start` on, and the one after the last up to `end`. Equal if either is unknown.
    std::pair<std::size_t, std::size_t> rowsBetween(double start, double end) const;
    void append(const Timeline& more);
    void sortByTime();
};

} // namespace benchlens
