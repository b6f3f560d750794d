#include "models/formats/readers/lm_eval.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"

namespace benchlens {
namespace {

const Symbol shotsName{"n-shot"};
const Symbol taskVersionName{"task_version"};
const Symbol limitName{"limit"};

bool recognises(Source& source) {
    return source.anySample([](Value document) {
        const Value results = document["results"];
        if (!results.isObject() || !results.at(0).isObject())
            return false;
        const std::string_view firstTask = results.at(0).key();
        for (const char* table : {"versions", "n-shot", "group_subtasks", "higher_is_better", "configs"})
            for (const Value task : results)
                if (document[table].has(task.key()))
                    return true;
        // In a large file those tables come too late to be seen.
        for (const Value member : results[firstTask])
            if (contains(member.key(), "_stderr,"))
                return true;
        return false;
    });
}

bool isMetric(std::string_view name) {
    return !trimmed(name).empty() && name != "alias" && name != "name" && name != "samples" &&
           !name.starts_with("sample_") && !name.ends_with("_stderr");
}

Direction directionOf(std::string_view name, Value stated) {
    if (stated.exists()) {
        const std::optional<bool> higher = stated.boolean();
        return !higher ? Direction::None : *higher ? Direction::Higher : Direction::Lower;
    }
    if (name == "ppl" || name.ends_with("perplexity") || name == "bits_per_byte")
        return Direction::Lower;
    for (const std::string& word : wordsOf(name))
        if (word == "acc" || word == "accuracy" || word == "em")
            return Direction::Higher;
    return name == "f1" || name == "exact_match" ? Direction::Higher : Direction::None;
}

void readScore(RunBuilder& run, CaseId id, Value task, Value score, Value directions) {
    // "acc,none" is a metric and its filter.
    const std::string_view name = score.key().substr(0, score.key().find(','));
    const std::string_view filter = score.key().substr(name.size());
    if (!isMetric(name))
        return;
    const WrittenMetric metric = registerMetric(run, score.key(), {}, directionOf(name, directions[name]), true);
    addNumber(run, id, metric, score);
    stateError(run, id, metric, task[std::string(name).append("_stderr").append(filter)].numberOr());
}

void readTask(RunBuilder& run, Value task, Value document) {
    const std::string_view name = task.key();
    if (!task.isObject() || name.empty())
        return run.problem(task.line(), Tr::tr("The task %1 has no scores.").arg(toQString(name)));
    bool hasScores = false;
    for (const Value member : task)
        hasScores |= isMetric(member.key().substr(0, member.key().find(',')));
    // A group that sums nothing up is only a heading.
    if (!hasScores)
        return;

    const Key key{names::test, name};
    const CaseId id = run.addRecord({&key, 1}, task.line());
    if (document["groups"].has(name) || document["group_subtasks"][name].size() > 0)
        run[id].role = CaseRole::Rollup;
    const Value config = document["config"];
    run.setAttribute(id, shotsName, document["n-shot"][name].orElse(config["num_fewshot"]).symbol());
    run.setAttribute(id, taskVersionName, document["versions"][name].symbol());
    if (config.has("limit"))
        run.setAttribute(id, limitName, config["limit"].isSet() ? config["limit"].symbol() : "none");
    const Value directions = document["higher_is_better"][name];
    for (const Value score : task)
        readScore(run, id, task, score, directions);
}

void readContext(RunBuilder& run, Value document) {
    if (const std::optional<double> seconds = document["date"].number())
        run.setTimestamp(*seconds);
    run.setContext(names::model, document["model_name"].text());
    copyContext(run, document["config"],
                {{"model_args", "model_args"},
                 {"model_source", "model"},
                 {"model_dtype", "model_dtype"},
                 {"batch_size", "batch_size"}});
    copyContext(run, document,
                {{"lm_eval_version", "lm_eval_version"}, {"transformers_version", "transformers_version"}});
}

void read(Reading& reading) {
    RunBuilder& run = reading.run();
    run.draft().conditions = {shotsName, taskVersionName, limitName};
    reading.source().forEachRecord(run, [&](Value document) {
        if (!document["results"].isObject())
            return run.problem(document.line(), Tr::tr("This record has no results."));
        for (const Value task : document["results"])
            readTask(run, task, document);
        readContext(run, document);
    });
    setCommonScoreNames(run.draft());
}

} // namespace

void setCommonScoreNames(Run& run) {
    constexpr std::string_view noFilter = ",none";
    run.commonMetricNames.clear();
    for (const Metric& metric : run.metrics)
        if (const std::string_view name = metric.name.view(); name.ends_with(noFilter))
            run.commonMetricNames.push_back({metric.name, name.substr(0, name.size() - noFilter.size())});
}

Format lmEvalFormat() {
    return {.id = lmEvalFormatId,
            .title = "lm-evaluation-harness",
            .recognises = recognises,
            .read = read,
            .sideFiles = {"samples_*.json*", "*_write_out_info.json", "pretrained__*.jsonl"}};
}

} // namespace benchlens
