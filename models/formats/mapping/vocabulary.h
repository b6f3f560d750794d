#pragma once

#include "models/base/text.h"
#include "models/formats/words.h"

/// The words by which fields of a file in no standard format are told apart.
namespace benchlens::vocabulary {

/// Objects and lists that hold the results.
inline constexpr WordList resultHolders =
    "results result benchmarks benches tests cases runs data records rows entries "
    "items experiments scenarios tasks suites models workloads queries report";
/// Objects that only sort a record's measurements.
inline constexpr WordList metricHolders = "metrics metric stats statistics summary measurements perf performance "
                                          "scores counters totals total overall aggregate resources usage";
inline constexpr WordList settingHolders =
    "config configuration cfg params parameters parameter param args arguments options "
    "opts settings hparams hyperparameters flags labels";
/// Objects about the machine, in which even "model" and "threads" identify no case.
inline constexpr WordList machineHolders = "env environment system sys sysinfo machine host hardware hw platform git "
                                           "versions software os ci";
inline constexpr WordList remarkHolders = "meta metadata context info";

/// Say that a number is the result, but not of what.
inline constexpr WordList neutralValues = "value values val result results score scores measurement measurements "
                                          "samples sample raw data runs trials observations";
inline constexpr WordList centres = "mean avg average median med p50";
inline constexpr WordList repetitionCounts = "count iterations iters niter niters runs reps repeats repetitions rounds "
                                             "trials loops samples warmup warmups";
/// Numbers that describe how a statistic was computed.
inline constexpr WordList statisticDetails = "df dof critical outliers outlier skewness kurtosis";
/// Lists of whole numbers that are input or output, and no samples.
inline constexpr WordList dataLists = "shape shapes dims strides ids tokens lens lengths sizes seeds indices indexes "
                                      "labels codes devices gpus cpus cores input inputs output outputs";
inline constexpr WordList repetitionIndexes = "run rep repeat repetition trial iteration iter round attempt sample "
                                              "index idx i seed pid replicate invocation line row";
inline constexpr WordList numberWords = "n num number no nr nb of id idx index count total";

/// Identify a case even if written once for a whole file.
inline constexpr WordList identities = "model benchmark bench test testcase case suite task dataset workload scenario "
                                       "query op operation operator kernel function algorithm algo method backend "
                                       "engine framework impl implementation variant dtype precision quantization "
                                       "quant mode endpoint layer problem";
/// Those that say what was measured, as opposed to how.
inline constexpr WordList caseNames = "model benchmark bench test testcase case suite task dataset workload scenario "
                                      "query op operation operator function endpoint layer problem file filename";
inline constexpr WordList settings =
    "batch batches bs bsz size sizes len lens length lengths seq seqlen ctx threads thread nthreads workers worker "
    "procs "
    "processes nprocs np jobs cores cpus gpus ngpus nodes replicas shards partitions clients connections conns users "
    "vus concurrency parallelism parallel tp pp dp ep dim dims dimension dimensions shape width height depth "
    "resolution channels heads layers hidden stride level bits step steps epoch epochs beams beam producers consumers "
    "isl osl nprobe ef degree year fold shots shot fewshot stages warps strategy policy type kind config";
inline constexpr WordList fractionalSettings = "lr temperature dropout momentum decay scale sf sparsity density";
/// Counted, as in `num_rows`, these give the size of the work.
inline constexpr WordList workItems =
    "rows row cols columns elements element items item records record files file keys "
    "requests prompts points vertices edges vectors documents docs particles";
/// Make a setting even of a name that sounds measured, as in `target_qps` and `timeout_s`.
inline constexpr WordList bounds =
    "target limit timeout budget threshold interval requested offered slo tolerance sleep cooldown ttl";
/// The size or length of these is chosen, wherever it stands in a record.
inline constexpr WordList sizedInputs =
    "batch seq sequence context ctx hidden vocab world input prompt block buffer chunk "
    "page window pool problem dataset sample max min";
/// What came out of a run, so that its size or number is no setting.
inline constexpr WordList products =
    "binary executable apk wasm firmware bundle compressed artifact package wheel index checkpoint model code heap "
    "rss peak mem memory disk avg mean average median total errors failed failures "
    "completed used actual ratio util utilization usage percent pct temp";

inline constexpr WordList moments = "timestamp timestamps date datetime ts created updated when utc unixtime day";
inline constexpr WordList edges = "start end begin stop started ended finished finish completed current unix wall";
inline constexpr WordList clockWords = "time at on t s ms us ns sec unix epoch iso";
/// With "id", "name" or "number", these tell one execution from another.
inline constexpr WordList executions = "run job build request req trace span session execution exec pipeline workflow "
                                       "experiment exp invocation process pr ci correlation uuid result record";
inline constexpr WordList remarks =
    "remark remarks note notes comment comments message msg stdout stderr log logs output response "
    "completion content body text answer generated traceback reason details author user username "
    "dir dirname directory cwd schema";
/// What a model said, and what it should have said.
inline constexpr WordList answers = "prediction predicted pred got reply generation extracted expected gold truth";
/// Objects and lists of counts by bucket.
inline constexpr WordList histograms = "histogram histograms hist buckets bins distribution cdf pdf";
/// Tell cases apart only where nothing else does.
inline constexpr WordList descriptions = "command cmd cmdline path url description desc prompt tag tags experiment";
inline constexpr WordList sideNames = "baseline candidate before after old new base head main master pr control";

/// "value", "score" or "metric_value".
inline bool namesBareValue(std::string_view name) {
    const std::vector<std::string> words = wordsOf(name);
    return !words.empty() && neutralValues.has(words.back()) &&
           (words.size() == 1 || (words.size() == 2 && WordList("metric measure measured measurement").has(words[0])));
}

} // namespace benchlens::vocabulary
