#include "models/analysis/rows/metric_table.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"

#include <unordered_map>

namespace benchlens {

MetricTable::MetricTable(Comparison& comparison)
    : m_comparison(comparison), m_numbers(comparison.matching->members.size()) {
    const Runs runs = comparison.allRuns();
    const std::vector<std::size_t>& firstRuns = comparison.matching->firstRuns;
    std::unordered_map<Symbol, std::uint32_t> numbers;
    for (std::size_t run = runs.size(); run-- > 0;)
        for (std::size_t id = 0; id < runs[run]->metrics.size(); ++id) {
            Metric metric = runs[run]->metrics[id];
            metric.name = comparison.matching->metricNames[run][id];
            const auto [entry, isNew] = numbers.try_emplace(metric.name, static_cast<std::uint32_t>(m_names.size()));
            if (isNew)
                m_names.push_back({metric, std::vector<bool>(firstRuns.size())});
            m_numbers[run].push_back(entry->second);
            m_names[entry->second].inVariant[std::ranges::upper_bound(firstRuns, run) - firstRuns.begin() - 1] = true;
        }
    // Runs in which nothing was measured still need a metric for their rows.
    if (m_names.empty())
        m_names.push_back({{"outcome"}});

    const std::vector<Symbol>& wanted = comparison.options.metrics;
    std::vector<std::string> known;
    for (Name& name : m_names) {
        name.wanted = wanted.empty() || holds(wanted, name.metric.name);
        known.push_back(name.metric.name.str());
    }
    for (const Symbol name : wanted)
        if (!numbers.contains(name))
            throw CannotCompare(
                {Obstacle::Cause::UnknownMetric, {name.text(), toQString(nearest(name.view(), known))}});
}

std::uint32_t MetricTable::firstWanted() const {
    const auto found = std::find_if(m_names.begin(), m_names.end(), [](const Name& name) { return name.wanted; });
    return static_cast<std::uint32_t>(found - m_names.begin());
}

std::uint32_t MetricTable::placeOf(std::uint32_t number, const Metric& metric) {
    std::vector<std::uint32_t>& forms = m_names[number].forms;
    for (const std::uint32_t form : forms)
        if (m_comparison.metrics[form] == metric)
            return form;
    m_comparison.metrics.push_back(metric);
    return forms.emplace_back(static_cast<std::uint32_t>(m_comparison.metrics.size() - 1));
}

void MetricTable::putInOrder() {
    std::vector<Metric> ordered;
    std::vector<std::uint32_t> places(m_comparison.metrics.size());
    for (const Name& name : m_names)
        for (const std::uint32_t form : name.forms) {
            places[form] = static_cast<std::uint32_t>(ordered.size());
            ordered.push_back(m_comparison.metrics[form]);
        }
    if (ordered == m_comparison.metrics)
        return;
    m_comparison.metrics = std::move(ordered);
    for (Row& row : m_comparison.rows)
        row.metric = places[row.metric];
}

} // namespace benchlens
