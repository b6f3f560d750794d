#include "models/run/timeline.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace benchlens {

Readings::Column& Readings::columnOf(const Gauge& gauge) {
    const auto found = std::ranges::find(m_columns, gauge.name, [](const Column& column) { return column.gauge.name; });
    return found == m_columns.end() ? m_columns.emplace_back(Column{gauge}) : *found;
}

void Readings::set(const Gauge& gauge, std::size_t row, double value) {
    if (!std::isfinite(value))
        return;
    std::vector<float>& values = columnOf(gauge).values;
    while (values.size() <= row)
        values.push_back(static_cast<float>(noValue));
    values[row] = static_cast<float>(value);
}

void Readings::reserve(std::size_t rows) {
    for (Column& column : m_columns)
        column.values.reserve(rows);
}

void Readings::append(const Readings& more, std::size_t rowsBefore) {
    for (const Column& column : more.m_columns) {
        std::vector<float>& values = columnOf(column.gauge).values;
        values.resize(rowsBefore, static_cast<float>(noValue));
        values.insert(values.end(), column.values.begin(), column.values.end());
    }
}

void Readings::reorder(std::span<const std::size_t> order) {
    for (Column& column : m_columns) {
        std::vector<float> values(order.size());
        std::ranges::transform(order, values.begin(),
                               [&](std::size_t row) { return static_cast<float>(column.at(row)); });
        column.values = std::move(values);
    }
}

double Readings::at(Symbol gauge, std::size_t row) const {
    const auto found = std::ranges::find(m_columns, gauge, [](const Column& column) { return column.gauge.name; });
    return found == m_columns.end() ? noValue : found->at(row);
}

std::pair<std::size_t, std::size_t> Timeline::rowsBetween(double start, double end) const {
    if (!(start <= end))
        return {};
    return {std::ranges::lower_bound(times, start) - times.begin(),
            std::ranges::upper_bound(times, end) - times.begin()};
}

void Timeline::append(const Timeline& more) {
    readings.append(more.readings, times.size());
    times.insert(times.end(), more.times.begin(), more.times.end());
    source = source.empty() ? more.source : source;
    interval = std::isnan(interval) ? more.interval : interval;
}

void Timeline::sortByTime() {
    if (std::ranges::is_sorted(times))
        return;
    std::vector<std::size_t> order(times.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [this](std::size_t row) { return times[row]; });
    readings.reorder(order);
    std::ranges::sort(times);
}

} // namespace benchlens
