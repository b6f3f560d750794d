#pragma once

#include "models/run/reported_table.h"
#include "models/run/run.h"

#include <unordered_map>

namespace benchlens {

/// Collects a reader's records into a `Run`. Records with equal keys are repeats of one case.
class RunBuilder {
public:
    /// Records and problems that follow belong to this file.
    void beginFile(const std::string& name);

    /// The first value given stays; an empty one is ignored.
    void setContext(Symbol name, std::string_view value);
    /// Takes an ISO 8601 text or Unix seconds. The earliest stays, and becomes the context's date.
    void setTimestamp(std::string_view text);
    void setTimestamp(double unixSeconds);

    /// The first metric registered that gets a sample is the main one. Equal metrics share an id.
    MetricId metric(const Metric& metric);

    /// Finds or adds the case. Keys must have distinct names and no empty value. `line` counts from 1.
    CaseId addRecord(KeySpan keys, std::uint32_t line, Outcome outcome = Outcome::Passed);
    /// Those of the case after the last record's, since repeats often come round in order. May be empty.
    KeySpan likelyKeys() const {
        const std::uint32_t next = m_run.records.empty() ? 0 : indexOf(lastRecord().caseId) + 1;
        return next < m_run.keys.size() ? m_run.keys[next] : KeySpan();
    }
    const Record& lastRecord() const { return m_run.records.back(); }
    /// Of the record just added.
    void setTime(const RecordTime& time) {
        m_run.recordTimes.resize(m_run.records.size() - 1);
        m_run.recordTimes.push_back(time);
    }
    /// What the record just added states about the machine.
    void setReading(const Gauge& gauge, double value) {
        m_run.recordReadings.set(gauge, m_run.records.size() - 1, value);
    }
    /// Whether the record just added is its case's first, and so the time to name and describe the case.
    bool isNewCase() const { return m_isNewCase; }
    /// For the name, message and role.
    Case& operator[](CaseId id) { return m_run.cases[indexOf(id)]; }
    /// The first value given stays; an empty one is ignored.
    void setAttribute(CaseId id, Symbol name, Symbol value);

    /// A case whose records have several such statuses gets them all, in alphabetical order.
    void addUnknownStatus(CaseId id, Symbol status) {
        if (!status.empty() && status != (*this)[id].unknownStatus)
            mergeUnknownStatus((*this)[id], status);
    }

    /// `value` is in the metric's held unit. Add a non-finite one too: it tells "broke" from "not measured".
    void addSample(CaseId id, MetricId metric, double value) {
        Samples& own = m_samples[indexOf(metric)];
        own.values.push_back(value);
        own.cases.push_back(id);
        if (m_process > 0) {
            own.processes.resize(own.values.size());
            own.processes.back() = m_process;
        }
    }
    /// The samples that follow were measured by another process, such as a fork or a worker.
    void beginProcess() { ++m_process; }
    /// Valid until the next call. Counts only if the measurement also has a sample.
    Reported& reported(CaseId id, MetricId metric) { return m_reported.edit(id, metric); }

    void problem(std::uint32_t line, const QString& message, Impact impact = Impact::RecordsLost);
    void note(std::uint32_t line, const QString& message);

    /// For the run's plain fields (timeline, common names, conditions…). Its cases are incomplete until `finish`.
    Run& draft() { return m_run; }

    /// Makes room for `factor` times the records so far, which spares a large file the copying of growing lists.
    void expectGrowth(double factor);
    /// Takes in a later chunk of the same file, whose lines were counted from `linesBefore` + 1.
    void append(RunBuilder&& part, std::uint32_t linesBefore);
    /// Takes in another file of the same run. `keys`, if given, replaces the keys of each of its cases.
    void absorb(const Run& part, std::span<const Keys> keys = {});

    Run finish() &&;

private:
    /// Those of one metric, in the order read.
    struct Samples {
        std::vector<double> values;
        std::vector<CaseId> cases;
        /// Empty if no process had begun.
        std::vector<std::uint32_t> processes;
    };
    struct Attribute {
        CaseId caseId;
        Key key;
    };

    static void mergeUnknownStatus(Case& own, Symbol status);
    CaseId caseFor(KeySpan keys);
    std::vector<CaseId> mergeCasesAndContext(const Run& part, std::span<const Keys> keys, std::uint32_t linesBefore);
    std::vector<MetricId> mergeMetrics(const Run& part);
    void packAttributes();
    void placeMeasurements();
    void packSamples();

    Run m_run;
    FileId m_file{};
    std::unordered_map<std::string, FileId> m_fileIds;
    bool m_isNewCase = false;
    /// For each metric.
    std::vector<Samples> m_samples;
    std::uint32_t m_process = 0;
    std::vector<Attribute> m_attributes;
    ReportedTable m_reported;
    std::unordered_multimap<Symbol, MetricId> m_metricIds;
};

} // namespace benchlens
