#pragma once

#include "models/analysis/comparison.h"

namespace benchlens {

/// The metrics of all runs of a comparison, numbered by name, and their variants in `Comparison::metrics`.
class MetricTable {
public:
    struct Name {
        /// As the newest run that has it describes it, under the name that it has here.
        Metric metric;
        bool inBaseline = false;
        bool inCandidate = false;
        bool wanted = true;
        std::vector<std::uint32_t> variants;
    };

    /// `runs` are the baseline's, then the candidate's. Throws `Error` if the options ask for a metric that none has.
    MetricTable(Comparison& comparison, std::span<const Run* const> runs);

    std::size_t size() const { return m_names.size(); }
    const Name& operator[](std::uint32_t number) const { return m_names[number]; }
    std::uint32_t numberOf(std::size_t run, MetricId id) const { return m_numbers[run][indexOf(id)]; }
    std::uint32_t firstWanted() const;

    /// The metric's place in `Comparison::metrics`, to which it is added if new.
    std::uint32_t variantOf(std::uint32_t number, const Metric& metric);
    /// Reorders `Comparison::metrics` from the order in which cases first had them to that which the format gives.
    void putInOrder();

private:
    Comparison& m_comparison;
    std::vector<Name> m_names;
    std::vector<std::vector<std::uint32_t>> m_numbers;
};

} // namespace benchlens
