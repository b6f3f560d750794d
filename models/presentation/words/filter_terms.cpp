#include "models/presentation/words/filter_terms.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"

#include <algorithm>
#include <array>

namespace benchlens {

FilterTerms::FilterTerms(const Comparison& comparison)
    : m_keys(varyingKeys(comparison.matching->keys)), m_metrics(comparison.metricNames()) {
    if (!comparison.hasSeveralCandidates() || holds(comparison.matching->keyNames, names::variant))
        return;
    m_keys.push_back({names::variant});
    for (const VariantId candidate : comparison.candidates())
        m_keys.back().values.push_back(comparison[candidate].name);
}

QStringList FilterTerms::completions(const QString& term, qsizetype most) const {
    QStringList found;
    const qsizetype sign = term.indexOf(u'=');
    const QString typed = term.mid(sign + 1).remove(u'"');
    const auto fits = [&](Symbol name) {
        return found.size() < most && name.text().contains(typed, Qt::CaseInsensitive);
    };
    // The filter's own way to write a term quotes and escapes what needs it.
    const auto termFor = [](Symbol key, Symbol value) {
        return toQString(Filter::expressionFor(std::array{Key{key, value}}));
    };
    const auto nameOf = [&](Symbol name) { return termFor(name, "x").chopped(2); };
    if (sign < 0) {
        for (const KeyValues& key : m_keys)
            if (fits(key.name))
                found << nameOf(key.name) + u'=';
        for (const Symbol metric : m_metrics)
            if (fits(metric))
                found << nameOf(metric) + u'<';
    }
    const bool isNegated = sign > 0 && term[sign - 1] == u'!';
    const QString keyName = term.left(isNegated ? sign - 1 : sign).remove(u'"');
    for (const KeyValues& key : m_keys) {
        if (sign < 0 ? typed.isEmpty() : key.name.text() != keyName)
            continue;
        for (const Symbol value : key.values)
            if (!value.empty() && fits(value))
                found << termFor(key.name, value)
                             .insert(nameOf(key.name).size(), isNegated ? QStringLiteral("!") : QString());
    }
    found.removeAll(term);
    return found;
}

qsizetype startOfLastTerm(const QString& expression) {
    qsizetype start = 0;
    bool isQuoted = false;
    for (qsizetype place = 0; place < expression.size(); ++place) {
        isQuoted = isQuoted != (expression[place] == u'"');
        if (!isQuoted && expression[place].isSpace())
            start = place + 1;
    }
    return start;
}

} // namespace benchlens
