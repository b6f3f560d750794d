// RunBuilder's last step: from lists in the order read to flat arrays, in which each measurement's samples lie
// together.

#include "models/base/numbers.h"
#include "models/base/parallel.h"
#include "models/base/tr.h"
#include "models/run/run_builder.h"
#include "models/run/units.h"

#include <QDateTime>
#include <QTimeZone>

#include <utility>

namespace benchlens {
namespace {

bool isNonFinite(double value) {
    return !std::isfinite(value);
}

bool keepsValue(std::size_t finite, std::size_t all) {
    return finite * 2 >= all;
}

/// Leaves the finite samples, and takes their median. If most are not finite, neither is the value.
void computeValue(Measurement& measurement, Run& run) {
    const auto own = std::span(run.samples).subspan(measurement.samples.first, measurement.samples.count);
    const auto broken = std::find_if(own.begin(), own.end(), isNonFinite);
    measurement.value = broken == own.end() ? noValue : *broken;
    if (broken != own.end() && !run.sampleProcesses.empty()) {
        const auto processes = std::span(run.sampleProcesses).subspan(measurement.samples.first, own.size());
        for (std::size_t from = 0, to = 0; from < own.size(); ++from)
            if (!isNonFinite(own[from]))
                processes[to++] = processes[from];
    }
    const auto finite = static_cast<std::uint32_t>(std::remove_if(broken, own.end(), isNonFinite) - own.begin());
    measurement.samples.count = keepsValue(finite, own.size()) ? finite : 0;
    if (measurement.samples.count > 0)
        measurement.value = median(own.first(finite));
}

/// Harnesses write a time of -1, in whichever unit they use, for "did not finish". Other negative values show that a
/// metric is signed, and then -1 is a value like any.
void invalidateUnfinishedTimes(Run& run) {
    const auto isMinusOne = [](double seconds) {
        constexpr double units[] = {1, 1e-3, 1e-6, 1e-9};
        return std::any_of(std::begin(units), std::end(units),
                           [&](double unit) { return std::abs(seconds / unit + 1) < 1e-9; });
    };
    std::vector<bool> isSigned;
    for (const Metric& metric : run.metrics)
        isSigned.push_back(metric.unit != secondsUnit || metric.better == Direction::None);
    for (const Measurement& measurement : run.measurements)
        for (const double sample : run.samplesOf(measurement))
            if (sample < 0 && !isMinusOne(sample))
                isSigned[indexOf(measurement.metric)] = true;
    for (const Measurement& measurement : run.measurements)
        for (double& sample : std::span(run.samples).subspan(measurement.samples.first, measurement.samples.count))
            if (sample < 0 && !isSigned[indexOf(measurement.metric)])
                sample = noValue;
}

/// Says where `computeValue` will leave out samples without the value showing it.
void noteNonFiniteSamples(Run& run) {
    std::size_t count = 0;
    const Record* first = nullptr;
    for (const Case& own : run.cases) {
        for (const Measurement& measurement : own.measurements.in(run.measurements)) {
            const std::span<const double> samples = run.samplesOf(measurement);
            const auto broken = static_cast<std::size_t>(std::count_if(samples.begin(), samples.end(), isNonFinite));
            if (broken == 0 || !keepsValue(samples.size() - broken, samples.size()))
                continue;
            count += broken;
            first = first ? first : &run.records[own.firstRecord];
        }
    }
    if (first)
        run.notes.push_back(
            {run.fileOf(*first), first->line,
             Tr::tr("Samples that are not finite, or a time of -1, are left out: %1, the first of them in “%2”")
                 .arg(QString::number(count), toQString(run.nameOf(first->caseId))),
             Impact::NothingLost});
}

/// A record is flagged for a reading of its own, and for any that the monitor took while it ran.
void flagUnhealthyRecords(Run& run) {
    for (const Readings* readings : {&run.recordReadings, &run.timeline.readings})
        for (const Readings::Column& column : readings->columns()) {
            if (column.gauge.flag.empty() || run.healthFlags.size() == std::numeric_limits<HealthBits>::digits)
                continue;
            const auto bit = static_cast<HealthBits>(1U << run.healthFlags.size());
            run.healthFlags.push_back(column.gauge.flag);
            for (std::size_t place = 0; place < run.records.size(); ++place) {
                Record& record = run.records[place];
                const auto [first, end] =
                    readings == &run.recordReadings
                        ? std::pair(place, place + 1)
                        : run.timeline.rowsBetween(run.timeOf(record).start, run.timeOf(record).end);
                for (std::size_t row = first; row < end; ++row)
                    record.health |= column.gauge.isUnhealthy(column.at(row)) ? bit : 0;
                run.cases[indexOf(record.caseId)].health |= record.health;
            }
        }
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
    const auto byCase = [](const Attribute& a, const Attribute& b) { return a.caseId < b.caseId; };
    if (!std::is_sorted(m_attributes.begin(), m_attributes.end(), byCase))
        std::stable_sort(m_attributes.begin(), m_attributes.end(), byCase);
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
    m_attributes = std::vector<Attribute>();
}

/// Gives each case room for its measurements, with none in it yet.
void RunBuilder::placeMeasurements() {
    std::vector<std::uint32_t> lastMetric(m_run.cases.size());
    for (std::uint32_t metric = 1; metric <= m_samples.size(); ++metric)
        for (const CaseId id : m_samples[metric - 1].cases)
            if (std::exchange(lastMetric[indexOf(id)], metric) != metric)
                ++(*this)[id].measurements.count;
    std::uint32_t total = 0;
    for (Case& own : m_run.cases) {
        own.measurements.first = total;
        total += std::exchange(own.measurements.count, 0);
    }
    m_run.measurements.resize(total);
}

// A metric at a time, so that only one is ever held twice.
void RunBuilder::packSamples() {
    placeMeasurements();
    std::size_t total = 0;
    for (const Samples& samples : m_samples)
        total += samples.values.size();
    m_run.samples.reserve(total);
    m_run.sampleProcesses.resize(m_process > 0 ? total : 0);

    // For each case: how many samples it has, and then where its next one goes.
    std::vector<std::uint32_t> next(m_run.cases.size());
    std::vector<CaseId> measured;
    for (std::uint32_t metric = 0; metric < m_samples.size(); ++metric) {
        const Samples own = std::move(m_samples[metric]);
        for (const CaseId id : own.cases)
            if (next[indexOf(id)]++ == 0)
                measured.push_back(id);
        auto end = static_cast<std::uint32_t>(m_run.samples.size());
        for (const CaseId id : measured) {
            const Range samples{end, std::exchange(next[indexOf(id)], end)};
            Range& placed = (*this)[id].measurements;
            m_run.measurements[placed.first + placed.count++] = {noValue, MetricId{metric}, samples,
                                                                 m_reported.placeOf(id, MetricId{metric})};
            end += samples.count;
        }
        m_run.samples.resize(end);
        for (std::size_t index = 0; index < own.values.size(); ++index) {
            const std::uint32_t place = next[indexOf(own.cases[index])]++;
            m_run.samples[place] = own.values[index];
            if (!own.processes.empty())
                m_run.sampleProcesses[place] = own.processes[index];
        }
        for (const CaseId id : std::exchange(measured, {}))
            next[indexOf(id)] = 0;
    }
    m_run.reported = std::move(m_reported).take();

    if (std::any_of(m_run.samples.begin(), m_run.samples.end(),
                    [](double value) { return isNonFinite(value) || value < 0; })) {
        invalidateUnfinishedTimes(m_run);
        noteNonFiniteSamples(m_run);
    }
    parallelBlocks(m_run.measurements.size(), [&](std::size_t begin, std::size_t end) {
        for (Measurement& measurement : std::span(m_run.measurements).subspan(begin, end - begin))
            computeValue(measurement, m_run);
    });
}

Run RunBuilder::finish() && {
    packAttributes();
    packSamples();
    dropUnusedMetrics(m_run);
    for (const Record& record : m_run.records)
        (*this)[record.caseId].passedRecords += record.outcome == Outcome::Passed ? 1 : 0;
    m_run.timeline.sortByTime();
    flagUnhealthyRecords(m_run);
    if (std::isfinite(m_run.timestamp)) {
        const auto time = QDateTime::fromSecsSinceEpoch(static_cast<qint64>(m_run.timestamp), QTimeZone::utc()).toUTC();
        setContext(names::date, time.toString(Qt::ISODate).toStdString());
    }
    return std::move(m_run);
}

} // namespace benchlens
