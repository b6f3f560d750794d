#include "models/formats/arrangement/name_tokens.h"

#include "models/base/numbers.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/folder_names.h"
#include "models/formats/words.h"

#include <QRegularExpression>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <set>

namespace benchlens {
namespace {

using enum NameToken::Kind;

/// Any number after these is a counter. They say nothing else, so they go with it.
constexpr WordList runWords = "run runs rep repeat repetition replicate try trial attempt seed job pid build";
/// The same, but they may name a side too, and so stay.
constexpr WordList seriesWords = "main master nightly commit rev slurm day week night";
/// A number after these is a counter if the numbers are consecutive: `results_1024` is a size.
constexpr WordList neutralWords = "r pr iter iteration round sample pass result results bench benchmark benchmarks out "
                                  "output log data report perf base baseline old before candidate cand new after head";
/// A number after one of these names other work, even if the numbers count up.
constexpr WordList workloadWords = "scenario stage phase level case query workload";
/// These tell copies and repeats apart without a number.
constexpr WordList orderWords = "latest last copy rerun retry first second third fourth fifth uncommited changes "
                                "monday tuesday wednesday thursday friday saturday sunday today yesterday";
constexpr WordList settingWords =
    "tp pp dp ep ctx batch bs size len length seq seqlen thread threads nthreads workers procs np jobs cores cpus gpus "
    "gpu nodes replicas clients connections users vus concurrency conc dim depth width bits steps step epoch isl osl "
    "qps rate rps lr level shot shots layers layer scale sf tokens prompts seqs input output query case test model n";
/// As in `input_len_128`.
constexpr WordList settingPrefixes = "input output max min num batch block seq request";
/// Names of devices and number types, which only look like settings.
constexpr WordList namesWithNumbers = "a10 a30 a40 a100 a800 h20 h100 h200 h800 b100 b200 b300 v100 gh200 gb200 gb300 "
                                      "fp4 fp8 fp16 fp32 fp64 bf16 int4 int8 f16 f32 f64 x86 x64 arm64 amd64 aarch64";

QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// Long numbers are process, job or time ids, unless they are sizes such as 1000000 and 1048576.
bool isLongId(std::string_view number) {
    const double value = plainDecimal(number);
    return number.size() >= 7 && !contains(number, ".") && !number.ends_with("0000") &&
           !(value < 1e18 && std::has_single_bit(static_cast<std::uint64_t>(value)));
}

/// `label` and `value` are set for a number and for letters before a number, though it is still a word.
void addWord(NameTokens& tokens, const QString& word, std::string separator) {
    static const auto commit = anyCase(R"(^g?(?=\d*[a-f])[\da-f]{7,64}$)");
    static const auto pairs = anyCase(R"(^(?:[a-z]+\d+k?){2,}$)");
    static const auto pair = anyCase(R"([a-z]+\d+(?:k(?![a-z\d]))?)");
    static const auto numbered = anyCase(R"(^([a-z]*)(\d+(?:\.\d+)*k?)$)");
    const std::string text = word.toStdString();
    if (commit.match(word).hasMatch()) {
        tokens.push_back({Counter, text, std::move(separator), "commit", text});
    } else if (orderWords.has(lowered(text))) {
        tokens.push_back({Counter, text, std::move(separator), "counter", text});
    } else if (const QRegularExpressionMatch match = numbered.match(word); match.hasMatch()) {
        tokens.push_back({Word, text, std::move(separator), match.captured(1).toLower().toStdString(),
                          match.captured(2).toStdString()});
    } else if (pairs.match(word).hasMatch()) {
        for (auto found = pair.globalMatch(word); found.hasNext();)
            addWord(tokens, found.next().captured(), std::exchange(separator, {}));
    } else {
        tokens.push_back({Word, text, std::move(separator)});
    }
}

NameTokens splitName(const QString& name) {
    static const QString time = R"((?:[T_ /-]+[0-2]\d[-:._h]?[0-5]\d(?:[-:._m]?[0-5]\d(?:[.,]\d+)?)?Z?)?(?![\da-z]))";
    static const QString month = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)";
    // Neither `qps-16.0-2025-04-20` nor `dec-8` may lose its number to a date.
    static const QString date =
        R"((?:(?:19|20)\d\d([-_./]?)(?:0[1-9]|1[0-2])\g{-1}[0-3]\d|[0-3]?\d([-.])[0-3]?\d\g{-1}20\d\d(?!-(?:0[1-9]|1[0-2])-[0-3]\d)|)" +
        month + R"([-_ ]?(?:[0-3]?\d[-_ ]20\d\d|[0-2]\d|3[01])))";
    static const auto token = anyCase(
        "(?<date>" + date + time + R"()|(?<id>[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}))" +
        R"(|(?<key>[a-z]\w*)=(?<value>-?\d+(?:\.\d+)?(?=[-_,;&/ ]|$)|[^/]+?(?=[,;&/ ]|[-_][a-z]\w*=|[-_]20\d\d-?\d\d|$)))" +
        R"(|(?:[^-_ ,;&/()\[\]+@#=.](?!20\d\d-\d\d-\d\d)|(?<=\d)\.(?=\d))*[^-_ ,;&/()\[\]+@#=.])");
    NameTokens tokens;
    qsizetype end = 0;
    for (auto found = token.globalMatch(name); found.hasNext();) {
        const QRegularExpressionMatch match = found.next();
        std::string separator = name.mid(end, match.capturedStart() - end).toStdString();
        end = match.capturedEnd();
        const std::string text = match.captured().toStdString();
        const std::string key = match.captured(u"key").toLower().toStdString();
        if (!key.empty())
            tokens.push_back({runWords.has(key) || WordList("date commit run_number").has(key) ? Counter : Parameter,
                              text, std::move(separator), key, match.captured(u"value").toStdString()});
        else if (match.hasCaptured(u"date") || match.hasCaptured(u"id"))
            tokens.push_back({Counter, text, std::move(separator), match.hasCaptured(u"id") ? "id" : "date", text});
        else
            addWord(tokens, match.captured(), std::move(separator));
    }
    return tokens;
}

bool isNumbered(const NameToken& token) {
    return token.kind == Word && !token.value.empty();
}

bool beginsFolder(const NameToken& token) {
    return contains(token.separator, "/");
}

/// The plain word before `tokens[index]`, in lower case.
std::string wordBefore(const NameTokens& tokens, std::size_t index) {
    const bool follows = index > 0 && !beginsFolder(tokens[index]) && tokens[index - 1].kind == Word;
    return follows ? lowered(tokens[index - 1].text) : std::string();
}

/// Joins `threads` and `4`, or `run` and `3`, and settles what the words alone show.
NameTokens withKnownWords(const NameTokens& pieces) {
    NameTokens tokens;
    const auto joinLast = [&](const std::string& label) {
        const NameToken last = std::move(tokens.back());
        tokens.pop_back();
        tokens.back().text += last.separator + last.text;
        tokens.back().label = label;
        tokens.back().value = last.value;
    };
    for (const NameToken& piece : pieces) {
        tokens.push_back(piece);
        if (!isNumbered(piece) || namesWithNumbers.has(lowered(piece.text))) {
            tokens.back().value = piece.kind == Word ? "" : piece.value;
            continue;
        }
        const std::string before = piece.label.empty() ? wordBefore(tokens, tokens.size() - 1) : piece.label;
        const bool isSetting = settingWords.has(before) && !neutralWords.has(before);
        if (piece.label.empty() && (runWords.has(before) || isSetting))
            joinLast(before);
        if (const std::string prefix = wordBefore(tokens, tokens.size() - 1); isSetting && settingPrefixes.has(prefix))
            joinLast(prefix + '_' + before);
        if (isSetting) {
            tokens.back().kind = Parameter;
        } else if (runWords.has(before)) {
            tokens.back().kind = Counter;
        } else if (seriesWords.has(before) || isLongId(piece.value) || (before == "out" && piece.separator == ".")) {
            // The last is the process id of `callgrind.out.5107`.
            tokens.back().kind = Counter;
            tokens.back().label = "counter";
        }
    }
    // `run.json` and `run2.json` are named alike.
    std::erase_if(tokens, [](const NameToken& token) { return token.kind == Word && lowered(token.text) == "run"; });
    return tokens;
}

/// The numbers that stand in one place of the names, such as after `foo-`.
struct NumberSlot {
    std::map<std::size_t, std::set<double>> bySide;
    std::vector<NameToken*> tokens;
    /// No word says what is counted, so the count may start anywhere.
    bool isAnonymous = false;
    bool isPadded = false;

    /// One in five may be missing.
    bool counts(const std::set<double>& numbers) const {
        const auto count = static_cast<double>(numbers.size());
        const double first = *numbers.begin();
        const bool isDense = 4 * (*numbers.rbegin() - first + 1) <= 5 * count;
        return count > 1 && isDense && (first <= 1 || (isAnonymous && (count > 2 || first >= 100)));
    }

    bool isCounter() const {
        std::set<double> all;
        bool anySide = false;
        bool everySide = true;
        for (const auto& side : bySide) {
            all.insert(side.second.begin(), side.second.end());
            anySide = anySide || counts(side.second);
            everySide = everySide && (side.second.size() == 1 || counts(side.second));
        }
        // `results-2` or `results (1)` beside `results`.
        const bool isCopy = isAnonymous && all.size() == 1 && *all.begin() <= 2;
        return counts(all) || (anySide && everySide) || isCopy || (isPadded && isAnonymous && *all.begin() <= 1);
    }
};

/// A number that begins or ends a name is a counter if the names count through it.
void findCounters(std::span<const SideName> names, std::vector<NameTokens>& all) {
    std::map<std::pair<std::size_t, std::string>, NumberSlot> places;
    for (std::size_t name = 0; name < all.size(); ++name) {
        NameTokens& tokens = all[name];
        std::size_t depth = 0;
        for (std::size_t index = 0; index < tokens.size(); ++index) {
            NameToken& token = tokens[index];
            depth += beginsFolder(token) ? 1 : 0;
            const double number = plainDecimal(token.value);
            if (!isNumbered(token) || !std::isfinite(number) || contains(token.value, ".") ||
                !(token.label.empty() || neutralWords.has(token.label)))
                continue;
            const std::string before = token.label.empty() ? wordBefore(tokens, index) : token.label;
            const bool isAnonymous = before.empty() || neutralWords.has(before);
            const bool isLast =
                index + 1 == tokens.size() || beginsFolder(tokens[index + 1]) || tokens[index + 1].kind == Counter;
            if ((!isAnonymous && !isLast) || workloadWords.has(before))
                continue;
            NumberSlot& slot = places[{depth, isAnonymous && isLast ? "" : before + '-'}];
            slot.bySide[names[name].side].insert(number);
            slot.tokens.push_back(&token);
            slot.isAnonymous = isAnonymous;
            slot.isPadded = slot.isPadded || token.value.starts_with("000");
        }
    }
    for (const auto& slot : places)
        if (slot.second.isCounter())
            for (NameToken* token : slot.second.tokens) {
                token->kind = Counter;
                token->label = "counter";
            }
}

/// `v2`, `1.4.0` or `3.11`, but not `0.5`.
bool isVersion(const NameToken& token) {
    const auto dots = std::ranges::count(token.value, '.');
    return isNumbered(token) &&
           (token.label == "v" || (token.label.empty() && (dots > 1 || (dots == 1 && !token.value.starts_with('0')))));
}

void findVersions(std::vector<NameTokens>& all) {
    const auto isVersioned = [](const NameTokens& tokens) {
        return std::ranges::any_of(tokens, isVersion) || std::ranges::all_of(tokens, [](const NameToken& token) {
                   return token.kind == Counter || WordList("main master head dev nightly").has(lowered(token.text));
               });
    };
    if (!std::ranges::all_of(all, isVersioned))
        return;
    for (NameTokens& tokens : all) {
        bool follows = false;
        for (NameToken& token : tokens) {
            follows = isVersion(token) || (follows && WordList("a b rc alpha beta dev post").has(token.label));
            if (follows)
                token = {Counter, token.text, token.separator, "version", token.text};
        }
    }
}

/// Letters before a number are a setting if most names have them.
void findSettings(std::vector<NameTokens>& all) {
    std::map<std::string, std::size_t> uses;
    for (const NameTokens& tokens : all)
        for (const NameToken& token : tokens)
            if (isNumbered(token) && !token.label.empty() && token.label != "v")
                ++uses[token.label];
    for (NameTokens& tokens : all) {
        std::set<std::string> taken;
        for (NameToken& token : tokens) {
            if (const auto used = uses.find(token.label);
                isNumbered(token) && used != uses.end() && used->second * 4 >= all.size() * 3)
                token.kind = Parameter;
            if (token.kind == Parameter && !taken.insert(token.label).second)
                token.kind = Word;
        }
    }
}

} // namespace

std::vector<NameTokens> tokenize(std::span<const SideName> names, bool versionsAreCounters) {
    std::vector<NameTokens> all;
    for (const SideName& name : names)
        all.push_back(withKnownWords(splitName(toQString(name.text))));
    findCounters(names, all);
    if (versionsAreCounters)
        findVersions(all);
    findSettings(all);
    return all;
}

std::string textOf(std::span<const NameToken> tokens) {
    std::string text;
    for (const NameToken& token : tokens)
        text += (text.empty() ? "" : token.separator) + token.text;
    return text;
}

} // namespace benchlens
