// TensorRT-LLM's performance records, and the regression files that repeat some of them with baselines added.

#include "models/formats/readers/trtllm.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/readers/readers.h"
#include "models/formats/readers/serving_names.h"
#include "models/formats/readers/stated_number.h"
#include "models/run/units.h"

#include <algorithm>
#include <array>
#include <deque>
#include <set>

namespace benchlens {
namespace {

constexpr double postMergeThreshold = 0.05;
constexpr double preMergeThreshold = 0.10;

struct Renaming {
    std::string_view field;
    const char* name;
};
constexpr std::array<Renaming, 4> keyFields{
    {{"s_model_name", "model"}, {"s_test_case_name", "test"}, {"s_runtime", "runtime"}, {"s_gpu_type", "gpu"}}};
constexpr std::array<Renaming, 3> contextFields{{{"s_commit", "commit"}, {"s_branch", "branch"}, {"s_job_id", "job"}}};

bool isPostMerge(Value record) {
    return record["b_is_post_merge"].boolean().value_or(false);
}

bool hasResult(Value record) {
    for (const Value field : record)
        if (isTrtLlmResultField(field.key()))
            return true;
    return false;
}

/// The name without its type prefix, if the field describes the case. Empty for results and bookkeeping.
std::string_view settingName(std::string_view field) {
    const auto named = [&](const Renaming& known) { return known.field == field; };
    const auto prefixed = [&](std::string_view prefix) { return field.starts_with(prefix); };
    constexpr std::array types{"s_", "l_", "b_", "d_"};
    constexpr std::array bookkeeping{"b_is_", "d_baseline_", "d_threshold_", "s_regression_", "s_job_", "s_trigger_"};
    if (std::ranges::none_of(types, prefixed) || std::ranges::any_of(bookkeeping, prefixed) ||
        std::ranges::any_of(keyFields, named) || std::ranges::any_of(contextFields, named) ||
        isTrtLlmResultField(field))
        return {};
    return field.substr(2);
}

bool isEmptyYaml(std::string_view text) {
    return std::ranges::all_of(split(text, '\n'), [](std::string_view line) {
        const std::string_view content = trimmed(line.substr(0, line.find('#')));
        return content.empty() || content == "---" || content == "..." || content == "null" || content == "[]";
    });
}

bool isNamed(Source& source, std::string_view stem) {
    return source.fileName().starts_with(stem) && contains(source.fileName(), ".y");
}

bool hasRegressionName(Source& source) {
    return isNamed(source, "regression.") || isNamed(source, "regression_data.");
}

/// For text too broken to give a record.
bool mentionsField(Source& source, std::string_view field) {
    const std::string key = std::string(field) + ':';
    return source.syntax() != Syntax::Csv && source.sample().empty() &&
           (contains(source.head(), "  " + key) || contains(source.head(), "- " + key));
}

bool isTrtllm(Source& source) {
    if (source.anySample([](Value record) {
            return record.has("s_test_case_name") || record.has("b_is_regression") || hasResult(record);
        }))
        return true;
    // An empty list or broken text shows no record, yet a job with such a file must not pass for one without.
    if (hasRegressionName(source) || isNamed(source, "perf_data."))
        return !source.anySample([](Value record) { return record.isObject() && !record.has("_id"); });
    return mentionsField(source, "s_test_case_name") || mentionsField(source, "b_is_regression");
}

bool isRegressionFile(Source& source) {
    if (hasRegressionName(source) || isNamed(source, "perf_data."))
        return hasRegressionName(source);
    return !source.anySample([](Value record) {
        return record.isObject() && !record["b_is_regression"].boolean().value_or(record.has("s_regression_info"));
    });
}

Keys keysOf(Value record) {
    Keys keys;
    for (const Renaming& key : keyFields)
        if (const Symbol value = record[key.field].symbol(); !value.empty())
            keys.push_back({key.name, value});
    return keys;
}

/// Reads one file of results, then what regression files add to it.
class JobReader {
public:
    explicit JobReader(RunBuilder& run) : m_run(run) {
        setCommonServingNames(run.draft(), ServingEngine::TensorRtLlm);
        const Symbol main{"token_throughput"};
        for (const TrtLlmMetric& known : trtLlmMetrics())
            if (known.metric.name == main)
                run.metric(known.metric);
    }

    void beginFile(const Source& source, bool isSupplement) {
        m_source = &source;
        m_isSupplement = isSupplement;
        m_run.beginFile(source.name());
    }

    bool hasCaseOf(Value record) const { return m_keys.find(keysOf(record)).has_value(); }

    void readRecord(Value record) {
        if (record["s_test_case_name"].symbol().empty()) {
            m_run.problem(record.line(), Tr::tr("This entry is not a test record: it has no s_test_case_name."));
            return;
        }
        if (!hasResult(record)) {
            m_run.problem(record.line(),
                          Tr::tr("The test %1 has no measurement.").arg(toQString(record["s_test_case_name"].text())));
            return;
        }
        const CaseId id = caseOf(record);
        for (const Renaming& entry : contextFields)
            m_run.setContext(entry.name, record[entry.field].text());
        readTimestamp(record["ts_created"]);
        for (const Value field : record)
            if (const std::string_view name = settingName(field.key()); !name.empty())
                m_run.setAttribute(id, name, field.symbol());
        for (const TrtLlmMetric& known : trtLlmMetrics())
            readMetric(record, id, known);
    }

private:
    CaseId caseOf(Value record) {
        const Keys keys = keysOf(record);
        const KeyTable::Entry entry = m_keys.insert(keys);
        if (entry.isNew)
            m_cases.push_back(m_run.addRecord(keys, record.line()));
        else if (!m_isSupplement)
            m_run.addRecord(keys, record.line());
        return m_cases[entry.index];
    }

    void readTimestamp(Value created) {
        constexpr double smallestInMilliseconds = 1e11;
        if (const std::optional<double> time = created.number())
            m_run.setTimestamp(*time < smallestInMilliseconds ? *time : *time / 1000);
        else
            m_run.setTimestamp(created.text());
    }

    void readMetric(Value record, CaseId id, const TrtLlmMetric& known) {
        std::optional<double> value = statedNumber(record[known.field()], m_run);
        std::optional<double> baseline = statedNumber(record[known.field("baseline_")], m_run);
        // -1 stands for "none", and the producer takes a baseline of zero so too.
        if (value && *value < 0)
            value = noValue;
        if (baseline && *baseline <= 0)
            baseline.reset();
        if (!value && !baseline)
            return;
        const MetricId metric = m_run.metric(known.metric);
        const std::size_t width = trtLlmMetrics().size();
        m_origins.resize(m_cases.size() * width);
        const Source*& origin =
            m_origins[indexOf(id) * width + static_cast<std::size_t>(&known - trtLlmMetrics().data())];
        const bool isFirst = origin == nullptr;
        origin = isFirst ? m_source : origin;
        // A baseline without a value means that the measurement broke.
        if (value ? !m_isSupplement || origin == m_source : isFirst)
            m_run.addSample(id, metric, value.value_or(noValue) / known.divisor);
        Reported& reported = m_run.reported(id, metric);
        if (baseline)
            reported.baseline = *baseline / known.divisor;
        if (isFirst || trtLlmThresholdField(record, known).exists()) {
            reported.threshold = trtLlmThreshold(record, known);
            reported.thresholdOverrides = true;
        }
    }

    RunBuilder& m_run;
    const Source* m_source = nullptr;
    bool m_isSupplement = false;
    KeyTable m_keys;
    std::vector<CaseId> m_cases;
    /// By case and metric, the file that first gave the measurement: a regression file only repeats it.
    std::vector<const Source*> m_origins;
};

void readTrtllm(Reading& reading) {
    std::vector<Source*> results;
    std::vector<Source*> supplements;
    for (Source* source : reading.sources)
        (isRegressionFile(*source) ? supplements : results).push_back(source);

    // Files that repeat the same cases are separate runs; the loader joins those that do not.
    std::deque<JobReader> jobs;
    for (Source* source : results) {
        RunBuilder& run = jobs.empty() ? reading.run() : reading.runs.emplace_back();
        if (results.size() > 1)
            run.draft().source = source->name();
        JobReader& job = jobs.emplace_back(run);
        job.beginFile(*source, false);
        forEachTrtLlmRecord(*source, run, [&](Value record) { job.readRecord(record); });
    }
    if (jobs.empty())
        jobs.emplace_back(reading.run());
    for (Source* source : supplements) {
        for (JobReader& job : jobs)
            job.beginFile(*source, true);
        forEachTrtLlmRecord(*source, reading.runs.back(), [&](Value record) {
            const auto owner =
                std::find_if(jobs.rbegin(), jobs.rend(), [&](const JobReader& job) { return job.hasCaseOf(record); });
            (owner == jobs.rend() ? jobs.back() : *owner).readRecord(record);
        });
    }
}

} // namespace

std::span<const TrtLlmMetric> trtLlmMetrics() {
    static const std::vector<TrtLlmMetric> metrics = [] {
        std::vector<TrtLlmMetric> list;
        const auto addTime = [&](const std::string& name) {
            list.push_back({{.name = name, .unit = secondsUnit, .better = Direction::Lower}, 1000});
        };
        list.push_back({{.name = "seq_throughput", .unit = requestsPerSecondUnit, .better = Direction::Higher}});
        for (const char* name : {"token_throughput", "total_token_throughput", "user_throughput"})
            list.push_back({{.name = name, .unit = tokensPerSecondUnit, .better = Direction::Higher}});
        for (const char* latency : {"tpot", "ttft", "itl", "e2el"})
            for (const char* statistic : {"mean_", "median_", "p99_"})
                addTime(std::string(statistic) + latency);
        const std::string stepTime = "_gen_worker_per_iter_device_step_time";
        addTime("mean" + stepTime);
        addTime("median" + stepTime);
        // The producer shows these for diagnosis, and does not gate on them.
        for (const char* statistic : {"std", "p75", "p99"})
            list.push_back({{.name = statistic + stepTime, .unit = secondsUnit}, 1000});
        // The accepted length of speculative decoding.
        list.push_back({{.name = "al", .better = Direction::Higher}});
        return list;
    }();
    return metrics;
}

void forEachTrtLlmRecord(Source& source, RunBuilder& run, const RecordVisitor& visit) {
    bool foundAny = false;
    source.forEachRecord(run, [&](Value entry) {
        foundAny = true;
        if (entry.isObject() && entry.size() > 0)
            visit(entry);
        else if (!entry.isObject() && (entry.isSet() || !isEmptyYaml(source.head())))
            run.problem(entry.line(), Tr::tr("This entry is not a test record, and is left out."));
    });
    const bool isOtherText = source.syntax() == Syntax::Text || source.syntax() == Syntax::Csv;
    if (!foundAny && isOtherText && !isEmptyYaml(source.text()))
        run.problem(0, Tr::tr("The file is not YAML."));
}

Value trtLlmThresholdField(Value record, const TrtLlmMetric& metric) {
    for (const char* infix : {isPostMerge(record) ? "threshold_post_merge_" : "threshold_pre_merge_", "threshold_"}) {
        const Value field = record[metric.field(infix)];
        if (std::isfinite(field.numberOr()) && field.numberOr() >= 0)
            return field;
    }
    return {};
}

Threshold trtLlmThreshold(Value record, const TrtLlmMetric& metric) {
    return {
        trtLlmThresholdField(record, metric).numberOr(isPostMerge(record) ? postMergeThreshold : preMergeThreshold)};
}

bool isTrtLlmResultField(std::string_view field) {
    static const std::set<std::string, std::less<>> fields = [] {
        std::set<std::string, std::less<>> all;
        for (const TrtLlmMetric& metric : trtLlmMetrics())
            for (const char* infix : {"", "baseline_", "threshold_", "threshold_pre_merge_", "threshold_post_merge_"})
                all.insert(metric.field(infix));
        return all;
    }();
    return field.starts_with("d_") && fields.contains(field);
}

Format trtLlmFormat() {
    return {.id = "trtllm",
            .title = "TensorRT-LLM",
            .recognises = isTrtllm,
            .read = readTrtllm,
            .wholeFolder = true,
            .isSupplement = isRegressionFile};
}

} // namespace benchlens
