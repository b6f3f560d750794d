#pragma once

#include "models/formats/readers/key_list.h"
#include "models/formats/source.h"
#include "models/run/units.h"

// What the readers of benchmark tools share in turning a file's numbers into measurements.

namespace benchlens {

/// A metric of a run, and the unit that the file writes it in.
struct WrittenMetric {
    MetricId id{};
    Unit unit;
};
WrittenMetric registerMetric(RunBuilder& run, Symbol name, std::string_view writtenUnit, Direction better,
                             bool quality = false);
/// The same for a count or share of errors or lost requests.
WrittenMetric registerFailures(RunBuilder& run, Symbol name, std::string_view writtenUnit = {});

/// For a direction that the file states. Where that contradicts `known`, which the unit or the name gives, the metric
/// is of unknown meaning until the rules settle it.
Metric withStatedDirection(Metric metric, Direction stated, Direction known);

/// Adds a key that identifies the case only where it varies within a side: see `Run::settings`.
void addSetting(RunBuilder& run, KeyList& keys, Symbol name, Symbol value);
/// The same, but values measured under different ones are flagged as not comparable.
void addCondition(RunBuilder& run, KeyList& keys, Symbol name, Symbol value);

/// The number; otherwise a problem that calls it `name`.
std::optional<double> numberOrProblem(RunBuilder& run, Value value, std::string_view name);
/// Adds a number as a sample. Anything else, an absent value too, is a problem.
void addNumber(RunBuilder& run, CaseId id, const WrittenMetric& metric, Value number);
/// The same for each item of a list. False if there are no items.
bool addNumbers(RunBuilder& run, CaseId id, const WrittenMetric& metric, Value list);

/// Of a normal distribution.
inline constexpr double quartileRangeInDeviations = 1.349;
/// For a median that comes without its samples. `deviation` is that of one sample, in the unit that the file writes.
void stateSpreadOfMedian(RunBuilder& run, CaseId id, const WrittenMetric& metric, double deviation, double count);
/// `error` is in the unit that the file writes. What is not a plausible error or count is left unstated.
void stateError(RunBuilder& run, CaseId id, const WrittenMetric& metric, double error, double count = noValue);

/// Whether the list `member` of the file's first objects has an item that passes the test.
bool anySampleItem(Source& source, std::string_view member, bool (*test)(Value));
/// Sets context entries from the members of an object; each pair is a common name and the member's name.
void copyContext(RunBuilder& run, Value object, std::initializer_list<std::pair<Symbol, std::string_view>> entries);
/// The texts that are not empty, with spaces between them.
std::string joinedWords(std::initializer_list<std::string_view> texts);

} // namespace benchlens
