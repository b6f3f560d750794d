#include "models/base/lists.h"
#include "models/base/numbers.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/arrangement/settings.h"
#include "models/formats/readers/key_list.h"
#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"
#include "models/formats/readers/serving_names.h"
#include "models/formats/words.h"

#include <unordered_set>

namespace benchlens {
namespace {

const Symbol depthKey{"n_depth"};

bool isLlamaBench(Source& source) {
    return source.anySample([](Value row) {
        return row.has("build_commit") && row.has("model_type") && row.has("n_prompt") && row.has("avg_ts");
    });
}

/// Builds add settings all the time, so a field is one unless it is known to be something else.
bool isLlamaSetting(std::string_view field) {
    for (const std::string_view prefix : {"build_", "model_", "avg_", "stddev_", "samples_"})
        if (field.starts_with(prefix))
            return false;
    // Old builds have a flag for each backend in place of `backends`.
    constexpr std::string_view others[] = {"cpu_info", "gpu_info", "backends", "test_time", "n_depth",
                                           "cuda",     "opencl",   "vulkan",   "kompute",   "metal",
                                           "sycl",     "rpc",      "gpu_blas", "blas"};
    return !holds(others, field);
}

/// One build writes `true` where another writes 1.
Symbol llamaSetting(Value setting) {
    const std::string text = lowered(setting.text());
    if (text == "true" || text == "false")
        return text == "true" ? "1" : "0";
    const std::optional<double> number = setting.number();
    return number ? Symbol(numberText(*number)) : setting.symbol();
}

std::string testName(Value row) {
    const double prompt = row["n_prompt"].numberOr(0);
    const double generated = row["n_gen"].numberOr(0);
    const std::string processing = "pp" + numberText(prompt);
    const std::string generation = "tg" + numberText(generated);
    return generated == 0 ? processing : prompt == 0 ? generation : processing + '+' + generation;
}

void gatherRowKeys(KeyList& keys, Value row) {
    const std::string_view path = row["model_filename"].text();
    keys.clear();
    keys.add(names::model, row["model_type"].text());
    keys.add(names::test, testName(row));
    keys.add(depthKey, numberText(row["n_depth"].numberOr(0)));
    keys.add("model_file", path.substr(path.find_last_of("/\\") + 1));
    for (const Value field : row)
        if (isLlamaSetting(field.key()) && !namesARun({field.key(), field.symbol()}))
            keys.add(field.key(), llamaSetting(field));
}

/// As the tool's table does: the model and the test, and those settings that vary within the file.
void nameCases(Run& run) {
    std::unordered_map<Symbol, Symbol> firstValues;
    std::unordered_set<Symbol> varying;
    std::unordered_map<Symbol, Symbol> fileOfModel;
    const Symbol fileKey{"model_file"};
    for (std::uint32_t index = 0; index < run.keys.size(); ++index)
        for (const Key& key : run.keys[index]) {
            auto& firsts = key.name == fileKey ? fileOfModel : firstValues;
            const Symbol slot = key.name == fileKey ? valueOf(run.keys[index], names::model) : key.name;
            if (firsts.try_emplace(slot, key.value).first->second != key.value)
                varying.insert(key.name);
        }
    for (const Symbol shown : {names::model, names::test, depthKey, Symbol("n_prompt"), Symbol("n_gen")})
        varying.erase(shown);

    for (std::uint32_t index = 0; index < run.keys.size(); ++index) {
        const KeySpan keys = run.keys[index];
        std::string name = valueOf(keys, names::model).str() + " / " + valueOf(keys, names::test).str();
        if (const Symbol depth = valueOf(keys, depthKey); depth.view() != "0")
            name += " @ d" + depth.str();
        for (const Key& key : keys)
            if (varying.contains(key.name))
                name += " / " + key.name.str() + '=' + key.value.str();
        run.cases[index].name = name;
    }
}

void readLlamaBench(Reading& reading) {
    RunBuilder& run = reading.run();
    const WrittenMetric speed = registerMetric(run, "tokens_per_second", tokensPerSecondUnit.view(), Direction::Higher);
    KeyList keys;
    reading.source().forEachRecord(run, [&](Value row) {
        if (row["model_type"].text().empty() || !row["n_prompt"].number())
            return run.problem(row.line(), Tr::tr("This result has no model_type or no n_prompt."));
        gatherRowKeys(keys, row);
        const CaseId id = run.addRecord(keys, row.line());
        if (!addNumbers(run, id, speed, row["samples_ts"])) {
            addNumber(run, id, speed, row["avg_ts"]);
            stateError(run, id, speed, row["stddev_ts"].numberOr());
        }
        if (const std::optional<double> bytes = row["model_size"].number(); bytes && run.isNewCase())
            run.setAttribute(id, names::sizeGb, numberText(std::round(*bytes / 1e7) / 100));
        run.setTimestamp(row["test_time"].text());
        run.setContext(names::commit, row["build_commit"].text());
        copyContext(run, row,
                    {{names::version, "build_number"},
                     {names::machine, "cpu_info"},
                     {names::gpu, "gpu_info"},
                     {"backends", "backends"}});
    });
    nameCases(run.draft());
    // One run with flash attention compares with one without.
    if (Run& draft = run.draft(); draft.keys.size() > 0)
        for (const Key& key : draft.keys[0])
            if (isLlamaSetting(key.name.view()) && !WordList("model test n_prompt n_gen").has(key.name.view()))
                draft.conditions.push_back(key.name);
}

} // namespace

Format llamaBenchFormat() {
    return {.id = "llama-bench", .title = "llama-bench", .recognises = isLlamaBench, .read = readLlamaBench};
}

} // namespace benchlens
