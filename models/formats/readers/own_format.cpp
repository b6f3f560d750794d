#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/metric_names.h"
#include "models/formats/readers/key_list.h"
#include "models/formats/readers/lm_eval.h"
#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"
#include "models/formats/readers/serving_names.h"
#include <algorithm>
#include <cmath>
#include <numeric>

// benchlens's own format: what `show --format json` writes, of which a harness needs to write only a little.

namespace benchlens {
namespace {

constexpr int newestSchema = 1;

bool isOwnFormat(Source& source) {
    return source.anySample([](Value document) {
        const Value first = document["cases"].at(0);
        if (!document["cases"].isArray())
            return false;
        if (document["schema"].number())
            return !first.exists() || first.has("metrics") || first.has("outcome") || document.has("run");
        return first["keys"].isObject() && first["metrics"].isObject();
    });
}

class CaseReader {
public:
    /// `show` has already put all that identifies a case into its keys.
    CaseReader(RunBuilder& run, bool keysAreComplete) : m_run(run), m_keysAreComplete(keysAreComplete) {}

    void read(Value item) {
        const Symbol name = item["name"].text();
        m_keys.clear();
        const bool nameIsKey = !item["keys"].isObject() || !(m_keysAreComplete || item["keys"].has("test"));
        if (nameIsKey)
            m_keys.add(names::test, name);
        m_keys.addMembers(item["keys"]);
        if (KeySpan(m_keys).empty() && !item["keys"].isObject())
            return m_run.problem(item.line(), Tr::tr("This case has neither a name nor keys."));
        const std::optional<Outcome> outcome =
            item["outcome"].isSet() ? outcomeFromId(lowered(trimmed(item["outcome"].text()))) : Outcome::Passed;
        if (!outcome)
            return m_run.problem(item["outcome"].line(),
                                 Tr::tr("The outcome “%1” is none of passed, failed and skipped.")
                                     .arg(toQString(item["outcome"].text())));
        const Symbol shownName = nameIsKey && KeySpan(m_keys).size() > 1 ? Symbol() : name;
        if (const auto same = m_run.draft().keys.find(m_keys); same && m_run.draft().cases[*same].name != shownName)
            return m_run.problem(item.line(), Tr::tr("%1 has the same keys as %2. Add a key that tells them apart.")
                                                  .arg(name.text(), m_run.draft().cases[*same].name.text()));
        if (*outcome == Outcome::Passed && !item["metrics"].isObject())
            return m_run.problem(item.line(), Tr::tr("This case has no “metrics” object."));

        const CaseId id = m_run.addRecord(m_keys, item.line(), *outcome);
        describe(id, shownName, item);
        if (item["metrics"].isObject())
            for (const Value measurement : item["metrics"])
                readMeasurement(id, measurement);
    }

private:
    void describe(CaseId id, Symbol name, Value item) {
        Case& described = m_run[id];
        described.name = name;
        if (item["message"].isSet())
            described.message = item["message"].text();
        m_run.addUnknownStatus(id, item["unknown_status"].text());
        if (const std::string_view role = item["role"].text(); role == "rollup" || role == "infrastructure")
            described.role = role == "rollup" ? CaseRole::Rollup : CaseRole::Infrastructure;
        if (item["attributes"].isObject())
            for (const Value attribute : item["attributes"])
                m_run.setAttribute(id, attribute.key(), attribute.symbol());
    }

    /// What the file leaves unsaid comes from the unit, else from the name.
    std::optional<WrittenMetric> metricOf(Value measurement, const std::optional<Unit>& quantityUnit) {
        const Value stated = measurement["better"];
        const Value writtenUnit = measurement["unit"];
        const NameMeaning meaning = stated.exists() && writtenUnit.exists() && m_keysAreComplete
                                        ? NameMeaning()
                                        : meaningOfName(measurement.key());
        const Unit unit =
            quantityUnit ? *quantityUnit : parseUnit(writtenUnit.exists() ? writtenUnit.text() : meaning.unit);
        m_run.draft().writesBaseUnits &= unit.toHeld(1) == 1;
        const Direction known =
            unit.better == Direction::None || meaning.spread || meaning.overridesUnit ? meaning.better : unit.better;
        std::optional<Direction> better = known;
        if (stated.exists())
            better = stated.isSet() ? directionFromId(lowered(trimmed(stated.text()))) : Direction::None;
        if (!better) {
            m_run.problem(
                stated.line(),
                Tr::tr("“better” is “%1”, which is none of lower, higher and none.").arg(toQString(stated.text())));
            return std::nullopt;
        }
        // What `show` wrote has the rules applied, which may overrule any unit.
        const Metric settled = withStatedDirection({}, *better, m_keysAreComplete ? Direction::None : known);
        better = settled.better;
        const bool isUnknown =
            *better == Direction::None && measurement["meaning_unknown"].boolean().value_or(settled.meaningUnknown);
        const bool countsFailures =
            *better != Direction::None &&
            measurement["counts_failures"].boolean().value_or(meaning.countsFailures && *better == Direction::Lower);
        return WrittenMetric{
            m_run.metric({.name = measurement.key(),
                          .unit = unit.held,
                          .better = *better,
                          .addsUp = measurement["adds_up"].boolean().value_or(false),
                          .quality = measurement["quality"].boolean().value_or(
                              meaning.quality && !(stated.exists() && writtenUnit.exists())),
                          .partOf = measurement["part_of"].text(),
                          .meaningUnknown = isUnknown,
                          .countsFailures = countsFailures,
                          .formatSetsThreshold = measurement["fixed_threshold"].boolean().value_or(false)}),
            unit};
    }

    void readMeasurement(CaseId id, Value measurement) {
        const Value value = measurement.isObject() ? measurement["value"] : measurement;
        const std::optional<Quantity> quantity =
            value.isString() && !value.number() ? parseQuantity(value.text()) : std::nullopt;
        const std::optional<WrittenMetric> metric =
            metricOf(measurement, quantity ? std::optional(quantity->unit) : std::nullopt);
        if (!metric)
            return;
        if (measurement["processes"].isSet()) {
            addSamplesByProcess(id, *metric, measurement);
        } else if (!addNumbers(m_run, id, *metric, measurement.isArray() ? measurement : measurement["samples"])) {
            if (quantity)
                m_run.addSample(id, metric->id, quantity->value);
            else if (value.kind() == Kind::Null)
                m_run.addSample(id, metric->id, noValue);
            else
                addNumber(m_run, id, *metric, value);
            // `show` writes a count of 1 where the tool stated none, and then the error would be ignored.
            const double count = measurement["n"].numberOr();
            stateError(m_run, id, *metric, measurement["standard_error"].numberOr(), count > 1 ? count : noValue);
        }
        readReported(id, *metric, measurement);
    }

    void addSamplesByProcess(CaseId id, const WrittenMetric& metric, Value measurement) {
        std::vector<Value> samples;
        for (const Value sample : measurement["samples"])
            samples.push_back(sample);
        std::vector<double> sizes;
        for (const Value size : measurement["processes"])
            sizes.push_back(size.numberOr());
        const auto isCount = [](double size) { return size >= 1 && size == std::floor(size); };
        if (sizes.empty() || !std::ranges::all_of(sizes, isCount) ||
            std::reduce(sizes.begin(), sizes.end()) != static_cast<double>(samples.size()))
            return m_run.problem(measurement["processes"].line(),
                                 Tr::tr("“processes” must list whole numbers that add up to the number of samples."));
        auto next = samples.begin();
        for (const double size : sizes) {
            m_run.beginProcess();
            for (const auto end = next + static_cast<std::ptrdiff_t>(size); next != end; ++next)
                addNumber(m_run, id, metric, *next);
        }
    }

    void readReported(CaseId id, const WrittenMetric& metric, Value measurement) {
        if (measurement["baseline"].isSet())
            m_run.reported(id, metric.id).baseline =
                metric.unit.toHeld(numberOrProblem(m_run, measurement["baseline"], "baseline").value_or(noValue));
        const Value written = measurement["threshold"];
        if (!written.isSet())
            return;
        const Threshold threshold{written.has("relative") ? written["relative"].numberOr() : Threshold().relative,
                                  metric.unit.toHeld(written.has("absolute") ? written["absolute"].numberOr() : 0)};
        if (!written.isObject() || !(threshold.relative >= 0 && threshold.absolute >= 0))
            return m_run.problem(written.line(),
                                 Tr::tr("A threshold takes the numbers “relative”, a fraction, and “absolute”."));
        Reported& reported = m_run.reported(id, metric.id);
        reported.threshold = threshold;
        reported.thresholdOverrides = written["rules"].boolean().value_or(false);
    }

    RunBuilder& m_run;
    const bool m_keysAreComplete;
    KeyList m_keys;
};

void readRun(RunBuilder& run, Value about) {
    if (about["context"].isObject())
        for (const Value entry : about["context"])
            run.setContext(entry.key(), entry.symbol().view());
    if (const std::optional<double> seconds = about["timestamp"].number())
        run.setTimestamp(*seconds);
    else
        run.setTimestamp(about["timestamp"].orElse(about["context"]["date"]).text());

    const std::string_view format = about["format"].text();
    run.draft().format = format;
    if (const std::optional<ServingEngine> engine = servingEngineOf(format))
        setCommonServingNames(run.draft(), *engine);
    else if (format == lmEvalFormatId)
        setCommonScoreNames(run.draft());
    for (const Value condition : about["conditions"])
        run.draft().conditions.emplace_back(condition.text());
}

/// Results that the original lost are still missing here.
void readProblems(RunBuilder& run, Value problems) {
    for (const Value problem : problems) {
        const double line = problem["line"].numberOr(0);
        run.draft().problems.push_back(
            {.file = std::string(problem["file"].text()),
             .line = line >= 1 && line < 4e9 ? static_cast<std::uint32_t>(line) : 0,
             .message = toQString(problem["message"].orElse(problem).text()),
             .impact = problem["records_lost"].boolean().value_or(true) ? Impact::RecordsLost : Impact::NothingLost});
    }
}

void refuseNewer(const Source& source, Value document) {
    if (document["schema"].numberOr() > newestSchema)
        throw Error(Problem{
            .file = source.name(),
            .message = Tr::tr("This file has schema %1, but this benchlens reads only schema %2. Update benchlens.")
                           .arg(toQString(document["schema"].text()), QString::number(newestSchema))});
}

void readOwnFormat(Reading& reading) {
    reading.run().draft().writesBaseUnits = true;
    RunBuilder& run = reading.run();
    Source& source = reading.source();
    CaseReader cases(run, source.anySample([](Value document) { return document["run"].has("source"); }));
    source.forEachItem(
        run, "cases", [&](Value item) { cases.read(item); },
        [&](Value document) {
            refuseNewer(source, document);
            readRun(run, document["run"]);
            readProblems(run, document["problems"]);
        });
}

} // namespace

Format ownFormat() {
    return {.id = "benchlens", .title = "benchlens JSON", .recognises = isOwnFormat, .read = readOwnFormat};
}

} // namespace benchlens
