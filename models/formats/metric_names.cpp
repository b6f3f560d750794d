#include "models/formats/metric_names.h"

#include "models/base/text.h"
#include "models/formats/words.h"
#include "models/run/units.h"

#include <QString>

#include <optional>
#include <utility>
#include <vector>

namespace benchlens {

namespace {

using Words = std::vector<std::string>;

constexpr WordList spreads = "std stdev stddev stderr sd sem sigma variance var cv rsd mad iqr ci ci95 ci99 deviation "
                             "spread moe rme aad uncertainty";
constexpr WordList statistics = "mean avg average median med min max minimum maximum total sum best worst peak";
constexpr WordList durations = "latency latencies lat time times timing timings duration durations elapsed runtime  "
                               "walltime cputime wall wallclock ttft tpot itl e2el ttfb rtt delay took makespan";
constexpr WordList speeds = "throughput thrpt tput goodput bandwidth bw busbw algbw speedup gflops tflops mflops mfu";
constexpr WordList memory = "mem memory rss maxrss vram ram heap alloc allocs allocated allocation allocations "
                            "footprint peak";
constexpr WordList plenty = "free available avail saved savings remaining capacity";
constexpr WordList goodScores = "accuracy acc acc1 acc5 f1 precision recall auc auroc bleu sacrebleu chrf meteor rouge "
                                "rouge1 rouge2 rougel map map50 miou iou dice ndcg mrr psnr ssim top1 top5 r2 mcc "
                                "spearman spearmanr pearson pearsonr kendall cider bertscore squad em auprc";
constexpr WordList badScores = "loss perplexity ppl wer cer mse rmse mae mape fid lpips nll bpb";
constexpr WordList errors = "err error errors fail failure failed";
constexpr WordList failures = "errors errs errored failures failure failed fails fail timeouts timedout lost dropped "
                              "crashes exceptions rejected unsuccessful non2xx 5xx ooms";
constexpr WordList requests = "req reqs request requests http rpc connection connect socket response responses";
constexpr WordList losses = "loss losses drop drops miss misses missed decrease decline reduction degradation penalty "
                            "regression slowdown overhead";
constexpr WordList decreases = "drop decrease decline reduction gain";
constexpr WordList savings = "saved saving savings improvement";
constexpr WordList differences = "delta diff difference change gap inverse reciprocal";
constexpr WordList negations = "no not non without until between before";
constexpr WordList otherCosts = "cycles instructions energy joules misses";
/// A rate of these is a cost in most benchmarks, and the throughput in one that measures them.
constexpr WordList sideEffects =
    "faults retransmits retransmissions retries aborts deadlocks conflicts rollbacks collisions "
    "allocs allocations evictions interrupts switches swaps stalls";
constexpr WordList countedThings = "tokens toks tok ops req reqs requests samples images imgs img items iters it "
                                   "iterations rows queries frames msgs messages events steps records";

struct Spelling {
    WordList words;
    std::string_view unit;
};
constexpr Spelling rateUnits[] = {{"qps", "queries/s"},   {"rps", "req/s"}, {"fps", "frames/s"}, {"iops hz", "ops/s"},
                                  {"tps ips sps", "1/s"}, {"gbps", "Gbps"}, {"mbps", "Mbps"},    {"kbps", "kbps"}};

std::string rateUnitIn(std::string_view word) {
    for (const Spelling& spelling : rateUnits)
        if (spelling.words.has(word))
            return std::string(spelling.unit);
    return {};
}

std::string unitIn(Symbol held, std::string_view word) {
    // In a name these are more often a statistic, a date or a label: "min_time", "model_b".
    constexpr WordList ambiguous = "ps min h day days b";
    return ambiguous.has(word) ? std::string() : std::string(symbolOfUnit(word, held));
}

Words wordsOfMetric(std::string_view name) {
    QString text = QString::fromUtf8(name.data(), static_cast<qsizetype>(name.size()));
    // These would otherwise fall apart at their capitals, or vanish with the punctuation.
    constexpr std::pair<const char*, const char*> respellings[] = {
        {"KiB", " kib"}, {"MiB", " mib"}, {"GiB", " gib"},   {"TiB", " tib"},      {"kB", " kb"},
        {"mAP", " map"}, {"IoU", "iou"},  {"µ", "u"},        {"μ", "u"},           {"%", " percent"},
        {"/", " per "},  {"@", " at "},   {"FLOPs", "flop"}, {"FLOPS", " gflops"}, {"Bps", "B per s"}};
    for (const auto& [written, plain] : respellings)
        text.replace(QString::fromUtf8(written), QString::fromUtf8(plain));
    return wordsOf(text.toStdString());
}

bool isPercentile(std::string_view word) {
    return word.size() > 1 && word.find_first_not_of("0123456789", word.starts_with('p')) == std::string_view::npos;
}

bool hasPair(const Words& words, WordList first, WordList second) {
    for (std::size_t at = 1; at < words.size(); ++at)
        if (first.has(words[at - 1]) && second.has(words[at]))
            return true;
    return false;
}

std::string rateUnitOf(const Words& words) {
    const auto rate = [](const std::string& thing, const std::string& time) {
        const std::string size = unitIn(bytesUnit, thing);
        const bool isPlural = countedThings.has(thing + 's') && thing.size() > 3;
        return (size.empty() ? thing + (isPlural ? "s" : "") : size) + '/' + time;
    };
    for (std::size_t at = 0; at < words.size(); ++at) {
        // A clock or a sampling rate is also in hertz.
        const bool isFrequency =
            words[at] == "hz" && words.size() > 1 && !statistics.hasAny(words) && !speeds.hasAny(words);
        if (std::string unit = rateUnitIn(words[at]); !unit.empty() && !isFrequency)
            return unit;
        if (at + 1 == words.size())
            break;
        const std::string time = words[at + 1] == "min" ? "min" : unitIn(secondsUnit, words[at + 1]);
        // "latency/ms" and "time/s" name a unit, as physicists do.
        if (words[at] == "per" && !time.empty() && (at == 0 || !durations.has(words[at - 1])))
            return rate(at == 0 || speeds.has(words[at - 1]) ? "1" : words[at - 1], time);
        // "tok_s" and "mb_sec" leave out the "per", but "load_images_s" is a time.
        const bool standsAlone = at == 0 || speeds.hasAny(words) || WordList("tok toks ops req it").has(words[at]);
        const bool isAmount = (countedThings.has(words[at]) && standsAlone) || !unitIn(bytesUnit, words[at]).empty();
        if (time == "s" && isAmount && !durations.hasAny(words) && (at == 0 || words[at - 1] != "per"))
            return rate(words[at], time);
    }
    return {};
}

/// A short unit counts at the end or before "per" or a statistic: "ms_marco" and "us_east" name no times.
std::string plainUnitOf(const Words& words, Symbol held) {
    for (std::size_t at = words.size(); at-- > 0;) {
        std::string unit = unitIn(held, words[at]);
        if (unit.empty() || (at > 0 && words[at - 1] == "per" && (at < 2 || !durations.has(words[at - 2]))))
            continue;
        const std::string_view next = at + 1 < words.size() ? std::string_view(words[at + 1]) : "per";
        const bool isLongForm = words[at].size() > 2 && words[at] != "second";
        if (isLongForm || (at > 0 && words[at].size() > 1 && (durations.hasAny(words) || memory.hasAny(words))) ||
            WordList("per op iter").has(next) || statistics.has(next) || spreads.has(next) || isPercentile(next))
            return words.size() == 1 && words[at] == "s" ? std::string() : unit;
    }
    return {};
}

std::optional<Direction> qualityDirectionOf(const Words& words) {
    if (badScores.hasAny(words) || hasPair(words, errors, "rate ratio percent pct"))
        return Direction::Lower;
    if (goodScores.hasAny(words) || hasPair(words, "top", "1 5") || hasPair(words, "exact", "match") ||
        hasPair(words, "r p hit hits", "at") || hasPair(words, "pass success win solve", "rate ratio at"))
        return errors.hasAny(words) ? Direction::Lower : Direction::Higher;
    return {};
}

NameMeaning meaningOfWords(const Words& words) {
    // "instructions_per_cycle", "tokens_per_joule", and the simulated "ns/day".
    const auto isTime = [](const std::string& word) { return !unitIn(secondsUnit, word).empty(); };
    if (hasPair(words, "per", "cycle joule watt") ||
        (hasPair(words, "per", "day") && std::ranges::any_of(words, isTime)))
        return {.better = losses.hasAny(words) || sideEffects.hasAny(words) ? Direction::None : Direction::Higher,
                .overridesUnit = true};
    if (std::string unit = rateUnitOf(words); !unit.empty()) {
        if (sideEffects.hasAny(words))
            return {.unit = std::move(unit), .overridesUnit = true};
        const bool isCost = errors.hasAny(words) || otherCosts.hasAny(words) || WordList("cost usd").hasAny(words);
        return {std::move(unit), isCost ? Direction::Lower : Direction::Higher};
    }
    const bool isPlenty = plenty.hasAny(words);
    const Direction ofCost = isPlenty ? Direction::None : Direction::Lower;
    const bool isSpeed = speeds.hasAny(words);
    if (std::string unit = plainUnitOf(words, secondsUnit); !unit.empty() && !isSpeed)
        return {std::move(unit), ofCost};
    const bool isBuilt = hasPair(words, "binary bundle code artifact executable wheel package apk wasm firmware",
                                 "size bytes kb kib mb mib");
    if (std::string unit = plainUnitOf(words, bytesUnit); !unit.empty())
        return {std::move(unit), isSpeed                           ? Direction::Higher
                                 : isBuilt || memory.hasAny(words) ? ofCost
                                                                   : Direction::None};

    const std::string unit = WordList("percent pct").hasAny(words) ? "%" : "";
    const bool isCount = WordList("count num n number").hasAny(words);
    if (isSpeed)
        return {unit, isCount ? Direction::None : Direction::Higher};
    if (durations.hasAny(words))
        return {unit, isCount ? Direction::None : ofCost};
    if (const std::optional<Direction> better = qualityDirectionOf(words); better && !isCount)
        return {unit, *better, true};
    const bool isMemory = memory.hasAny(words) &&
                          (words.size() == 1 || words.front() != "peak" || memory.hasAny(std::span(words).subspan(1)));
    const bool isShare = WordList("util utilization utilisation efficiency").hasAny(words);
    return {unit, (isMemory || isBuilt || otherCosts.hasAny(words)) && !isShare ? ofCost : Direction::None};
}

bool namesMeasurement(std::string_view word) {
    return durations.has(word) || speeds.has(word) || memory.has(word) || goodScores.has(word) || badScores.has(word) ||
           !rateUnitIn(word).empty() || !unitIn(secondsUnit, word).empty() || !unitIn(bytesUnit, word).empty();
}

/// "error" alone may be a statistical error, and "timeout" a setting, so both need a word that makes them a count.
bool namesFailures(const Words& words) {
    const WordList ambiguous = "error err timeout";
    return failures.hasAny(words) || hasPair(words, "timed", "out") || hasPair(words, "non", "2xx") ||
           hasPair(words, ambiguous, "count counts requests responses") || hasPair(words, "num n number", ambiguous) ||
           hasPair(words, "timeout", "rate ratio percent pct") || hasPair(words, requests, "error err") ||
           hasPair(words, "packet", "loss");
}

/// Whether the words give a count, share or rate, and not a time, size or score of what they name.
bool isCountOrShare(const Words& words, const NameMeaning& plain) {
    const Unit unit = parseUnit(plain.unit);
    return unit.held != secondsUnit && unit.held != bytesUnit && !durations.hasAny(words) && !speeds.hasAny(words) &&
           !goodScores.hasAny(words) && !memory.hasAny(words) &&
           !WordList("abs absolute squared relative rounding tokens len length size").hasAny(words);
}

/// The direction that a word such as "drop" or "saved" gives a name that is otherwise `plain`. It is `None` where the
/// word may or may not reverse the name, and nothing where the name has no such word.
std::optional<Direction> directionByModifier(const Words& words, const NameMeaning& plain) {
    const auto followsMeasurement = [&](WordList list) {
        for (std::size_t at = 1; at < words.size(); ++at)
            if (list.has(words[at]) && namesMeasurement(words[at - 1]))
                return true;
        return false;
    };
    if (followsMeasurement(savings))
        return Direction::Higher;
    if (hasPair(words, "between to", "failure failures") || followsMeasurement(differences) ||
        (plain.better == Direction::Higher && differences.hasAny(words)))
        return Direction::None;
    if (plain.better == Direction::Higher && (losses.hasAny(words) || failures.hasAny(words))) {
        const bool isSure = followsMeasurement(losses) || hasPair(words, losses, "per in");
        return isSure && !negations.hasAny(words) ? Direction::Lower : Direction::None;
    }
    if (plain.better != Direction::Higher &&
        (followsMeasurement(decreases) || hasPair(words, decreases, "in") || savings.hasAny(words)))
        return Direction::None;
    if (plain.better == Direction::None && hasPair(words, "miss", "rate ratio percent pct"))
        return Direction::Lower;
    return {};
}

} // namespace

NameMeaning meaningOfName(std::string_view name) {
    const Words words = wordsOfMetric(name);
    NameMeaning meaning = meaningOfWords(words);
    if (spreads.hasAny(words) || hasPair(words, "standard score of", "error") ||
        hasPair(words, "error", "margin bar bars") || hasPair(words, "confidence", "interval") ||
        hasPair(words, "plus", "minus") ||
        hasPair(words, "time latency duration elapsed throughput bandwidth", "err error range cov dev pm") ||
        hasPair(words, "lower upper", "value bound"))
        return {.unit = meaning.unit, .spread = true};
    // In "wall_density" and "loss_weight", the first word only says what the second is about.
    if (!words.empty() && WordList("density complexity weight coefficient").has(words.back()))
        return {};
    if (namesFailures(words) && isCountOrShare(words, meaning)) {
        const bool isSure = !negations.hasAny(words) || hasPair(words, "non", "2xx");
        const bool isFailure = isSure && !WordList("free fixed corrected detected caught recovered").hasAny(words);
        return {.unit = meaning.unit,
                .better = isFailure ? Direction::Lower : Direction::None,
                .countsFailures = isFailure,
                .overridesUnit = true};
    }
    if (const std::optional<Direction> better = directionByModifier(words, meaning)) {
        meaning.better = *better;
        meaning.quality &= *better != Direction::None;
        meaning.overridesUnit = true;
    }
    return meaning;
}

bool namesDuration(std::string_view name) {
    const Words words = wordsOfMetric(name);
    return durations.hasAny(words) && meaningOfWords(words).better == Direction::Lower;
}

std::string subjectOfName(std::string_view name) {
    std::string subject;
    for (const std::string& word : wordsOfMetric(name))
        if (!statistics.has(word) && !spreads.has(word) && !(isPercentile(word) && word.starts_with('p')) &&
            !WordList("standard dev percentile q1 q3").has(word) && unitIn(secondsUnit, word).empty() &&
            unitIn(bytesUnit, word).empty())
            subject += (subject.empty() ? "" : " ") + word;
    return subject;
}

} // namespace benchlens
