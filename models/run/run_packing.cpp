// RunBuilder's last step: from lists in the order read to flat arrays in the order of the cases.

#include "models/run/numbers.h"
#include "models/run/parallel.h"
#include "models/run/run_builder.h"

#include <QDateTime>

#include <numeric>

namespace benchlens {
namespace {

/// A stable counting sort, skipped where the records came case by case.
template <class Item>
void groupByCase(std::vector<Item>& items, std::size_t caseCount) {
    if (std::is_sorted(items.begin(), items.end(), [](const Item& a, const Item& b) { return a.caseId < b.caseId; }))
        return;
    std::vector<std::uint32_t> next(caseCount + 1);
    for (const Item& item : items)
        ++next[indexOf(item.caseId) + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<Item> grouped(items.size());
    for (const Item& item : items)
        grouped[next[indexOf(item.caseId)]++] = item;
    items = std::move(grouped);
}

void dropUnusedMetrics(Run& run) {
    std::vector<bool> used(run.metrics.size());
    for (const Measurement& measurement : run.measurements)
        used[indexOf(measurement.metric)] = true;
    // A run in which everything failed still says what it would have measured.
    if (run.measurements.empty() && !used.empty())
        used[0] = true;
    std::vector<Metric> kept;
    std::vector<MetricId> ids;
    for (std::size_t index = 0; index < used.size(); ++index) {
        ids.push_back(static_cast<MetricId>(kept.size()));
        if (used[index])
            kept.push_back(run.metrics[index]);
    }
    for (Measurement& measurement : run.measurements)
        measurement.metric = ids[indexOf(measurement.metric)];
    run.metrics = std::move(kept);
}

} // namespace

void RunBuilder::packAttributes() {
    groupByCase(m_attributes, m_run.cases.size());
    m_run.attributes.reserve(m_attributes.size());
    for (const Attribute& attribute : m_attributes) {
        Range& range = (*this)[attribute.caseId].attributes;
        if (range.count == 0)
            range.first = static_cast<std::uint32_t>(m_run.attributes.size());
        if (valueOf(range.in(m_run.attributes), attribute.key.name).empty()) {
            m_run.attributes.push_back(attribute.key);
            ++range.count;
        }
    }
}

void RunBuilder::packSamples() {
    groupByCase(m_samples, m_run.cases.size());
    m_run.statements.assign(1, {});
    m_run.samples.reserve(m_samples.size());
    m_run.measurements.reserve(std::min(m_samples.size(), m_run.cases.size() * m_run.metrics.size()));
    std::vector<std::vector<double>> valuesByMetric(m_run.metrics.size());
    std::vector<MetricId> present;
    for (auto sample = m_samples.begin(); sample != m_samples.end();) {
        const CaseId id = sample->caseId;
        present.clear();
        for (; sample != m_samples.end() && sample->caseId == id; ++sample) {
            std::vector<double>& values = valuesByMetric[indexOf(sample->metric)];
            if (values.empty())
                present.push_back(sample->metric);
            values.push_back(sample->value);
        }
        std::sort(present.begin(), present.end());
        (*this)[id].measurements = {static_cast<std::uint32_t>(m_run.measurements.size()),
                                    static_cast<std::uint32_t>(present.size())};
        for (const MetricId metric : present) {
            std::vector<double>& values = valuesByMetric[indexOf(metric)];
            Measurement measurement{values.front(), metric, {static_cast<std::uint32_t>(m_run.samples.size())}};
            for (const double value : values)
                if (std::isfinite(value)) {
                    m_run.samples.push_back(value);
                    ++measurement.samples.count;
                }
            values.clear();
            const auto stated = m_statements.find((std::uint64_t{indexOf(id)} << 32) | indexOf(metric));
            if (stated != m_statements.end()) {
                measurement.statement = static_cast<std::uint32_t>(m_run.statements.size());
                m_run.statements.push_back(stated->second);
            }
            m_run.measurements.push_back(measurement);
        }
    }
    m_samples = std::vector<Sample>();
    parallelBlocks(m_run.measurements.size(), [&](std::size_t begin, std::size_t end) {
        for (Measurement& measurement : std::span(m_run.measurements).subspan(begin, end - begin))
            if (measurement.samples.count > 1)
                measurement.value = median(m_run.samplesOf(measurement));
    });
}

Run RunBuilder::finish() && {
    packAttributes();
    packSamples();
    dropUnusedMetrics(m_run);
    std::stable_sort(m_run.timeline.samples.begin(), m_run.timeline.samples.end(),
                     [](const TimelineSample& a, const TimelineSample& b) { return a.time < b.time; });
    for (const Record& record : m_run.records)
        if (const Degradation degradation = m_run.degradationOf(record); degradation.any())
            (*this)[record.caseId].degradation |= degradation;
    if (std::isfinite(m_run.timestamp)) {
        const auto time = QDateTime::fromSecsSinceEpoch(static_cast<qint64>(m_run.timestamp), Qt::UTC);
        setContext(names::date, time.toString(Qt::ISODate).toStdString());
    }
    return std::move(m_run);
}

} // namespace benchlens
