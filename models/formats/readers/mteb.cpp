// MTEB's file for one task. Older versions keep the splits at the top, and a split's subsets as its members.

#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"
#include "models/formats/words.h"

namespace benchlens {
namespace {

bool isMteb(Source& source) {
    return source.anySample([](Value task) {
        return task.has("mteb_dataset_name") ||
               (task.has("dataset_revision") && (task.has("mteb_version") || task.has("task_name")));
    });
}

/// Older versions group scores by these.
constexpr WordList similarities = "cos_sim cosine dot euclidean manhattan max similarity";

/// The normalised areas under abstention curves swing widely, and thresholds are no scores.
bool isScore(std::string_view name) {
    return !name.starts_with("nauc_") && !name.starts_with("nAUC_") && !name.ends_with("_threshold") &&
           !name.ends_with("_stderr") && !name.ends_with("_std") && name != "evaluation_time";
}

void readSubset(RunBuilder& run, Value scores, Value task, std::string_view split, std::string_view subset) {
    KeyList keys;
    keys.add(names::test, task["task_name"].orElse(task["mteb_dataset_name"]).text());
    keys.add("split", split);
    keys.add("subset", subset == "default" ? "" : subset);
    addCondition(run, keys, "dataset_revision", task["dataset_revision"].text().substr(0, 8));
    std::optional<CaseId> id;
    const auto add = [&](const std::string& group, Value score) {
        if (!score.isNumber() || !isScore(score.key()))
            return;
        if (!id)
            id = run.addRecord(keys, scores.line());
        addNumber(run, *id, registerMetric(run, group + std::string(score.key()), {}, Direction::Higher, true), score);
    };
    for (const Value member : scores) {
        add({}, member);
        if (member.isObject() && similarities.has(member.key()))
            for (const Value score : member)
                add(std::string(member.key()) + '_', score);
    }
}

void readMteb(Reading& reading) {
    RunBuilder& run = reading.run();
    reading.source().forEachRecord(run, [&](Value task) {
        if (task.has("scores"))
            registerMetric(run, "main_score", {}, Direction::Higher, true);
        for (const Value split : task["scores"].orElse(task)) {
            if (split.isObject())
                readSubset(run, split, task, split.key(), {});
            for (const Value subset : split)
                if (subset.isObject() && !similarities.has(subset.key()) && subset.key() != "v_measures")
                    readSubset(run, subset, task, split.key(),
                               split.isArray() ? subset["hf_subset"].text() : subset.key());
        }
        run.setContext("mteb_version", task["mteb_version"].text());
    });
}

} // namespace

Format mtebFormat() {
    return {.id = "mteb", .title = "MTEB", .recognises = isMteb, .read = readMteb, .sideFiles = {"model_meta.json"}};
}

} // namespace benchlens
