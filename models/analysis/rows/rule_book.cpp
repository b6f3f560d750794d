#include "models/analysis/rows/rule_book.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/formats/metric_names.h"
#include "models/run/units.h"

namespace benchlens {
namespace {

constexpr double qualityThreshold = 0.01;

bool isHeldAsWritten(std::string_view unit) {
    const Unit parsed = parseUnit(unit);
    return parsed.multiplier == parsed.divisor;
}

/// Whether a bare number means the same to one who looks at the file as it does here.
bool isWrittenInHeldUnit(const Run& run, const Metric& metric) {
    const auto use = std::ranges::find(run.fieldUses, metric.name.view(), &FieldUse::field);
    if (const std::string unit = use != run.fieldUses.end() ? use->unit : meaningOfName(metric.name.view()).unit;
        !unit.empty())
        return isHeldAsWritten(unit) && isHeldAsWritten(meaningOfName(metric.name.view()).unit);
    return run.writesBaseUnits || !needsWrittenUnit(metric.unit);
}

Threshold defaultThreshold(const Metric& metric) {
    return metric.countsFailures ? Threshold{0} : metric.quality ? Threshold{qualityThreshold} : Threshold{};
}

} // namespace

RuleBook::RuleBook(Comparison& comparison)
    : m_comparison(comparison), m_rules(comparison.options.rules), m_fitsCase(m_rules.rules.size()),
      m_uses(m_rules.rules.size()) {}

bool RuleBook::fits(const std::optional<Amount>& amount, const Metric& metric, std::size_t rule) {
    if (!amount || !amount->unit.empty())
        return amount && amount->unit == metric.unit;
    if (amount->value == 0 || isWrittenInHeldUnit(*m_run, metric))
        return true;
    if (!m_uses[rule].bareAmount)
        m_uses[rule].bareAmount = {rule, UnappliedRule::Cause::BareAmount, amount->written, metric};
    return false;
}

void RuleBook::enterCase(CaseIndex index) {
    if (m_rules.rules.empty())
        return;
    // A rule still knows a key that was ignored for matching.
    const RunCase origin = m_comparison.origin(index);
    m_run = origin.run;
    m_descriptions.clear();
    for (const KeySpan more : {origin.run->keysOf(origin.id), m_comparison.attributesOf(index)})
        m_descriptions.insert(m_descriptions.end(), more.begin(), more.end());
    m_descriptions.push_back({names::variant, m_comparison[m_comparison.variantOf(index)].name});
    for (std::size_t rule = 0; rule < m_rules.rules.size(); ++rule) {
        m_fitsCase[rule] =
            m_rules.rules[rule].where.matches(m_comparison[index].name, m_comparison.keysOf(index), m_descriptions);
        m_uses[rule].selectedCase |= m_fitsCase[rule];
    }
}

template <class Visit>
void RuleBook::forEachRuleOf(const Metric& metric, Visit visit) {
    if (m_rules.rules.empty())
        return;
    const auto [entry, isNew] = m_byMetric.try_emplace(metric.name);
    for (std::size_t rule = 0; isNew && rule < m_rules.rules.size(); ++rule)
        if (globMatches(m_rules.rules[rule].metric, metric.name.view()))
            entry->second.push_back(rule);
    for (const std::size_t rule : entry->second)
        if (m_fitsCase[rule])
            visit(m_rules.rules[rule], rule);
}

void RuleBook::apply(Row& row, Metric& metric, const std::optional<Threshold>& attached) {
    row.threshold = attached.value_or(defaultThreshold(metric));
    row.ruleSource = attached ? RuleSource::Format : RuleSource::Default;
    if (m_rules.threshold && !metric.countsFailures) {
        row.threshold.relative = *m_rules.threshold;
        row.ruleSource = RuleSource::RulesFile;
    }
    forEachRuleOf(metric, [&](const Rule& rule, std::size_t index) {
        m_uses[index].matchedRow = true;
        m_uses[index].maxFitted |= fits(rule.max, metric, index);
        m_uses[index].minFitted |= fits(rule.min, metric, index);
        const bool setsAbsolute = fits(rule.absolute, metric, index);
        m_uses[index].absoluteFitted |= setsAbsolute;
        if (setsAbsolute)
            row.threshold.absolute = rule.absolute->value;
        row.threshold.relative = rule.threshold.value_or(row.threshold.relative);
        metric.better = rule.better.value_or(metric.better);
        metric.meaningUnknown = metric.meaningUnknown && !rule.better;
        if (setsAbsolute || rule.threshold)
            row.ruleSource = RuleSource::RulesFile;
        if (setsAbsolute || rule.threshold || (rule.better && row.rule < 0))
            row.rule = static_cast<std::int16_t>(index);
    });
    row.relativeFromRules = row.threshold.relative;
}

void RuleBook::checkLimits(Row& row, const Metric& metric) {
    std::optional<std::size_t> upper;
    std::optional<std::size_t> lower;
    forEachRuleOf(metric, [&](const Rule& rule, std::size_t index) {
        upper = fits(rule.max, metric, index) ? index : upper;
        lower = fits(rule.min, metric, index) ? index : lower;
    });
    const double value = row.estimate.candidate;
    const auto beyond = [&](double limit, bool onWrongSide) {
        return std::isnan(value) || (onWrongSide && (std::isinf(value) || Threshold{0, 0}.exceededBy(limit, value)));
    };
    const bool tooHigh = upper && beyond(m_rules.rules[*upper].max->value, value > m_rules.rules[*upper].max->value);
    const bool tooLow = lower && beyond(m_rules.rules[*lower].min->value, value < m_rules.rules[*lower].min->value);
    row.brokeLimit = tooHigh || tooLow;
    if (row.brokeLimit)
        row.rule = static_cast<std::int16_t>(tooHigh ? *upper : *lower);
}

void RuleBook::reportIdleRules() {
    using Cause = UnappliedRule::Cause;
    for (std::size_t index = 0; index < m_rules.rules.size(); ++index) {
        const Rule& rule = m_rules.rules[index];
        const Use& use = m_uses[index];
        // A limit whose `where` selects no case is one of another suite.
        const bool missedLimit = use.selectedCase && ((rule.max && !use.maxFitted) || (rule.min && !use.minFitted));
        const auto testsMetric = [&](const Filter::Bound& bound) {
            return std::ranges::any_of(m_comparison.matching->metricNames,
                                       [&](const std::vector<Symbol>& names) { return holds(names, bound.name); });
        };
        if ((rule.max || rule.min) && !use.selectedCase && std::ranges::any_of(rule.where.bounds(), testsMetric))
            m_comparison.unappliedRules.push_back({index, Cause::WhereTestsMetric});
        else if (use.bareAmount)
            m_comparison.unappliedRules.push_back(*use.bareAmount);
        else if (missedLimit)
            m_comparison.unappliedRules.push_back({index, use.matchedRow ? Cause::OtherUnit : Cause::NoMetric});
        else if (!use.matchedRow)
            m_comparison.obstacles.push_back({Obstacle::Cause::IdleRule, {}, m_rules.file.toStdString(), rule.line});
        else if (rule.absolute && !use.absoluteFitted)
            m_comparison.obstacles.push_back(
                {Obstacle::Cause::IdleAbsolute, {}, m_rules.file.toStdString(), rule.line});
    }
}

} // namespace benchlens
