#include "models/presentation/words/case_text.h"

#include "models/base/lists.h"
#include "models/base/numbers.h"
#include "models/base/tr.h"
#include "models/presentation/charts/deltas.h"
#include "models/presentation/words/row_text.h"
#include "models/presentation/words/verdict_text.h"
#include "models/run/units.h"

#include <QStringList>

#include <algorithm>

namespace benchlens {

ShortNames::ShortNames(const Comparison& comparison, std::span<const CaseIndex> among)
    : m_comparison(&comparison), m_labels(comparison) {
    if (among.empty())
        return;
    const KeySpan first = comparison.keysOf(among.front());
    m_shared.assign(first.begin(), first.end());
    for (auto index = among.begin(); index != among.end() && !m_shared.empty(); ++index)
        std::erase_if(m_shared,
                      [&](const Key& key) { return valueOf(comparison.keysOf(*index), key.name) != key.value; });
}

QString ShortNames::nameOf(CaseIndex index) const {
    const std::string full = m_comparison->nameOf(index);
    Keys keys;
    for (const Key& key : m_comparison->keysOf(index))
        if (m_labels->needs(key.name) && valueOf(m_shared, key.name) != key.value)
            keys.push_back(key);
    const std::string brief = labelOf(keys);
    if (m_comparison->hasSeveralCandidates()) {
        // Beside a long name, colour and marker alone tell the variant.
        keys.push_back({names::variant, m_comparison->valueFor(index, names::variant)});
        return toQString(brief.size() > 32 ? brief : labelOf(keys));
    }
    // The format's own name is the one that people know, unless the label saves much.
    return toQString(brief.empty() || (full.size() <= 48 && m_shared.empty()) || full.size() <= brief.size() ? full
                                                                                                             : brief);
}

QString sideName(Side side) {
    return side == Side::Baseline ? Tr::tr("Baseline") : Tr::tr("Candidate");
}

QString runName(const Comparison& comparison, VariantId variant, std::size_t run) {
    const QString number = QString::number(run + 1);
    if (!comparison.hasBaseline())
        return Tr::tr("Run %1").arg(number);
    const QString name = comparison.hasSeveralCandidates()
                             ? comparison[variant].name.text()
                             : sideName(variant == VariantId{} ? Side::Baseline : Side::Candidate);
    return comparison[variant].runs.size() > 1 ? name + u' ' + number : name;
}

QString changeFigure(const Row& row, const QLocale& locale) {
    if (!row.paired)
        return signedVerdict(row.verdict);
    const bool moved = row.estimate.candidate != row.estimate.baseline;
    const QString change =
        moved && row.estimate.baseline == 0 ? Tr::tr("from 0") : formatChange(moved ? row.change() : 0, locale);
    const bool calm = row.verdict == Verdict::Unchanged || row.verdict == Verdict::Unjudged;
    return calm ? change : verdictSign(row.verdict) + u' ' + change;
}

QString stageName(Symbol metric) {
    const std::string_view own = metric.view().substr(metric.view().find('.') + 1);
    return toQString(own.empty() || parseNumber(own) ? metric.view() : own);
}

std::vector<Fact> evidenceOf(const Comparison& comparison, const Row& row, const QLocale& locale) {
    std::vector<Fact> facts;
    if (row.paired) {
        const double detectable = row.estimate.detectable;
        facts = {{Tr::tr("Interval"), intervalText(row, locale)},
                 {Tr::tr("Evidence"), evidenceText(row)},
                 {Tr::tr("Smallest detectable change"),
                  std::isfinite(detectable) ? formatShare(detectable, locale) : QString()}};
    }
    if (row.paired || row.brokeLimit)
        facts.push_back({Tr::tr("Rule"), ruleText(comparison, row, locale)});
    facts.push_back({Tr::tr("Remark"), remarkText(comparison, row)});
    std::erase_if(facts, [](const Fact& fact) { return fact.text.isEmpty(); });
    return facts;
}

QString rowDescription(const Comparison& comparison, const Row& row, const QLocale& locale) {
    const Metric& metric = comparison.metricOf(row);
    QString values = formatValue(row.estimate.candidate, metric.unit, locale);
    if (comparison.hasBaseline())
        values = formatValue(row.estimate.baseline, metric.unit, locale) + QStringLiteral(" → ") + values;
    if (std::isfinite(row.change()))
        values += QStringLiteral(" (%1)").arg(formatChange(row.change(), locale));

    std::vector<Fact> facts{{metric.name.text(), values}};
    if (comparison.hasSeveralCandidates())
        facts.push_back({Tr::tr("Variant"), comparison[comparison.variantOf(row.caseIndex)].name.text()});
    if (comparison.hasBaseline() || row.verdict != Verdict::Unjudged)
        facts.push_back({Tr::tr("Verdict"), signedVerdict(row.verdict)});
    if (const Row& worst = comparison.worstRow(row.caseIndex); isWorse(worst.verdict, row.verdict))
        facts.push_back({comparison.metricOf(worst).name.text(), signedVerdict(worst.verdict)});
    const std::vector<Fact> grounds = evidenceOf(comparison, row, locale);
    facts.insert(facts.end(), grounds.begin(), grounds.end());
    return caseTitle(comparison, row.caseIndex) + u'\n' + factLines(facts);
}

QString factLines(std::span<const Fact> facts) {
    QStringList lines;
    for (const Fact& fact : facts)
        lines << Tr::tr("%1: %2").arg(fact.label, fact.text);
    return lines.join(u'\n');
}

} // namespace benchlens
