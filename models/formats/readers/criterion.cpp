#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/readers/key_list.h"
#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"

#include <QDir>
#include <QFileInfo>

namespace benchlens {
namespace {

enum class CriterionFile : std::uint8_t { None, Identity, Samples, Estimates, Fences };

Value medianOf(Value estimates) {
    return estimates["median"].orElse(estimates["Median"]);
}

/// Bare lists of numbers could be anything, so for those the file's name must agree.
CriterionFile partOf(Source& source) {
    const std::span<const Value> records = source.sample();
    if (records.empty())
        return CriterionFile::None;
    const Value first = records.front();
    if (first.has("group_id") && first.has("function_id") && first.has("value_str"))
        return CriterionFile::Identity;
    if (medianOf(first).has("point_estimate") && medianOf(first).has("confidence_interval"))
        return CriterionFile::Estimates;
    const bool hasLists = first["iters"].isArray() && first["times"].isArray();
    if ((hasLists && first.has("sampling_mode")) ||
        ((hasLists || first.isArray()) && source.fileName() == "sample.json"))
        return CriterionFile::Samples;
    return first.isNumber() && source.fileName() == "tukey.json" ? CriterionFile::Fences : CriterionFile::None;
}

Source* find(Reading& reading, CriterionFile part) {
    for (Source* source : reading.sources)
        if (partOf(*source) == part)
            return source;
    return nullptr;
}

/// Saved baselines stand beside `new`, and count only where one was opened itself. `change` holds ratios.
bool isCurrentResult(const Source& source) {
    const std::vector<std::string_view> place = split(source.place(), '/');
    if (place.size() > 1)
        return place[place.size() - 2] == "new";
    return QFileInfo(toQString(source.name())).absoluteDir().dirName() != "change";
}

/// How much one iteration gets through, where the benchmark says so.
struct Work {
    WrittenMetric rate;
    double amount = 0;
};

std::optional<Work> workOf(RunBuilder& run, Value throughput) {
    const Value stated = throughput.at(0);
    const double amount = stated["bytes"].orElse(stated).numberOr(0);
    if (!(amount > 0))
        return std::nullopt;
    const char* unit = stated.key() == "Elements" ? "elements/s" : stated.key() == "Bits" ? "bits/s" : "B/s";
    return Work{registerMetric(run, "throughput", unit, Direction::Higher), amount};
}

CaseId addCase(RunBuilder& run, Reading& reading, std::optional<Work>& work) {
    KeyList keys;
    Symbol name;
    if (Source* identity = find(reading, CriterionFile::Identity))
        identity->forEachRecord(run, [&](Value benchmark) {
            keys.clear();
            keys.add(names::test, benchmark["group_id"].symbol());
            keys.add("function_id", benchmark["function_id"].symbol());
            keys.add("value_str", benchmark["value_str"].symbol());
            name = benchmark["full_id"].text();
            work = workOf(run, benchmark["throughput"]);
            if (work)
                addCondition(run, keys, "work_per_iteration", numberText(work->amount));
        });
    if (KeySpan(keys).empty()) {
        // The earliest versions name a benchmark by its folder alone.
        const std::string& place = reading.source().place();
        const std::size_t end = place.rfind("/new/");
        const QString folder = QFileInfo(toQString(reading.source().name())).absolutePath().section('/', -2, -2);
        keys.add(names::test, end != std::string::npos ? Symbol(place.substr(0, end)) : Symbol(folder));
    }
    const CaseId id = run.addRecord(keys, 1);
    run[id].name = name;
    return id;
}

/// False if the file gave no sample.
bool readSamples(RunBuilder& run, CaseId id, const WrittenMetric& time, const std::optional<Work>& work,
                 Source& source) {
    std::vector<std::vector<double>> lists;
    const auto addList = [&](Value list) {
        std::vector<double>& numbers = lists.emplace_back();
        for (const Value item : list)
            numbers.push_back(numberOrProblem(run, item, "time").value_or(noValue));
    };
    source.forEachRecord(run, [&](Value record) {
        if (record.isArray())
            return addList(record);
        addList(record["iters"]);
        addList(record["times"]);
    });
    if (lists.size() != 2 || lists[0].size() != lists[1].size() || lists[0].empty()) {
        run.problem(1, Tr::tr("The iteration counts and the times do not pair up."));
        return false;
    }
    // Each time is that of a whole batch.
    for (std::size_t batch = 0; batch < lists[0].size(); ++batch) {
        const double seconds = time.unit.toHeld(lists[1][batch] / lists[0][batch]);
        run.addSample(id, time.id, seconds);
        if (work)
            run.addSample(id, work->rate.id, work->amount / seconds);
    }
    return true;
}

void readCriterion(Reading& reading) {
    if (!isCurrentResult(reading.source()))
        return;
    RunBuilder& run = reading.run();
    Source* samples = find(reading, CriterionFile::Samples);
    Source* estimates = find(reading, CriterionFile::Estimates);
    if (!samples && !estimates)
        return run.problem(0, Tr::tr("This Criterion.rs benchmark has neither sample.json nor estimates.json with it. "
                                     "Open the folder that holds them, such as target/criterion."));
    const WrittenMetric time = registerMetric(run, "time", "ns", Direction::Lower);
    std::optional<Work> work;
    const CaseId id = addCase(run, reading, work);
    if ((samples && readSamples(run, id, time, work, *samples)) || !estimates)
        return;
    estimates->forEachRecord(run, [&](Value record) {
        addNumber(run, id, time, medianOf(record)["point_estimate"]);
        stateError(run, id, time, medianOf(record)["standard_error"].numberOr());
        if (const double median = medianOf(record)["point_estimate"].numberOr(); work && median > 0) {
            const double rate = work->amount / time.unit.toHeld(median);
            run.addSample(id, work->rate.id, rate);
            stateError(run, id, work->rate, rate * medianOf(record)["standard_error"].numberOr() / median);
        }
    });
}

} // namespace

Format criterionFormat() {
    return {.id = "criterion",
            .title = "Criterion.rs",
            .recognises = [](Source& source) { return partOf(source) != CriterionFile::None; },
            .read = readCriterion,
            .wholeFolder = true,
            .sideFiles = {"raw.csv"}};
}

} // namespace benchlens
