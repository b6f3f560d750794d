#include "models/base/lists.h"
#include "models/base/numbers.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/arrangement/settings.h"
#include "models/formats/readers/key_list.h"
#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"
#include "models/formats/readers/serving_console.h"
#include "models/formats/readers/serving_names.h"

// SGLang's serving benchmark grew out of vLLM's, and their results differ in little but the settings that they record.

namespace benchlens {
namespace {

/// Only `vllm bench sweep` writes it.
constexpr std::string_view sweepRunField = "run_number";

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names) {
    return holds(names, name);
}

/// "inf" and Infinity agree, and so do 8 and "8.0".
Symbol settingValue(Value setting) {
    const std::optional<double> number = setting.number();
    if (!number)
        return setting.symbol();
    return std::isinf(*number) ? "inf" : numberText(*number);
}

bool isWorkload(std::string_view field) {
    return isOneOf(field, {"dataset_name", "num_prompts", "request_rate", "burstiness", "max_concurrency",
                           "sharegpt_output_len", "fixed_output_len", "random_input_len", "random_output_len",
                           "random_range_ratio", "ramp_up_strategy", "ramp_up_start_rps", "ramp_up_end_rps"});
}

void gatherKeys(KeyList& keys, Value result) {
    const std::string_view dataset = result["dataset_name"].text();
    // SGLang writes the lengths of the random dataset whichever was used.
    const bool usesRandom = !isOneOf(dataset, {"sharegpt", "generated-shared-prefix"});
    keys.clear();
    keys.add(names::model, result["model_id"].text());
    keys.add("backend", result["backend"].orElse(result["endpoint_type"]).text());
    for (const Value field : result) {
        if (!isWorkload(field.key()) || (!usesRandom && field.key().starts_with("random_")))
            continue;
        // Left out, no limit would match any limit.
        const bool unlimited = field.key() == "max_concurrency" && field.text().empty();
        keys.add(field.key(), unlimited ? "unlimited" : settingValue(field));
    }
}

/// How a result's field is read; nothing if it is no metric.
struct Meaning {
    std::string_view unit;
    Direction better = Direction::None;
};

std::optional<Meaning> meaningOf(std::string_view field) {
    if (field.starts_with("std_"))
        return std::nullopt;
    if (field.ends_with("_ms"))
        return Meaning{"ms", Direction::Lower};
    if (isOneOf(field, {"request_throughput", "request_goodput"}))
        return Meaning{requestsPerSecondUnit.view(), Direction::Higher};
    if (field.ends_with("_throughput") || field == "output_throughput_retokenized")
        return Meaning{tokensPerSecondUnit.view(), Direction::Higher};
    // The best single second, which is mostly chance.
    if (field == "max_output_tokens_per_s")
        return Meaning{tokensPerSecondUnit.view()};
    if (field == "duration")
        return Meaning{"s"};
    if (isOneOf(field, {"completed", "concurrency", "accept_length", "max_concurrent_requests"}) ||
        (field.starts_with("total_") && contains(field, "_tokens")) || field.starts_with("spec_decode_"))
        return Meaning{};
    return std::nullopt;
}

/// Some versions of vLLM write `request_goodput:`.
std::string_view fieldName(Value field) {
    return field.key().substr(0, field.key().size() - (field.key().ends_with(':') ? 1 : 0));
}

/// The user's own `--metadata` and `--tag`, and what SGLang's server says of itself.
Keys metadataOf(Value result) {
    Keys metadata;
    for (const Value field : result) {
        const std::string_view name = fieldName(field);
        if (!field.text().empty() && !name.empty() && !isWorkload(name) && !meaningOf(name) &&
            !name.starts_with("std_") && !isOneOf(name, {"model_id", "backend", "endpoint_type", "date", "failed"}))
            metadata.push_back({name, field.symbol()});
    }
    const Value server = result["server_info"];
    const auto addFromServer = [&](Symbol name, Value value) {
        if (!value.text().empty() && valueOf(metadata, name).empty())
            metadata.push_back({name, value.symbol()});
    };
    addFromServer(names::model, server["model_path"]);
    for (const char* name : {"version", "tp_size", "dp_size", "quantization", "kv_cache_dtype", "attention_backend"})
        addFromServer(name, server[name]);
    return metadata;
}

/// vLLM writes `--metadata` before its results, and `vllm bench sweep` its settings after the run's number. A number
/// between the two may be something that a later version measures.
bool isSetting(Value result, const Key& entry) {
    if (namesARun(entry))
        return false;
    bool amongResults = false;
    for (const Value field : result) {
        if (field.key() == entry.name.view())
            break;
        amongResults = field.key() != sweepRunField && (amongResults || meaningOf(field.key()));
    }
    // A table may have its columns in any order.
    const bool isOrdered = result.at(0).key() != sweepRunField && !result.at(0).key().empty();
    return (isOrdered && !amongResults) || canBeSetting(entry);
}

/// vLLM does not write the lengths that were asked for, but the tokens a request show them.
void addLengths(RunBuilder& run, KeyList& keys, Value result) {
    for (const std::string tokens : {"input_tokens", "output_tokens"})
        addCondition(run, keys, tokens,
                     approximately(result["total_" + tokens].numberOr() / result["completed"].numberOr()));
}

void readLostRequests(RunBuilder& run, CaseId id, Value result) {
    const double completed = result["completed"].numberOr();
    // A short dataset sends fewer requests than `num_prompts`.
    double lost = result["failed"].numberOr(result["num_prompts"].numberOr() - completed);
    // With its details, a result has an error text for each request, which is empty for a success.
    if (const Value errors = result["errors"]; errors.isArray()) {
        double count = 0;
        for (const Value error : errors)
            count += error.text().empty() ? 0 : 1;
        lost = std::fmax(lost, count);
    }
    if (!std::isnan(lost))
        run.addSample(id, registerFailures(run, "failed").id, std::max(lost, 0.0));
    if (lost > 0 && completed > 0)
        run.problem(result["completed"].line(),
                    Tr::tr("Only %1 of %2 requests completed, and the latencies leave the others out.")
                        .arg(toQString(numberText(completed)), toQString(numberText(completed + lost))));
}

/// SGLang does not write how many requests it sent, so only a fall in those completed shows that some were lost.
void readCompleted(RunBuilder& run, CaseId id, Value completed) {
    const MetricId metric = run.metric({.name = "completed", .better = Direction::Higher, .countsFailures = true});
    addNumber(run, id, {metric, {}}, completed);
    run.reported(id, metric).threshold = Threshold{.relative = 0};
}

void readMetrics(RunBuilder& run, CaseId id, Value result) {
    for (const Value field : result) {
        const std::optional<Meaning> meaning = meaningOf(fieldName(field));
        // Null, and a latency of 0, stand for what was not measured.
        if (!meaning || field.text().empty() || (meaning->better == Direction::Lower && field.numberOr() == 0))
            continue;
        if (field.key() == "completed" && !result.has("num_prompts") && !result.has("failed"))
            readCompleted(run, id, field);
        else
            addNumber(run, id, registerMetric(run, fieldName(field), meaning->unit, meaning->better), field);
    }
}

void readServing(Reading& reading, ServingEngine engine) {
    RunBuilder& run = reading.run();
    setCommonServingNames(run.draft(), engine);
    registerMetric(run, "output_throughput", tokensPerSecondUnit.view(), Direction::Higher);

    KeyList keys;
    const bool isPrinted = holdsServingSummary(reading.source());
    const RecordVisitor readResult = [&](Value result) {
        if (!result.has("output_throughput") && !result.has("request_throughput"))
            return run.problem(result.line(), Tr::tr("This record has no throughput, so it is not a serving result."));
        gatherKeys(keys, result);
        for (const Key& entry : metadataOf(result)) {
            if (isSetting(result, entry))
                addSetting(run, keys, entry.name, entry.value);
            else if (namesARun(entry))
                run.setContext(entry.name, entry.value.view());
        }
        addLengths(run, keys, result);
        run.setTimestamp(result["date"].text());

        const bool failed = result["completed"].numberOr() == 0;
        const CaseId id = run.addRecord(keys, result.line(), failed ? Outcome::Failed : Outcome::Passed);
        if (failed) {
            run[id].message = Symbol(Tr::tr("No request completed."));
            return;
        }
        readMetrics(run, id, result);
        // The summary has two decimals.
        if (isPrinted)
            run.reported(id,
                         registerMetric(run, "request_throughput", requestsPerSecondUnit.view(), Direction::Higher).id)
                .threshold = Threshold{.absolute = 0.01};
        readLostRequests(run, id, result);
    };
    if (isPrinted)
        forEachServingSummary(reading.source(), run, readResult);
    else
        reading.source().forEachRecord(run, readResult);
}

bool recognisesVllm(Source& source) {
    return holdsServingSummary(source) || source.anySample([](Value result) {
        return result.has("model_id") && result.has("tokenizer_id") && result.has("num_prompts") &&
               result.has("request_throughput");
    });
}

bool isSweepSummary(Source& source) {
    return source.fileName().starts_with("summary.") &&
           source.anySample([](Value result) { return result.has(sweepRunField); });
}

bool recognisesSglang(Source& source) {
    return (holdsServingSummary(source) && contains(source.head(), "(retokenized):")) ||
           source.anySample(
               [](Value result) { return result.has("backend") && result.has("total_output_tokens_retokenized"); });
}

} // namespace

Format vllmFormat() {
    return {.id = "vllm",
            .title = "vLLM",
            .recognises = recognisesVllm,
            .read = [](Reading& reading) { readServing(reading, ServingEngine::Vllm); },
            .isSummary = isSweepSummary,
            .sideFiles = {"*.pytorch.json", "summary.csv"}};
}

Format sglangServingFormat() {
    return {.id = "sglang", .title = "SGLang", .recognises = recognisesSglang, .read = [](Reading& reading) {
                readServing(reading, ServingEngine::Sglang);
            }};
}

} // namespace benchlens
