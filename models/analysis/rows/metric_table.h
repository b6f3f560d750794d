#pragma once

#include "models/analysis/comparison.h"

namespace benchlens {

/// The metrics of all runs of a comparison, numbered by name, and their forms in `Comparison::metrics`.
class MetricTable {
public:
    struct Name {
        /// As the newest run that has it describes it, under the name that it has here.
        Metric metric;
        /// Whether each variant has it.
        std::vector<bool> inVariant;
        bool wanted = true;
        std::vector<std::uint32_t> forms;
    };

    /// Throws `Error` if the options ask for a metric that none has.
    explicit MetricTable(Comparison& comparison);

    std::size_t size() const { return m_names.size(); }
    const Name& operator[](std::uint32_t number) const { return m_names[number]; }
    /// `run` is a place in `Comparison::allRuns`.
    std::uint32_t numberOf(std::size_t run, MetricId id) const { return m_numbers[run][indexOf(id)]; }
    std::uint32_t firstWanted() const;

    /// The metric's place in `Comparison::metrics`, to which it is added if new.
    std::uint32_t placeOf(std::uint32_t number, const Metric& metric);
    /// Reorders `Comparison::metrics` from the order in which cases first had them to that which the format gives.
    void putInOrder();

private:
    Comparison& m_comparison;
    std::vector<Name> m_names;
    std::vector<std::vector<std::uint32_t>> m_numbers;
};

} // namespace benchlens
