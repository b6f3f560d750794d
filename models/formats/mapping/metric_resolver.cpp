#include "models/formats/mapping/metric_resolver.h"

#include "models/base/text.h"
#include "models/formats/mapping/vocabulary.h"

namespace benchlens {

namespace {

/// A record's one "unit" is not that of its accuracy, nor of both its latency and its throughput.
bool suits(const Field& field, const Unit& unit) {
    if (field.isNeutral)
        return true;
    const NameMeaning subject = meaningOfName(field.subject.view());
    const bool isMemory = WordList("mem memory rss ram vram heap allocated size").hasAny(wordsOf(field.label.view()));
    if (unit.held == bytesUnit || isMemory)
        return unit.held == bytesUnit && isMemory;
    const Direction better = subject.better == Direction::None ? field.use.better : subject.better;
    return !field.quality && better != Direction::None && better == unit.better;
}

NameMeaning meaningFromRecord(const MetricHints& hints) {
    if (!hints.metricName.empty())
        return meaningOfName(hints.metricName);
    // A benchmark called "memory_copy" may well report a rate.
    const NameMeaning meaning = meaningOfName(hints.recordName);
    const std::vector<std::string> words = wordsOf(hints.recordName);
    const bool isSure = meaning.quality || parseUnit(meaning.unit).better != Direction::None || words.size() == 1 ||
                        (meaning.countsFailures && WordList("req reqs request requests count rate").hasAny(words));
    return isSure ? meaning : NameMeaning();
}

} // namespace

void addHint(MetricHints& hints, const Field& field, Value value) {
    if (field.is(FieldPurpose::Unit))
        hints.siblingUnit = trimmed(value.text());
    if (field.is(FieldPurpose::MetricName))
        hints.metricName = trimmed(value.text());
    if (!field.is(FieldPurpose::Direction))
        return;
    // Either `lowerIsBetter: false` or `better: higher`.
    const std::optional<bool> flag = value.boolean();
    const std::vector<std::string> words = wordsOf(flag ? std::string_view(field.use.field) : value.text());
    const bool saysLower = WordList("lower low smaller less min minimize").hasAny(words);
    if (saysLower != WordList("higher high bigger larger greater more max maximize").hasAny(words))
        hints.stated = saysLower == flag.value_or(true) ? Direction::Lower : Direction::Higher;
}

ResolvedMetric resolveMetric(const Field& field, const MetricHints& hints) {
    Metric metric{.name = field.label, .better = field.use.better, .quality = field.quality};
    std::string written = field.use.unit;
    if (written.empty() && (hints.isSiblingDedicated || suits(field, parseUnit(hints.siblingUnit))))
        written = hints.siblingUnit;
    if (field.hasMappedUnit && !hints.siblingUnit.empty() &&
        parseUnit(hints.siblingUnit).held == parseUnit(written).held)
        written = hints.siblingUnit;
    if (!hints.ownUnit.empty())
        written = hints.ownUnit;

    const NameMeaning ofRecord = meaningFromRecord(hints);
    const bool takesRecordMeaning = (field.isNeutral && (field.scope.empty() || !hints.metricName.empty())) ||
                                    (ofRecord.countsFailures && !field.countsFailures);
    const NameMeaning named = takesRecordMeaning ? ofRecord : NameMeaning();
    if (written.empty())
        written = named.unit;
    if (!hints.metricName.empty()) {
        const bool isTheValue = vocabulary::namesBareValue(field.label.view());
        metric.name = std::string(hints.metricName) + (isTheValue ? "" : '.' + field.label.str());
    }

    const Unit unit = parseUnit(written);
    metric.unit = unit.held;
    if (!field.hasFixedDirection && metric.better == Direction::None) {
        // A benchmark called "errors" that reports a time counts no failures.
        const bool nameDecides =
            named.spread || (named.overridesUnit && !(named.countsFailures && unit.held == secondsUnit));
        metric.better = nameDecides || unit.better == Direction::None ? named.better : unit.better;
    } else if (!field.hasFixedDirection && unit.better != Direction::None && written != field.use.unit) {
        // What the record states outranks what a name suggests.
        metric.better = unit.better;
    }
    metric.quality |= named.quality && unit.better == Direction::None && metric.better == named.better;
    if (field.use.role == FieldRole::Outcome)
        metric.better = Direction::Lower;
    metric.countsFailures =
        (field.countsFailures || named.countsFailures) && metric.better == Direction::Lower && unit.held != secondsUnit;
    metric.meaningUnknown = metric.better == Direction::None && field.use.meaningUnknown && !named.spread;
    if (hints.stated != Direction::None && !field.hasFixedDirection) {
        // Where the file contradicts the unit or the name, one of them is wrong, and nothing says which.
        metric.meaningUnknown = metric.better != Direction::None && metric.better != hints.stated;
        metric.better = metric.meaningUnknown ? Direction::None : hints.stated;
    }
    // The "fails" of a record such as "http_req_failed" may be the requests that did not fail.
    if (field.countsFailures && ofRecord.countsFailures && metric.countsFailures)
        metric = {.name = metric.name, .unit = metric.unit, .meaningUnknown = true};
    return {metric, unit, std::move(written)};
}

} // namespace benchlens
