#include "models/formats/readers/lm_eval.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"
#include "models/formats/words.h"

namespace benchlens {
namespace {

const Symbol shotsName{"n-shot"};
const Symbol taskVersionName{"task_version"};
const Symbol limitName{"limit"};

bool isLmEval(Source& source) {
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
           !name.starts_with("sample_") && !contains(name, "_stderr") && !name.starts_with("paired_") &&
           name != "bypass" && !name.ends_with("submission");
}

Direction directionOf(std::string_view name, Value stated) {
    const std::vector<std::string> words = wordsOf(name);
    // Some tasks mark these error rates as higher is better.
    if (WordList("ter wer cer ppl perplexity").hasAny(words) || name == "bits_per_byte")
        return Direction::Lower;
    if (stated.exists()) {
        const std::optional<bool> higher = stated.boolean();
        return !higher ? Direction::None : *higher ? Direction::Higher : Direction::Lower;
    }
    return WordList("acc accuracy em").hasAny(words) || name == "f1" || name == "exact_match" ? Direction::Higher
                                                                                              : Direction::None;
}

void readScore(RunBuilder& run, CaseId id, Value task, Value score, Value directions) {
    // "acc,none" is a metric and its filter.
    const std::string_view name = score.key().substr(0, score.key().find(','));
    const std::string_view filter = score.key().substr(name.size());
    // lmms-eval writes these for a score that only a server or a judge can give.
    if (!isMetric(name) || (score.isArray() && score.size() == 0) || (!directions[name].exists() && !score.number()))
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

    KeyList keys;
    keys.add(names::test, name);
    const Value config = document["config"];
    addCondition(run, keys, shotsName, document["n-shot"][name].orElse(config["num_fewshot"]).symbol());
    addCondition(run, keys, taskVersionName, document["versions"][name].symbol());
    if (config.has("limit"))
        addCondition(run, keys, limitName, config["limit"].isSet() ? config["limit"].symbol() : "none");
    // The texts themselves can be pages long.
    for (const std::string prompt : {"chat_template", "system_instruction"})
        if (const Value hash = document[prompt + "_sha"]; !document[prompt].orElse(hash).text().empty())
            addCondition(run, keys, prompt, hash.text().empty() ? "yes" : hash.text().substr(0, 8));
    if (document["fewshot_as_multiturn"].boolean().value_or(false))
        addCondition(run, keys, "fewshot_as_multiturn", "true");
    if (const Value generation = config["gen_kwargs"]; generation.size() > 0 || !generation.text().empty())
        addCondition(run, keys, "gen_kwargs", generation.symbol());

    const CaseId id = run.addRecord(keys, task.line());
    if (document["groups"].has(name) || document["group_subtasks"][name].size() > 0)
        run[id].role = CaseRole::Rollup;
    const Value directions = document["higher_is_better"][name];
    for (const Value score : task)
        readScore(run, id, task, score, directions);
}

void readEvaluationContext(RunBuilder& run, Value document) {
    if (const std::optional<double> seconds = document["date"].number())
        run.setTimestamp(*seconds);
    else
        run.setTimestamp(document["date"].text());
    run.setContext(names::model, document["model_name"].text());
    copyContext(run, document["config"],
                {{"model_args", "model_args"},
                 {"model_source", "model"},
                 {"model_dtype", "model_dtype"},
                 {"batch_size", "batch_size"}});
    copyContext(run, document,
                {{"lm_eval_version", "lm_eval_version"},
                 {"lmms_eval_version", "lmms_eval_version"},
                 {"transformers_version", "transformers_version"}});
}

void readLmEval(Reading& reading) {
    RunBuilder& run = reading.run();
    run.draft().conditions = {shotsName, taskVersionName, limitName};
    reading.source().forEachRecord(run, [&](Value document) {
        if (!document["results"].isObject())
            return run.problem(document.line(), Tr::tr("This record has no results."));
        for (const Value task : document["results"])
            readTask(run, task, document);
        readEvaluationContext(run, document);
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
            .title = "lm-evaluation-harness, lmms-eval",
            .recognises = isLmEval,
            .read = readLmEval,
            .sideFiles = {"*samples_*.json*", "*_write_out_info.json", "pretrained__*.jsonl"}};
}

} // namespace benchlens
