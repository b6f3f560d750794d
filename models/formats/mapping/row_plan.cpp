#include "models/formats/mapping/row_plan.h"

#include "models/base/numbers.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/mapping/field_roles.h"
#include "models/formats/mapping/measured_text.h"
#include "models/formats/same_text.h"

#include <cmath>

namespace benchlens {

Symbol keyValueOf(const Field& field, Value value) {
    const std::string_view text = value.text();
    if (text.empty())
        return value.isArray() && isTelling(value) ? value.symbol() : Symbol();
    if (!value.isString())
        return field.isVerbatim ? Symbol(text) : value.symbol();
    if (isPlaceholder(text))
        return {};
    char bits = 0;
    for (const char c : text)
        bits |= c;
    if ((bits & 0x80) != 0)
        return Symbol(toQString(text).normalized(QString::NormalizationForm_C).replace(QChar::Nbsp, u' ').trimmed());
    return field.isVerbatim || text.front() <= ' ' || text.back() <= ' ' ? Symbol(trimmed(text)) : value.symbol();
}

void RowPlan::clear() {
    m_steps.clear();
    m_texts.clear();
    m_keys.clear();
    m_samples.clear();
}

void RowPlan::expectAnything(const FlatCell& cell) {
    m_steps.push_back({cell.field});
}

void RowPlan::expectSameValue(const FlatCell& cell) {
    m_steps.push_back({cell.field, Expected::SameValue, cell.value.kind(), m_texts.emplace_back(cell.value.text())});
}

void RowPlan::expectKey(const FlatCell& cell, const Field& field) {
    m_steps.push_back({.cellField = cell.field, .expected = Expected::Key, .field = &field});
    m_keys.push_back({field.label, {}});
}

void RowPlan::expectNumber(const FlatCell& cell, MetricId metric, const Unit& unit) {
    m_steps.push_back({cell.field, Expected::Number});
    m_samples.push_back({metric, unit});
}

bool RowPlan::follow(const FlatRow& row, KeySpan likely) {
    if (m_samples.empty() || row.cells.size() != m_steps.size() || row.holdsRecords)
        return false;
    const FlatCell* cell = row.cells.data();
    Key* key = m_keys.data();
    Sample* sample = m_samples.data();
    for (Step& step : m_steps) {
        const Value value = cell->value;
        if (cell++->field != step.cellField)
            return false;
        if (step.expected == Expected::Number) {
            sample->written = plainDecimal(value.text());
            if (std::isnan(sample->written) && value.isNumber())
                sample->written = value.numberOr();
            if (std::isnan(sample++->written))
                return false;
        } else if (step.expected != Expected::Anything &&
                   (value.kind() != step.kind || !sameText(value.text(), step.text))) {
            if (step.expected != Expected::Key)
                return false;
            const Symbol guess = value.isString() ? valueOf(likely, key->name) : Symbol();
            const Symbol symbol = sameText(guess.view(), value.text()) ? guess : keyValueOf(*step.field, value);
            if (symbol.empty())
                return false;
            key->value = symbol;
            step.kind = value.kind();
            step.text = symbol.view();
        }
        key += step.expected == Expected::Key;
    }
    return true;
}

} // namespace benchlens
