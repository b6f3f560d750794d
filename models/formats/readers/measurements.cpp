#include "models/formats/readers/measurements.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"

namespace benchlens {

WrittenMetric registerMetric(RunBuilder& run, Symbol name, std::string_view writtenUnit, Direction better,
                             bool quality) {
    const Unit unit = parseUnit(writtenUnit);
    return {run.metric({.name = name, .unit = unit.held, .better = better, .quality = quality}), unit};
}

WrittenMetric registerFailures(RunBuilder& run, Symbol name, std::string_view writtenUnit) {
    const Unit unit = parseUnit(writtenUnit);
    return {run.metric({.name = name, .unit = unit.held, .better = Direction::Lower, .countsFailures = true}), unit};
}

Metric withStatedDirection(Metric metric, Direction stated, Direction known) {
    metric.meaningUnknown = stated != Direction::None && known != Direction::None && stated != known;
    metric.better = metric.meaningUnknown ? Direction::None : stated;
    return metric;
}

void addSetting(RunBuilder& run, KeyList& keys, Symbol name, Symbol value) {
    if (value.empty() || !valueOf(keys, name).empty())
        return;
    keys.add(name, value);
    addOnce(run.draft().settings, name);
}

void addCondition(RunBuilder& run, KeyList& keys, Symbol name, Symbol value) {
    addSetting(run, keys, name, value);
    if (!value.empty())
        addOnce(run.draft().conditions, name);
}

std::optional<double> numberOrProblem(RunBuilder& run, Value value, std::string_view name) {
    const std::optional<double> number = value.number();
    if (number)
        return number;
    constexpr qsizetype longestQuote = 60;
    const std::uint32_t line = value.exists() || run.draft().records.empty() ? value.line() : run.lastRecord().line;
    run.problem(line, value.text().empty() ? Tr::tr("There is no number for %1.").arg(toQString(name))
                                           : Tr::tr("“%1” is not a number, so it cannot be a value of %2.")
                                                 .arg(toQString(value.text()).left(longestQuote), toQString(name)));
    return std::nullopt;
}

void addNumber(RunBuilder& run, CaseId id, const WrittenMetric& metric, Value number) {
    if (const std::optional<double> value = numberOrProblem(run, number, run.draft()[metric.id].name.view()))
        run.addSample(id, metric.id, metric.unit.toHeld(*value));
}

bool addNumbers(RunBuilder& run, CaseId id, const WrittenMetric& metric, Value list) {
    if (!list.isArray())
        return false;
    for (const Value item : list)
        addNumber(run, id, metric, item);
    return list.begin() != list.end();
}

void stateSpreadOfMedian(RunBuilder& run, CaseId id, const WrittenMetric& metric, double deviation, double count) {
    // The median of normal samples is this much less certain than their mean.
    constexpr double medianInefficiency = 1.2533;
    stateError(run, id, metric, count >= 1 ? medianInefficiency * deviation / std::sqrt(count) : deviation, count);
}

void stateError(RunBuilder& run, CaseId id, const WrittenMetric& metric, double error, double count) {
    if (std::isfinite(error) && error >= 0)
        run.reported(id, metric.id).standardError = metric.unit.toHeld(error);
    if (count >= 1 && count < 4e9)
        run.reported(id, metric.id).count = static_cast<std::uint32_t>(count);
}

bool anySampleItem(Source& source, std::string_view member, bool (*test)(Value)) {
    return source.anySample([&](Value record) {
        if (const Value list = record[member]; list.isArray())
            for (const Value item : list)
                if (test(item))
                    return true;
        return false;
    });
}

void copyContext(RunBuilder& run, Value object, std::initializer_list<std::pair<Symbol, std::string_view>> entries) {
    for (const auto& [name, member] : entries)
        run.setContext(name, trimmed(object[member].symbol().view()));
}

std::string joinedWords(std::initializer_list<std::string_view> texts) {
    std::string joined;
    for (const std::string_view text : texts)
        if (!text.empty())
            joined.append(joined.empty() ? "" : " ").append(text);
    return joined;
}

} // namespace benchlens
