#include "models/formats/mapping/field_roles.h"

#include "models/base/text.h"
#include "models/formats/mapping/measured_text.h"
#include "models/formats/mapping/value_kinds.h"
#include "models/formats/mapping/vocabulary.h"
#include "models/run/keys.h"
#include "models/run/units.h"

namespace benchlens {

namespace {

using Words = std::vector<std::string>;
using namespace vocabulary;

/// Longer lists are data, not a shape or a set of options.
constexpr std::size_t longestListInKey = 8;

/// Also parts "filesize" and "threadcount".
Words wordsOfField(std::string_view name) {
    Words words;
    for (const std::string& word : wordsOf(name)) {
        std::size_t cut = word.size();
        for (const std::string_view ending : {"size", "count", "length"})
            if (word.ends_with(ending) && word.size() > ending.size() + 2)
                cut = word.size() - ending.size();
        words.push_back(word.substr(0, cut));
        if (cut < word.size())
            words.push_back(word.substr(cut));
    }
    return words;
}

bool allIn(const Words& words, WordList first, WordList second = "") {
    return !words.empty() && std::all_of(words.begin(), words.end(),
                                         [&](const std::string& word) { return first.has(word) || second.has(word); });
}

/// What the leaf's name leaves open is taken from the names around it: `latency_ms.p99`.
NameMeaning meaningAt(const FieldPlace& place, bool isNeutral) {
    NameMeaning meaning = meaningOfName(place.leaf);
    std::vector<std::string> outer(place.holders.rbegin(), place.holders.rend());
    if (isNeutral)
        outer.push_back(place.list);
    for (const std::string& name : outer) {
        const NameMeaning around = meaningOfName(name);
        const bool isOpen = meaning.better == Direction::None && (meaning.unit.empty() || isNeutral);
        if (meaning.unit.empty() && (isOpen || (meaning.better == around.better && !meaning.quality)))
            meaning.unit = around.unit;
        meaning.spread |= around.spread;
        const bool isAmount = isNeutral || allIn(wordsOf(place.leaf), "count total rate ratio percent pct");
        if (around.overridesUnit && !meaning.overridesUnit && !around.countsFailures && !isOpen)
            meaning = {.unit = meaning.unit, .spread = meaning.spread, .overridesUnit = true};
        if (isOpen && !meaning.overridesUnit && (isAmount || !around.countsFailures)) {
            meaning.countsFailures = around.countsFailures;
            meaning.overridesUnit = around.overridesUnit;
            meaning.better = around.better;
            meaning.quality = around.quality;
        }
    }
    return meaning.spread ? NameMeaning{.unit = meaning.unit, .spread = true} : meaning;
}

/// "4", ">=64" or "le_0.5".
bool isBucket(std::string_view name) {
    const std::size_t digit = name.find_first_of("0123456789");
    return digit != std::string_view::npos &&
           (digit == 0 || WordList("< <= > >= [ ( le le_ lt_ gt_ ge_").has(trimmed(name.substr(0, digit))));
}

Field metricAt(const FieldPlace& place) {
    const Words words = wordsOf(place.leaf);
    const std::string subject = subjectOfName(place.leaf);
    const bool isNeutral = subject.empty() || namesBareValue(subject) || subject.starts_with("y value");
    NameMeaning meaning = meaningAt(place, isNeutral);
    // Under "latency_ms", a field named by a bare number may be a time, or the share of requests in a bucket.
    if (isBucket(place.leaf) && meaningOfName(place.leaf).better == Direction::None && !place.holders.empty() &&
        !WordList("percentile percentiles quantile quantiles").hasAny(wordsOf(place.holders.back())) &&
        !WordList("50 75 90 95 99").has(words.front()))
        meaning = {};
    const bool isNoResult =
        meaning.spread || (allIn(words, statisticDetails, numberWords) && statisticDetails.hasAny(words));
    Field field{.use = {place.name, FieldRole::Metric, meaning.unit, meaning.better,
                        meaning.better == Direction::None && !isNoResult},
                .label = place.name,
                .scope = std::string(place.scope()),
                .subject = isNeutral ? Symbol() : Symbol(subject),
                .quality = meaning.quality,
                .countsFailures = meaning.countsFailures,
                .isNeutral = isNeutral,
                .hasFixedDirection = meaning.spread || meaning.overridesUnit};
    if (!place.holders.empty() && allIn(words, "value values samples raw data"))
        field.label = place.scope().substr(0, place.scope().size() - 1);
    if (WordList("stderr sem").hasAny(words))
        field.use.purpose = FieldPurpose::StandardError;
    else if (WordList("std stdev stddev sd").hasAny(words) && !WordList("pct percent rel").hasAny(words))
        field.use.purpose = FieldPurpose::Deviation;
    else if (!meaning.spread && (centres.hasAny(words) || !WordList("min max p90 p95 p99 p75 p25").hasAny(words)))
        field.isCentre = true;
    return field;
}

class Inference {
public:
    Inference(const FieldPlace& place, const ValueKinds& values, Siblings siblings)
        : m_place(place), m_words(wordsOfField(place.leaf)), m_values(values), m_siblings(siblings),
          m_metric(metricAt(place)), m_own(meaningOfName(place.leaf)) {}

    Field result() const {
        if (m_place.isRecordName)
            return key();
        for (const auto rule : {&Inference::companion, &Inference::outcome, &Inference::execution,
                                &Inference::circumstance, &Inference::surroundings})
            if (std::optional<Field> field = (this->*rule)())
                return *field;
        if (m_values.count == 0)
            return isMeasured() || m_metric.isNeutral ? m_metric : as(FieldRole::Ignore);
        const bool hasUnit = !m_own.unit.empty() && !m_values.boolean() && !isSetting();
        return m_values.numeric() || hasUnit ? number() : text();
    }

private:
    Field as(FieldRole role, FieldPurpose purpose = FieldPurpose::None, Symbol label = {}) const {
        return {.use = {.field = m_place.name, .role = role, .purpose = purpose},
                .label = label.empty() ? Symbol(m_place.name) : label,
                .scope = std::string(m_place.scope())};
    }

    static Field orLabel(Field field, bool mayBeLabel) {
        field.mayBeLabel = mayBeLabel;
        return field;
    }

    bool isPlainWord() const {
        return m_values.count > 0 && !m_values.numeric() && !m_values.list && !m_values.prose &&
               !m_values.generatedIds() && !m_values.moments();
    }

    bool has(WordList list) const { return list.hasAny(m_words); }
    bool is(WordList list) const { return m_words.size() == 1 && list.has(m_words[0]); }
    bool endsIn(WordList list) const { return !m_words.empty() && list.has(m_words.back()); }
    /// A word of the list, and no others but `extras`.
    bool isOnly(WordList list, WordList extras) const { return has(list) && allIn(m_words, list, extras); }
    bool isIn(WordList holders) const {
        return std::any_of(m_place.holders.begin(), m_place.holders.end(),
                           [&](const std::string& holder) { return holders.hasAny(wordsOf(holder)); });
    }
    bool isMeasured() const { return m_metric.use.better != Direction::None || m_metric.hasFixedDirection; }
    bool isIdentity() const {
        return isOnly(identities, "name id type") || (is("name") && m_place.level != Level::File);
    }

    bool isSetting() const {
        if (m_metric.countsFailures && !has("target limit budget threshold allowed"))
            return false;
        if (has(bounds) || (is("precision") && m_values.bitWidths) || (isOnly("x", "value") && m_words.size() > 1))
            return true;
        // A size in bytes is measured as often as it is set, so its values must show which.
        if (parseUnit(m_own.unit).held == bytesUnit && !has("block buffer chunk message msg payload input page"))
            return false;
        if (m_own.quality || has(products) || m_words.empty())
            return false;
        if (has("per"))
            return settings.has(m_words.front()) && !m_own.isMeasurement() && m_values.whole;
        if (endsIn("size len length steps threads workers"))
            return m_values.whole || endsIn("size");
        if (m_own.isMeasurement())
            return false;
        const bool isPhrase =
            m_words.size() > 1 &&
            (isOnly("rate", "request arrival learning sample sampling") || isOnly("tokens", "max new") ||
             isOnly("top", "k p") || (isOnly(workItems, "n num number of count") && has("n num number count")));
        const bool isLetter = is("n m k b h w d c") && (m_place.holders.empty() || !isMeasured());
        // In "nodes_visited", "visited_nodes" and "worker_2" the setting's word only says what was counted.
        const auto head = std::find_if_not(m_words.rbegin(), m_words.rend(),
                                           [](const std::string& word) { return numberWords.has(word); });
        const bool isTally = std::ranges::any_of(
            m_words, [](const std::string& word) { return word.size() > 6 && word.ends_with("ed"); });
        const bool isCount = head != m_words.rend() && settings.has(*head) && m_values.whole && !isTally;
        const bool isFraction = has("size") || isOnly(fractionalSettings, "weight sampling factor");
        return isPhrase || isLetter || isCount || (isFraction && !m_values.manyDigits);
    }

    /// Fields that say how to read the metrics beside them.
    std::optional<Field> companion() const {
        if (endsIn("unit units") && !m_values.numeric()) {
            Field field = as(FieldRole::Ignore, FieldPurpose::Unit);
            if (!allIn(m_words, "unit units metric measurement", neutralValues))
                field.subject = subjectOfName(m_place.leaf.substr(0, lowered(m_place.leaf).rfind("unit")));
            return field;
        }
        if (isIn("better") || (has("better") && !m_values.list && (!m_values.numeric() || m_values.zeroOrOne)))
            return as(FieldRole::Ignore, isIn("better") ? FieldPurpose::None : FieldPurpose::Direction);
        if (m_siblings.value && !m_values.numeric() && isOnly("metric measure measurement counter", "name"))
            return as(FieldRole::Ignore, FieldPurpose::MetricName);
        if (!m_values.numeric() || !m_values.whole || m_values.list || m_values.hasUnit)
            return {};
        // Without a statistic beside it, "count" is what was measured.
        if (m_metric.countsFailures || (allIn(m_words, "count total") && !m_siblings.statistic))
            return {};
        Field count = as(m_place.holders.empty() ? FieldRole::Attribute : FieldRole::Ignore);
        if (is("n") && isSetting() && m_siblings.deviation)
            count = as(FieldRole::Context, FieldPurpose::Setting);
        else if (!isOnly(repetitionCounts, numberWords) && !isOnly("sample iteration run round", "count") &&
                 !isOnly(repetitionCounts, "bench benchmark timed measure measured measurement") &&
                 !(is("n") && !isSetting()))
            return {};
        if (is("sample iteration run round"))
            return {};
        count.countsRepetitions = !has("warmup warmups");
        return count;
    }

    /// "recovery_ok" or "outputs_match", but not the setting "require_verified".
    bool namesCheck() const {
        const bool isComparison =
            has("match matches matched") && has("output outputs result results checksum exact reference golden");
        return (isComparison || endsIn("ok passed met succeeded success verified correct converged")) &&
               !has("use with enable allow require expect expected should only if on skip check verify");
    }

    Field countOfFalse(const std::string& label) const {
        return {.use = {m_place.name, FieldRole::Metric, "", Direction::Lower},
                .label = std::string(m_place.scope()) + label,
                .countsFailures = true,
                .countsFalse = true,
                .hasFixedDirection = true};
    }

    /// `errors.ECONNRESET` or `status_codes.503`.
    bool countsKindOfFailure() const {
        if (m_place.holders.empty() || !m_values.numeric() || !m_values.whole || m_values.hasUnit)
            return false;
        const std::string_view leaf = m_place.leaf;
        const bool isErrorCode =
            leaf.size() == 3 && contains("45", leaf.substr(0, 1)) && (isDigit(leaf[1]) || leaf[1] == 'x');
        const Words holder = wordsOf(m_place.holders.back());
        return isErrorCode ? WordList("status statuses code codes errors").hasAny(holder)
                           : meaningOfName(m_place.holders.back()).countsFailures && !m_own.isMeasurement() &&
                                 !m_metric.countsFailures && !has("code status id line passes fails");
    }

    std::optional<Field> outcome() const {
        if (m_values.list || isIn(settingHolders) || isIn(machineHolders))
            return {};
        if (countsKindOfFailure())
            return Field{.use = {m_place.name, FieldRole::Metric, "", Direction::Lower},
                         .label = m_place.name,
                         .countsFailures = true,
                         .hasFixedDirection = true};
        const bool isText = !m_values.numeric();
        const bool isFlag = m_values.boolean() || m_values.count == 0 || (m_values.numeric() && m_values.zeroOrOne);
        const auto outcomeOf = [this](FieldPurpose purpose) { return as(FieldRole::Outcome, purpose); };
        if (isOnly("exit return error err", "code status") && m_words.size() > 1)
            return outcomeOf(FieldPurpose::ExitCode);
        if (is("exitcode returncode retcode rc errno"))
            return outcomeOf(FieldPurpose::ExitCode);
        if (isOnly("status outcome verdict", "code http test run job final result benchmark bench case task") ||
            (is("result state") && isText && m_values.count > 0))
            return outcomeOf(FieldPurpose::None);
        // "build_status" or "validation", but not a "cache_status" of hit and miss.
        if (m_values.statuses() && !has("expected") &&
            endsIn("status outcome verdict result check verification validation correctness"))
            return outcomeOf(FieldPurpose::None);
        // One wrong answer among many is a result, and no failure of their case.
        if (isFlag && isOnly("correct", "is"))
            return countOfFalse("incorrect");
        if (isFlag && isOnly("success successful succeeded ok passed pass valid verified", "is"))
            return outcomeOf(FieldPurpose::Success);
        if (isText && isOnly("success successful succeeded ok passed", "is"))
            return outcomeOf(FieldPurpose::Success);
        if (m_values.boolean() && isOnly("completed complete finished done", "is has"))
            return outcomeOf(FieldPurpose::Success);
        if (m_values.boolean() && isOnly("aborted cancelled canceled killed interrupted timeout timedout", "is was"))
            return outcomeOf(FieldPurpose::Failure);
        if (m_values.boolean() && namesCheck())
            return countOfFalse("not_" + m_place.leaf);
        if ((isFlag || isText) && isOnly("skipped skip", "is reason"))
            return outcomeOf(FieldPurpose::Skip);
        if ((isText || (isFlag && !has("error err"))) && isOnly("error err exception failure failed crashed oom timed",
                                                                "is has out msg message type reason occurred")) {
            Field flag = outcomeOf(FieldPurpose::Failure);
            flag.countsFailures = m_values.numeric() && m_own.countsFailures;
            return flag;
        }
        if (isText && !m_place.holders.empty() && WordList("error exception failure").has(m_place.holders.back()))
            return outcomeOf(FieldPurpose::Failure);
        return {};
    }

    /// When, and as which execution, a record was made.
    std::optional<Field> execution() const {
        const bool isTally = m_values.numeric() && !m_values.moments() && !has("date datetime utc unixtime timestamps");
        const bool isNamedMoment =
            (has(moments) && !m_own.isMeasurement() && (!m_values.numeric() || (!isTally && !is("ts day")))) ||
            has("timestamp stamp") || (endsIn("at") && m_words.size() > 1) ||
            (isOnly(edges, clockWords) && !has("wall completed"));
        const bool isEdge = has(edges) && endsIn("time times ts") && !has("wall");
        const bool couldBeMoment = !m_values.numeric() || allIn(m_words, clockWords, moments) || isEdge;
        if (isNamedMoment || (m_values.moments() && couldBeMoment && m_own.unit.empty() && !isIdentity()) ||
            (m_values.clockTimes() && is("time")))
            return as(FieldRole::Context, FieldPurpose::Timestamp);
        const bool isId = endsIn("id uuid guid uid");
        if (has("uuid guid") || is("run job build") || (has(executions) && (isId || endsIn("name number num no url"))))
            return orLabel(as(FieldRole::Ignore), is("run job build") && isPlainWord() && !m_values.endsInDigit);
        // A worker's rank counts from zero. A LoRA adapter's is a setting.
        if (is("rank") && m_values.numeric() && m_values.whole && !m_values.list)
            return orLabel(as(FieldRole::Ignore), !m_values.hasZero);
        const bool isUnnamedIndex =
            (m_place.leaf == "column 1" || is("unnamed") || isOnly("unnamed", "0")) && m_values.whole;
        const bool isIndex =
            isOnly(repetitionIndexes, "no nr num number id idx index random") || isUnnamedIndex || is("id");
        if (m_values.numeric() && m_values.whole && !m_values.list && isIndex)
            return as(FieldRole::Ignore);
        return {};
    }

    std::optional<Field> circumstance() const {
        const auto known = [this](Symbol label) {
            Field field = as(FieldRole::Context, FieldPurpose::Setting, label);
            field.isVerbatim = true;
            return field;
        };
        if (has("commit sha revision rev") && allIn(m_words, "commit sha revision rev", "git hash id short head"))
            return known(names::commit);
        if (isOnly("branch", "git name"))
            return known(names::branch);
        if (has("version versions ver") || is("python cuda driver"))
            return known(is("version") && m_place.holders.empty() ? names::version : Symbol());
        if (isOnly("host hostname", "name"))
            return as(FieldRole::Context, FieldPurpose::None, names::host);
        if (isOnly("cpu cpus", "count logical physical") && m_words.size() > 1)
            return as(FieldRole::Context, FieldPurpose::None, names::cores);
        // What a machine has is no measure of what was used.
        if (has("mem memory ram vram") && has("hardware hw machine installed capacity") &&
            !has("used usage use free peak allocated rss bandwidth latency time"))
            return known({});
        if (m_values.numeric() || m_values.boolean() || m_values.count == 0)
            return {};
        const WordList details = "name model type brand info";
        const auto isAbout = [&](WordList things) {
            return isOnly(things, details) ||
                   (is(details) && !m_place.holders.empty() && things.has(m_place.holders.back()));
        };
        if (isAbout("gpu accelerator"))
            return known(names::gpu);
        if (isAbout("cpu processor machine hardware instance"))
            return known(names::machine);
        if (isAbout("os platform"))
            return known(names::os);
        const bool listsOptions = m_values.list && m_values.longestList <= longestListInKey && !m_values.prose &&
                                  !isSetting() && endsIn("flags options opts args arguments input inputs");
        if (listsOptions || m_values.sideNames() ||
            (endsIn(descriptions) && !m_values.prose && !m_values.generatedIds()))
            return known({});
        return {};
    }

    /// Fields of objects such as "environment" and "config".
    std::optional<Field> surroundings() const {
        if (m_values.count == 0)
            return {};
        const bool isCapacity =
            (parseUnit(m_own.unit).held == bytesUnit || has("mem memory ram")) && !has("peak rss maxrss allocated");
        const bool isResult = m_values.numeric() && (m_own.better != Direction::None || has("score")) && !isCapacity;
        if (isIn(histograms) && !isIn("percentile percentiles quantile quantiles") &&
            (m_values.list || isBucket(m_place.leaf)))
            return as(FieldRole::Ignore);
        if (m_values.list && endsIn(histograms))
            return as(FieldRole::Ignore);
        if (lowered(m_place.leaf).starts_with("param:"))
            return key();
        if (isIn(machineHolders) && !isResult)
            return orLabel(as(FieldRole::Context), m_place.level != Level::File && isSetting());
        if (isIn(remarkHolders) && !isIdentity() && !isSetting() && (!isResult || m_place.level == Level::File))
            return as(FieldRole::Context);
        if (isIn(settingHolders) && m_values.numeric() && !isOnly(repetitionCounts, numberWords))
            return m_place.level == Level::File && !isSetting() ? as(FieldRole::Context) : key();
        return {};
    }

    Field key() const {

        if (m_values.longestList > longestListInKey)
            return as(FieldRole::Ignore);
        // Around the records, a list is what was swept and an object of defaults is what records may override.
        const bool isApart = m_values.list || !(m_place.holders.empty() || isIn(settingHolders) || isIn(remarkHolders));
        Field field = as(isApart && m_place.level == Level::File ? FieldRole::Context : FieldRole::Key);
        field.namesCase = m_place.isRecordName || is("name") || isOnly(caseNames, "name id") || endsIn("id");
        return field;
    }

    Field number() const {
        if (is(answers) || is("answer"))
            return as(FieldRole::Attribute);
        if (isOnly("param params parameters", "count num n m b millions total"))
            return as(FieldRole::Attribute);
        if (m_values.zeroOrOne && !m_values.list && m_words.size() > 1 && !m_own.quality && !m_own.countsFailures &&
            m_own.unit.empty()) {
            // A flag is no amount of what it is about: "use_memory_pool", "pass_timing".
            if (WordList("is has use uses with enable disable").has(m_words.front()) || endsIn("enabled disabled"))
                return key();
            if (WordList("pass passed passes meets within").has(m_words.front()) || endsIn("ok pass passed met valid"))
                return {.use = {m_place.name, FieldRole::Metric, "", Direction::None, true},
                        .label = m_place.name,
                        .hasFixedDirection = true};
        }
        if (isSetting() || (isIdentity() && !is("precision")) || endsIn("id") || (is("gpu device") && m_values.whole)) {
            Field field = key();
            field.mayBeMeasured = m_words.size() > 1 && endsIn("size len length") && !has(sizedInputs);
            return field;
        }
        // Beside a deviation, "error" is the mean's margin of error, whatever unit it is written in.
        if (is("error err") && m_siblings.deviation)
            return metricAt({.name = m_place.name, .leaf = m_place.leaf, .holders = {"spread"}});
        if (m_siblings.samples && !m_values.list && subjectOfName(m_place.leaf).empty() &&
            (!has("total") || is("total")))
            return as(FieldRole::Ignore);
        if (m_values.list && m_values.whole && !isMeasured() && has(dataLists) && !m_values.hasUnit)
            return m_values.longestList > longestListInKey ? as(FieldRole::Ignore)
                                                           : orLabel(as(FieldRole::Attribute), true);
        // How long the whole suite took is no result of it.
        const bool isSuiteTime = m_own.better == Direction::Lower && !m_own.countsFailures && !m_own.quality &&
                                 !has("mem memory latency") && has("total duration elapsed wall runtime uptime");
        const bool describesSuite = isSuiteTime || endsIn("schema format") ||
                                    allIn(m_words, "passed collected skipped deselected", numberWords) ||
                                    (isOnly(resultHolders, numberWords) && !m_metric.isNeutral);
        if (m_place.level == Level::File && describesSuite)
            return as(FieldRole::Context);
        return orLabel(m_metric, m_values.list && m_values.whole && m_values.longestList <= longestListInKey &&
                                     !isMeasured() && !m_metric.isNeutral && !m_values.hasUnit);
    }

    Field text() const {
        if (isIdentity() && !(is("name") && m_values.generatedIds()))
            return key();
        if (m_values.prose)
            return as(FieldRole::Ignore);
        if (m_place.level == Level::File && !isSetting())
            return as(FieldRole::Context);
        const bool isRemark =
            m_values.generatedIds() || endsIn(remarks) || endsIn(answers) || has("hash checksum digest");
        if (isRemark || (m_values.list && !isSetting())) {
            Field field = as(m_values.longestList > longestListInKey ? FieldRole::Ignore : FieldRole::Attribute);
            field.mayBeSetting = !isRemark && field.use.role == FieldRole::Attribute;
            return orLabel(field, has("hash checksum digest") && isPlainWord());
        }
        return key();
    }

    const FieldPlace& m_place;
    Words m_words;
    ValueKinds m_values;
    Siblings m_siblings;
    Field m_metric;
    NameMeaning m_own;
};

} // namespace

Field inferField(const FieldPlace& place, const ValueKinds& values, Siblings siblings) {
    // "OOM" where a time should be says nothing of what the field is.
    const bool saysNothing = values.onlyGaps() && meaningOfName(place.leaf).isMeasurement();
    return Inference(place, saysNothing ? ValueKinds() : values, siblings).result();
}

Field withRole(const FieldPlace& place, const Field& inferred, FieldRole role) {
    if (role == FieldRole::Metric)
        return inferred.use.role == role && inferred.countsFailures ? inferred : metricAt(place);
    const bool isSetting = inferred.is(FieldPurpose::Setting);
    if (role == inferred.use.role && !isSetting)
        return inferred;
    Field field{.use = {place.name, role},
                .label = isSetting ? inferred.label : Symbol(place.name),
                .scope = inferred.scope,
                .countsRepetitions = isSetting && inferred.countsRepetitions,
                .isVerbatim = inferred.isVerbatim};
    if (role == FieldRole::Outcome && tellsOfFailure(place.leaf))
        field.use.purpose = FieldPurpose::Failure;
    return field;
}

} // namespace benchlens
