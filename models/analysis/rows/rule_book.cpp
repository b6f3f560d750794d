#include "models/analysis/rows/rule_book.h"

#include "models/run/text.h"
#include "models/run/tr.h"

namespace benchlens {
namespace {

constexpr double qualityThreshold = 0.01;

bool fits(const std::optional<Amount>& amount, const Metric& metric) {
    return amount && (amount->unit.empty() || amount->unit == metric.unit);
}

} // namespace

RuleBook::RuleBook(Comparison& comparison)
    : m_comparison(comparison), m_rules(comparison.options.rules), m_fitsCase(m_rules.rules.size()),
      m_used(m_rules.rules.size()), m_limitUsed(m_rules.rules.size()) {}

void RuleBook::enterCase(CaseIndex index) {
    if (m_rules.rules.empty())
        return;
    // A rule still knows a key that was set aside for matching.
    const RunCase origin = m_comparison.origin(index);
    m_descriptions.clear();
    for (const KeySpan more : {origin.run->keysOf(origin.id), m_comparison.attributesOf(index)})
        m_descriptions.insert(m_descriptions.end(), more.begin(), more.end());
    for (std::size_t rule = 0; rule < m_rules.rules.size(); ++rule)
        m_fitsCase[rule] =
            m_rules.rules[rule].where.matches(m_comparison[index].name, m_comparison.keysOf(index), m_descriptions);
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
    row.threshold = attached.value_or(metric.quality ? Threshold{qualityThreshold} : Threshold{});
    row.ruleSource = attached ? RuleSource::Format : RuleSource::Default;
    if (m_rules.threshold) {
        row.threshold.relative = *m_rules.threshold;
        row.ruleSource = RuleSource::RulesFile;
    }
    forEachRuleOf(metric, [&](const Rule& rule, std::size_t index) {
        m_used[index] = true;
        m_limitUsed[index] = m_limitUsed[index] || fits(rule.max, metric) || fits(rule.min, metric);
        const bool setsAbsolute = fits(rule.absolute, metric);
        if (setsAbsolute)
            row.threshold.absolute = rule.absolute->value;
        row.threshold.relative = rule.threshold.value_or(row.threshold.relative);
        metric.better = rule.better.value_or(metric.better);
        if (setsAbsolute || rule.threshold)
            row.ruleSource = RuleSource::RulesFile;
        if (setsAbsolute || rule.threshold || (rule.better && row.rule < 0))
            row.rule = static_cast<std::int16_t>(index);
    });
    row.ruledRelative = row.threshold.relative;
}

void RuleBook::checkLimits(Row& row, const Metric& metric) {
    std::optional<std::size_t> upper;
    std::optional<std::size_t> lower;
    forEachRuleOf(metric, [&](const Rule& rule, std::size_t index) {
        upper = fits(rule.max, metric) ? index : upper;
        lower = fits(rule.min, metric) ? index : lower;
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
    const std::string file = m_rules.file.toStdString();
    for (std::size_t index = 0; index < m_rules.rules.size(); ++index) {
        const Rule& rule = m_rules.rules[index];
        if (!m_used[index] && (rule.max || rule.min)) {
            // One rules file may serve several suites, so this is said but fails nothing.
            m_comparison.problems.push_back(
                {file, rule.line, Tr::tr("This limit was not checked: the rule matches no row"), Harm::NothingLost});
        } else if (!m_used[index]) {
            m_comparison.notes.push_back({file, rule.line, Tr::tr("This rule matches no row"), Harm::NothingLost});
        } else if ((rule.max || rule.min) && !m_limitUsed[index]) {
            m_comparison.problems.push_back(
                {file, rule.line, Tr::tr("This limit was not checked: its unit is not that of the metric")});
            m_comparison.incomplete = true;
        }
    }
}

} // namespace benchlens
