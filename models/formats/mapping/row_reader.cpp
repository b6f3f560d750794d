#include "models/formats/mapping/row_reader.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/mapping/field_roles.h"
#include "models/formats/mapping/measured_text.h"
#include "models/formats/mapping/outcomes.h"
#include "models/formats/mapping/value_kinds.h"
#include "models/formats/syntax/written_number.h"
#include "models/formats/words.h"

#include <algorithm>
#include <cmath>

namespace benchlens {

namespace {

constexpr std::size_t longestQuote = 300;

QString whyNoNumber(const Field& field, Value value) {
    const QString name = toQString(field.use.field);
    const QString text = value.symbol().text().left(80);
    if (const std::optional<WrittenNumber> number = readWrittenNumber(trimmed(value.text())))
        return Tr::tr("“%1” in %2 could be %3 or %4. Write it with a decimal point and no thousands separator.")
            .arg(text, name, toQString(number->withPoint), toQString(number->withComma));
    return Tr::tr("%1 should be a number, but is “%2”.").arg(name, text);
}

/// Whether the field's value makes no difference to a record of a case that is already known.
bool isIndifferent(const Field& field, bool isInContext) {
    if (field.use.role == FieldRole::Context)
        return isInContext && field.duty != Duty::Circumstance;
    return (field.use.role == FieldRole::Ignore || field.use.role == FieldRole::Attribute) && field.duty == Duty::None;
}

/// A last row that a spreadsheet or script added under the real ones.
bool isTotal(KeySpan keys) {
    const std::string_view label = keys.empty() ? std::string_view() : keys.front().value.view();
    return !label.empty() && contains("tTgGoOaA", label.substr(0, 1)) &&
           (WordList("total totals overall aggregated geomean").has(lowered(label)) || lowered(label) == "grand total");
}

} // namespace

void RowReader::read(const FlatRow& row) {
    if (m_plan.follow(row)) {
        m_misses = 0;
        const CaseId id = m_run.addRecord(m_plan.keys(), row.line);
        if (m_run.isNewCase() && (m_planDescribesCases || isTotal(m_plan.keys()))) {
            collect(row);
            describeCase(id, row);
        }
        m_run.addUnknownStatus(id, m_plannedStatus);
        return m_plan.addSamples(m_run, id);
    }

    collect(row);
    if (row.holdsRecords ? !m_measured.empty() : !m_metrics.empty() || m_outcome != Outcome::Passed)
        addCase(row);
    m_foundPlainResult |= m_outcome != Outcome::Passed && !m_keys.empty();
    // One odd row should not cost the plan, nor should rows that all differ each pay for a new one.
    constexpr std::size_t missesBetweenPlans = 16;
    if (++m_misses % missesBetweenPlans == 2 && foundResults() && m_outcome == Outcome::Passed && !row.holdsRecords &&
        !plan(row))
        m_plan.clear();
}

/// From the row just read. False if rows like it need more than a plan can do.
bool RowReader::plan(const FlatRow& row) {
    m_plan.clear();
    m_planDescribesCases = !m_attributes.empty() || m_keys.empty();
    m_plannedStatus = m_unknownStatus;
    auto measured = m_measured.begin();
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        const FlatCell& cell = row.cells[index];
        const Slot& slot = *m_slots[cell.field];
        const Field& field = *slot.entry.field;
        const FieldRole role = field.use.role;
        const bool isGap = !cell.value.isArray() && isPlaceholder(cell.value.text());
        if (role == FieldRole::Metric && index >= row.firstOwn && !isGap) {
            if (!cell.value.number() || !hintsFor(field).recordName.empty())
                return false;
            Variant& variant = *measured++->variant;
            m_plan.expectNumber(cell, idOf(variant), variant.resolved.unit);
            m_planDescribesCases |= field.duty == Duty::Deviation || field.duty == Duty::StandardError;
        } else if (role == FieldRole::Key && !keyValueOf(field, cell.value).empty()) {
            m_plan.expectKey(cell, field);
        } else if (slot.entry.isSettled && isIndifferent(field, !slot.inContext.empty())) {
            m_plan.expectAnything(cell);
        } else if (cell.value.isArray() || (role == FieldRole::Outcome && field.countsFailures) ||
                   (role == FieldRole::Attribute && field.duty == Duty::Circumstance)) {
            return false;
        } else {
            m_plan.expectSameValue(cell);
        }
    }
    return m_plan.keys().size() == m_keys.size();
}

void RowReader::collect(const FlatRow& row) {
    m_keys.clear();
    m_metrics.clear();
    m_companions.clear();
    m_attributes.clear();
    m_measured.clear();
    m_message.clear();
    m_recordName = {};
    m_isMember = false;
    m_unknownStatus = {};
    m_outcome = Outcome::Passed;
    for (std::size_t index = 0; index < row.cells.size(); ++index)
        sortCell(row.cells[index], index >= row.firstOwn);
    for (const Use& use : m_metrics)
        measure(use, use.value);
}

RowReader::Slot& RowReader::slotFor(const FlatCell& cell) {
    if (cell.field >= m_slots.size())
        m_slots.resize(cell.field + 1);
    std::unique_ptr<Slot>& slot = m_slots[cell.field];
    if (!slot || (!slot->entry.isSettled && isTelling(cell.value)))
        slot = std::make_unique<Slot>(Slot{.entry = m_catalog.entryFor(*cell.place, cell.value)});
    return *slot;
}

void RowReader::sortCell(const FlatCell& cell, bool isOwn) {
    const Use use{&slotFor(cell), cell.value};
    const Field& field = use.field();
    if (field.duty == Duty::Unit || field.duty == Duty::MetricName ||
        (field.countsRepetitions && field.use.role != FieldRole::Key))
        m_companions.push_back(use);
    switch (field.use.role) {
    case FieldRole::Key:
        m_isMember |= cell.place->isRecordName;
        return addKey(use);
    case FieldRole::Metric:
        if (isOwn)
            m_metrics.push_back(use);
        return;
    case FieldRole::Context:
        return addContext(use);
    case FieldRole::Outcome:
        // A suite's "failed" says that some of its records did, not that all did.
        if (!isOwn || !use.value.isSet())
            return;
        addOutcome(outcomeOf(field.duty, use.value), use);
        if (m_outcome == Outcome::Passed && isUnknownStatus(field.duty, use.value))
            m_unknownStatus = (m_unknownStatus.empty() ? "" : m_unknownStatus.str() + ' ') +
                              std::string(trimmed(use.value.text()).substr(0, longestQuote));
        if (field.countsFailures && use.value.isNumber())
            m_metrics.push_back(use);
        return;
    case FieldRole::Attribute:
        return m_attributes.push_back(use);
    case FieldRole::Ignore:
        return;
    }
}

void RowReader::addKey(Use use) {
    static const Symbol name("name");
    static const Symbol memberName("case");
    const Key key{use.field().label, keyValueOf(use.field(), use.value)};
    if (key.value.empty())
        return;
    if (key.name == name || key.name == memberName)
        m_recordName = use.value.text();
    // A record's own value overrides the one around it.
    for (Key& known : m_keys)
        if (known.name == key.name) {
            known = key;
            return;
        }
    m_keys.push_back(key);
}

void RowReader::addContext(Use use) {
    const Field& field = use.field();
    Slot& slot = *use.slot;
    if (!slot.inContext.empty() && (field.duty != Duty::Circumstance || use.value.text() == slot.inContext.view()))
        return;
    const Symbol value = keyValueOf(use.field(), use.value);
    if (value.empty())
        return;
    if (field.duty == Duty::Circumstance && !m_catalog.isFirstValue(field, value))
        throw CircumstanceVaries{&field};
    slot.inContext = value;
    if (field.duty != Duty::Timestamp)
        m_run.setContext(field.label, value.view());
    else if (const std::optional<double> seconds = unixSecondsOf(use.value.numberOr()))
        m_run.setTimestamp(*seconds);
    else if (const std::optional<double> parsed = parseTimestamp(value.view()))
        m_run.setTimestamp(*parsed);
}

void RowReader::addOutcome(Outcome outcome, Use use) {
    if (outcome == Outcome::Passed)
        return;
    // A skipped record often also says that it did not succeed.
    if (m_outcome != Outcome::Skipped)
        m_outcome = outcome;
    const bool explains = use.value.isString() && use.field().duty == Duty::Failure;
    if (m_message.empty() || explains)
        m_message =
            (explains ? "" : use.field().use.field + ": ") + std::string(use.value.text().substr(0, longestQuote));
}

void RowReader::measure(Use use, Value value) {
    if (value.isArray()) {
        for (const Value item : value)
            measure(use, item);
        return;
    }
    const std::string_view text = value.text();
    if (const std::optional<double> number = value.number())
        m_measured.push_back({use, &variantFor(use, {}), *number});
    else if (!value.isObject() && (!value.isSet() || isPlaceholder(text) || isNone(text)))
        return;
    else if (const std::optional<MeasuredText> measured = readMeasuredText(text))
        m_measured.push_back({use, &variantFor(use, measured->unit), measured->value});
    else if (const Outcome outcome = outcomeOf(Duty::Status, value); outcome != Outcome::Passed && value.isString())
        addOutcome(outcome, {use.slot, value});
    else if (m_outcome == Outcome::Passed)
        m_run.problem(value.line(), whyNoNumber(use.field(), value));
}

MetricHints RowReader::hintsFor(const Field& field) const {
    MetricHints hints;
    std::size_t nearest = 0;
    for (const Use& companion : m_companions) {
        const Field& other = companion.field();
        if (other.duty == Duty::MetricName && field.isNeutral && other.scope == field.scope)
            hints.metricName = trimmed(companion.value.text());
        if (other.duty != Duty::Unit || hints.isSiblingDedicated || !field.scope.starts_with(other.scope))
            continue;
        const bool isDedicated = other.scope == field.scope && !other.subject.empty() && other.subject == field.subject;
        static const Symbol time("time");
        if (isDedicated ||
            ((other.subject.empty() || other.subject == time || field.isNeutral) && other.scope.size() >= nearest)) {
            hints.siblingUnit = trimmed(companion.value.text());
            // In an object such as "memory", the unit is that of every number.
            hints.isSiblingDedicated =
                isDedicated || (other.subject.empty() && !other.scope.empty() && other.scope == field.scope);
            nearest = other.scope.size();
        }
    }
    const bool isBareValue =
        field.isNeutral && field.scope.empty() && (field.use.better == Direction::None || field.isMapped);
    const bool isBareAmount = WordList("rate count").has(std::string_view(field.use.field).substr(field.scope.size()));
    if (hints.metricName.empty() && (isBareValue || (m_isMember && (field.countsFailures || isBareAmount))))
        hints.recordName = m_recordName;
    return hints;
}

RowReader::Variant& RowReader::variantFor(Use use, std::string_view ownUnit) {
    Slot& slot = *use.slot;
    if (slot.plain && ownUnit.empty() && m_companions.empty() && !use.field().isNeutral && !m_isMember)
        return *slot.plain;
    MetricHints hints = hintsFor(use.field());
    hints.ownUnit = ownUnit;
    m_hintsText.assign(hints.ownUnit);
    for (const std::string_view part : {hints.siblingUnit, hints.metricName, hints.recordName})
        m_hintsText.append(1, '\n').append(part);
    m_hintsText += hints.isSiblingDedicated ? "!" : "";
    auto known = slot.variants.find(m_hintsText);
    if (known == slot.variants.end())
        known = slot.variants.emplace(m_hintsText, Variant{resolveMetric(use.field(), hints)}).first;
    if (hints.empty())
        slot.plain = &known->second;
    return known->second;
}

MetricId RowReader::idOf(Variant& variant) {
    if (!variant.id)
        variant.id = m_run.metric(variant.resolved.metric);
    return *variant.id;
}

void RowReader::addCase(const FlatRow& row) {
    // Records without keys of their own would otherwise share one case, and its outcome, with their summary.
    if (const auto same = row.holdsRecords ? m_run.draft().keys.find(m_keys) : std::nullopt;
        same && m_run.draft().cases[*same].role != CaseRole::Rollup)
        m_keys.push_back({"summary", "overall"});
    const CaseId id = m_run.addRecord(m_keys, row.line, m_outcome);
    if (m_run.isNewCase())
        describeCase(id, row);
    for (const Use& use : m_attributes) {
        if (use.field().duty != Duty::Circumstance)
            continue;
        std::vector<Symbol>& values = use.slot->valueByCase;
        values.resize(std::max<std::size_t>(values.size(), indexOf(id) + 1));
        const Symbol value = keyValueOf(use.field(), use.value);
        if (values[indexOf(id)].empty())
            values[indexOf(id)] = value;
        else if (!value.empty() && value != values[indexOf(id)])
            throw CircumstanceVaries{&use.field()};
    }
    m_rowsWithNumbers += !m_measured.empty();
    if (m_outcome != Outcome::Passed) {
        // What a failed record measured is the time it took to fail.
        if (m_run[id].message.empty() && m_run[id].outcome == m_outcome)
            m_run[id].message = m_message;
        return;
    }
    m_run.addUnknownStatus(id, m_unknownStatus);
    for (const Measured& measured : m_measured) {
        Variant& variant = *measured.variant;
        m_run.addSample(id, idOf(variant), variant.resolved.unit.toHeld(measured.value));
    }
    if (!m_foundPlainResult)
        m_foundPlainResult = std::any_of(m_measured.begin(), m_measured.end(), [](const Measured& measured) {
            const Metric& metric = measured.variant->resolved.metric;
            const Field& field = measured.use.field();
            return metric.better != Direction::None || !metric.unit.empty() || field.isNeutral || field.isMapped ||
                   measured.value != std::floor(measured.value);
        });
}

void RowReader::describeCase(CaseId id, const FlatRow& row) {
    if (m_keys.empty())
        m_run[id].name = row.holdsRecords ? "overall" : "all records";
    if (row.holdsRecords || (indexOf(id) > 1 && isTotal(m_keys)))
        m_run[id].role = CaseRole::Rollup;
    for (const Use& use : m_attributes)
        m_run.setAttribute(id, use.field().label, keyValueOf(use.field(), use.value));
    // The first metric is the main one, so those that can be judged go first.
    for (const Measured& measured : m_measured)
        if (const Metric& metric = measured.variant->resolved.metric;
            metric.better != Direction::None && !metric.countsFailures)
            idOf(*measured.variant);
    for (const Measured& measured : m_measured)
        if (measured.variant->resolved.metric.meaningUnknown)
            idOf(*measured.variant);
    if (m_outcome == Outcome::Passed)
        stateErrors(id);
}

/// A mean that comes with its standard error, or with a deviation and a count, can be told from noise.
void RowReader::stateErrors(CaseId id) {
    for (const Measured& spread : m_measured) {
        const Field& field = spread.use.field();
        if (field.duty != Duty::Deviation && field.duty != Duty::StandardError)
            continue;
        double count = noValue;
        for (const Use& companion : m_companions)
            if (companion.field().countsRepetitions && field.scope.starts_with(companion.field().scope))
                count = companion.value.numberOr();
        const bool hasCount = count >= 2 && count < 1e9;
        if (spread.use.value.isArray() || !(spread.value > 0) || (field.duty == Duty::Deviation && !hasCount))
            continue;
        const double error = field.duty == Duty::Deviation ? spread.value / std::sqrt(count) : spread.value;
        for (const Measured& centre : m_measured) {
            const Field& other = centre.use.field();
            if (other.duty != Duty::Centre || other.subject != field.subject || other.scope != field.scope)
                continue;
            const Unit& ofCentre = centre.variant->resolved.unit;
            const Unit& ofSpread = spread.variant->resolved.unit;
            if (!ofSpread.held.empty() && ofSpread.held != ofCentre.held)
                continue;
            Statement& statement = m_run.statement(id, idOf(*centre.variant));
            statement.standardError = (ofSpread.held.empty() ? ofCentre : ofSpread).toHeld(error);
            statement.count = hasCount ? static_cast<std::uint32_t>(count) : 0;
        }
    }
}

void RowReader::describeMetrics(std::vector<FieldUse>& uses) const {
    std::map<std::string_view, const ResolvedMetric*> agreed;
    for (const std::unique_ptr<Slot>& slot : m_slots) {
        if (!slot || slot->variants.empty())
            continue;
        const ResolvedMetric& first = slot->variants.begin()->second.resolved;
        if (std::all_of(slot->variants.begin(), slot->variants.end(), [&](const auto& entry) {
                const ResolvedMetric& other = entry.second.resolved;
                return other.metric.unit == first.metric.unit && other.metric.better == first.metric.better &&
                       other.metric.meaningUnknown == first.metric.meaningUnknown;
            }))
            agreed[slot->entry.field->use.field] = &first;
    }
    for (FieldUse& use : uses)
        if (const auto found = agreed.find(use.field); found != agreed.end() && use.role == FieldRole::Metric) {
            use.unit = found->second->writtenUnit;
            use.better = found->second->metric.better;
            use.meaningUnknown = found->second->metric.meaningUnknown;
        }
}

} // namespace benchlens
