#pragma once

#include "models/base/problem.h"
#include "models/run/field_use.h"
#include "models/run/keys.h"
#include "models/run/metric.h"
#include "models/run/timeline.h"

#include <memory>

namespace benchlens {

/// Places in a run's `cases`, `metrics` and `files`.
enum class CaseId : std::uint32_t {};
enum class MetricId : std::uint32_t {};
enum class FileId : std::uint32_t {};

template <class Id>
requires std::is_enum_v<Id>
constexpr std::uint32_t indexOf(Id id) {
    return static_cast<std::uint32_t>(id);
}

enum class Outcome : std::uint8_t { Skipped, Passed, Failed };
/// "passed", "failed" or "skipped".
std::string_view outcomeId(Outcome outcome);
std::optional<Outcome> outcomeFromId(std::string_view id);

enum class CaseRole : std::uint8_t {
    Benchmark,
    /// A set-up check: in a comparison it appears only when it fails or is fixed.
    Infrastructure,
    /// Sums up other cases, so it stays out of every total.
    Rollup
};

/// What was wrong with the machine during a measurement: a bit for each of `Run::healthFlags`.
using HealthBits = std::uint8_t;

/// When a record's execution ran, which few formats say.
struct RecordTime {
    /// Unix seconds.
    double start = noValue;
    double end = noValue;
    /// Seconds, whatever the outcome.
    float duration = noValue;
};

/// One record of a file: one execution of a case. There may be millions, so it is packed into 12 bytes.
struct Record {
    static constexpr int fileBits = 22;

    CaseId caseId{};
    std::uint32_t line = 0;
    FileId file : fileBits = {};
    Outcome outcome : 2 = Outcome::Passed;
    HealthBits health = 0;
};

/// The figures that a file reports beside a value, as opposed to those that benchlens computes.
struct Reported {
    /// Of the value, in its held unit. Serves only where the measurement has one sample.
    double standardError = noValue;
    /// The number of repetitions behind a value that comes without them.
    std::uint32_t count = 0;
    std::optional<Threshold> threshold;
    /// As a candidate's, this threshold overrules the baseline's.
    bool thresholdOverrides = false;
    /// The baseline that the file carries.
    double baseline = noValue;
};

struct Measurement {
    /// The median of the samples. Not finite if most of the values measured were not.
    double value = noValue;
    MetricId metric{};
    Range samples;
    /// A place in `Run::reported`, where 0 stands for none.
    std::uint32_t reported = 0;
};

struct Case {
    /// The format's own name for it, if any: see `Run::nameOf`.
    Symbol name;
    /// Why it failed or was skipped.
    Symbol message;
    /// Its status as written, where that is neither a known success nor a known failure. It counts as passed.
    Symbol unknownStatus;
    Range attributes;
    Range measurements;
    /// A place in `Run::records`.
    std::uint32_t firstRecord = 0;
    std::uint32_t passedRecords = 0;

    /// Failed if any record failed, else passed if any passed.
    Outcome outcome = Outcome::Skipped;
    CaseRole role = CaseRole::Benchmark;
    HealthBits health = 0;
};

/// What one execution of a suite left behind. Built by `RunBuilder`, then shared as const.
struct Run {
    /// The format's id, and the path that was read.
    std::string format;
    std::string source;
    Keys context;
    /// Unix seconds.
    double timestamp = noValue;
    /// One of a sequence that a single file holds, and so no repeat of the others.
    bool partOfHistory = false;
    /// Its files write times in seconds and sizes in bytes, so a bare amount in the rules can mean nothing else.
    bool writesBaseUnits = false;

    std::vector<Case> cases;
    /// Each case's keys, at the case's own index.
    KeyTable keys;
    /// The first is the main metric.
    std::vector<Metric> metrics;
    std::vector<Measurement> measurements;
    std::vector<Reported> reported;
    std::vector<double> samples;
    /// For each sample, the number of the process that measured it. Empty if the files do not say.
    std::vector<std::uint32_t> sampleProcesses;
    Keys attributes;
    std::vector<Record> records;
    /// One for each record, up to the last that has one.
    std::vector<RecordTime> recordTimes;
    std::vector<std::string> files;
    Timeline timeline;
    /// What the records state about the machine, in a row for each.
    Readings recordReadings;
    /// Those of the gauges that can set one.
    std::vector<Symbol> healthFlags;

    std::vector<Problem> problems;
    /// What was skipped on purpose, such as an unrelated file. No fault.
    std::vector<Problem> notes;
    /// For a file in no standard format: where its records were found, and how each field was used.
    std::string recordsPath;
    std::vector<FieldUse> fieldUses;
    /// Own name and common name of keys and metrics, for comparing with another format. A key whose common name is
    /// empty is ignored there.
    Keys commonKeyNames;
    Keys commonMetricNames;
    /// Attributes that must be equal on both sides for a case's values to be comparable.
    std::vector<Symbol> conditions;
    /// Keys that identify a case only where they vary within a side. A reader lists its settings here. The loader keeps
    /// those that tell cases apart, and adds the keys that it takes from the context and from file names.
    std::vector<Symbol> settings;

    const Case& operator[](CaseId id) const { return cases[indexOf(id)]; }
    const Metric& operator[](MetricId id) const { return metrics[indexOf(id)]; }
    KeySpan keysOf(CaseId id) const { return keys[indexOf(id)]; }
    KeySpan attributesOf(CaseId id) const { return (*this)[id].attributes.in(attributes); }
    std::span<const Measurement> measurementsOf(CaseId id) const { return (*this)[id].measurements.in(measurements); }
    /// Finite values only, in the order measured.
    std::span<const double> samplesOf(const Measurement& measurement) const { return measurement.samples.in(samples); }
    /// A number for each of `samplesOf`, or none. Neighbours with equal numbers come from one process.
    std::span<const std::uint32_t> processesOf(const Measurement& measurement) const {
        return sampleProcesses.empty() ? std::span<const std::uint32_t>() : measurement.samples.in(sampleProcesses);
    }
    const Reported& reportedOf(const Measurement& measurement) const { return reported[measurement.reported]; }
    RecordTime timeOf(const Record& record) const {
        const auto place = static_cast<std::size_t>(&record - records.data());
        return place < recordTimes.size() ? recordTimes[place] : RecordTime();
    }
    const std::string& fileOf(const Record& record) const { return files[indexOf(record.file)]; }

    /// The format's own name for the case, else the label of its keys.
    std::string nameOf(CaseId id) const;
    /// Null if the case has no metric of that name.
    const Measurement* find(CaseId id, Symbol metric) const;
    std::vector<Symbol> flagsOf(HealthBits health) const;
    bool carriesBaseline() const;
    bool lostRecords() const;
};

using RunPtr = std::shared_ptr<const Run>;
using Runs = std::vector<RunPtr>;

} // namespace benchlens
