#include "models/formats/mapping/row_reader.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/mapping/field_roles.h"
#include "models/formats/mapping/mappings.h"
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
        return isInContext;
    return (field.use.role == FieldRole::Ignore || field.use.role == FieldRole::Attribute) &&
           field.is(FieldPurpose::None);
}

/// A last row that a spreadsheet or script added under the real ones.
bool isTotal(KeySpan keys) {
    const std::string_view label = keys.empty() ? std::string_view() : keys.front().value.view();
    return !label.empty() && contains("tTgGoOaA", label.substr(0, 1)) &&
           (WordList("total totals overall aggregated geomean").has(lowered(label)) || lowered(label) == "grand total");
}

} // namespace

void RowReader::read(const FlatRow& row) {
    if (m_plan.follow(row, m_run.likelyKeys())) {
        m_misses = 0;
        const CaseId id = m_run.addRecord(m_plan.keys(), row.line);
        if (m_run.isNewCase() && (m_planDescribesCases || isTotal(m_plan.keys()))) {
            collect(row);
            describeCase(id, row);
        }
        m_run.addUnknownStatus(id, m_plannedStatus);
        return m_plan.addSamples(m_run, id);
    }

    if (!collect(row))
        return;
    if (row.holdsRecords ? !m_measured.empty() : !m_metrics.empty() || m_outcome != Outcome::Passed)
        addCase(row);
    const auto hasDirection = [](const Use& use) { return use.field().use.better != Direction::None; };
    m_foundPlainResult |= m_outcome != Outcome::Passed && (!m_keys.empty() || m_mapping.written.definesFormat() ||
                                                           std::ranges::any_of(m_metrics, hasDirection));
    // One odd row should not cost the plan, nor should rows that all differ each pay for a new one.
    constexpr std::size_t missesBetweenPlans = 16;
    if (++m_misses % missesBetweenPlans == 2 && foundResults() && m_outcome == Outcome::Passed && !row.holdsRecords &&
        !plan(row))
        m_plan.clear();
}

/// From the row just read. False if rows like it need more than a plan can do.
bool RowReader::plan(const FlatRow& row) {
    if (m_mapping.written.definesFormat() || !m_mapping.written.repeats)
        return false;
    m_plan.clear();
    m_planDescribesCases = !m_attributes.empty() || m_keys.empty();
    m_plannedStatus = m_unknownStatus;
    auto measured = m_measured.begin();
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        const FlatCell& cell = row.cells[index];
        const Slot& slot = slotFor(cell);
        const Field& field = slot.field;
        const FieldRole role = field.use.role;
        const bool isGap = !cell.value.isArray() && isPlaceholder(cell.value.text());
        m_planDescribesCases |= isSpread(field) || !field.use.absolute.empty();
        if (!field.use.except.empty() || !field.use.as.empty() || !field.use.dash.empty() ||
            (field.countsFalse && !isGap))
            return false;
        if (role == FieldRole::Metric && index >= row.firstOwn && !isGap) {
            if (!cell.value.number() || !hintsFor(field).recordName.empty())
                return false;
            Resolution& resolution = *measured++->resolution;
            m_plan.expectNumber(cell, idOf(resolution), resolution.resolved.unit);
        } else if (role == FieldRole::Key && !keyValueOf(field, cell.value).empty()) {
            if (slot.isLate)
                return false;
            m_plan.expectKey(cell, field);
        } else if (!slot.isLate && isIndifferent(field, slot.isInContext)) {
            m_plan.expectAnything(cell);
        } else if (cell.value.isArray() || (role == FieldRole::Outcome && field.countsFailures)) {
            return false;
        } else {
            m_plan.expectSameValue(cell);
        }
    }
    return m_plan.keys().size() == m_keys.size();
}

bool RowReader::collect(const FlatRow& row) {
    m_keys.clear();
    m_keySlots.clear();
    m_metrics.clear();
    m_companions.clear();
    m_attributes.clear();
    m_measured.clear();
    m_message.clear();
    m_isExplained = false;
    m_recordName = {};
    m_isMember = false;
    m_unknownStatus = {};
    m_outcome = Outcome::Passed;
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        const FlatCell& cell = row.cells[index];
        const Field& field = slotFor(cell).field;
        if (!field.use.except.empty() && globMatches(field.use.except, cell.value.text()))
            return false;
        sortCell(cell, index >= row.firstOwn);
    }
    if (m_mapping.written.definesFormat())
        std::ranges::stable_sort(m_metrics, {}, [](const Use& use) { return use.field().rank; });
    for (const Use& use : m_metrics) {
        // Of the fields that a mapping gives one name, the first with a value counts.
        const auto takesName = [&](const Measured& earlier) {
            return earlier.use.slot != use.slot && earlier.use.field().label == use.field().label;
        };
        if (use.field().use.as.empty() || std::ranges::none_of(m_measured, takesName))
            measure(use, use.value);
    }
    return true;
}

RowReader::Slot& RowReader::slotFor(const FlatCell& cell) {
    if (cell.field >= m_slotsByField.size())
        m_slotsByField.resize(cell.field + 1);
    auto& byType = m_slotsByField[cell.field];
    if (!byType[0]) {
        const auto known = m_mapping.fields.find(cell.place->id());
        const bool isLate = known == m_mapping.fields.end();
        byType[0] = &m_slots.emplace_back(
            Slot{isLate ? m_mapping.corrected(*cell.place, inferField(*cell.place, {})) : known->second, isLate, isLate,
                 m_mapping.isShadowed(*cell.place)});
    }
    const std::size_t type = byType[0]->isLate ? ValueKinds::typeOf(cell.value) : 0;
    if (!byType[type]) {
        Field field = m_mapping.corrected(*cell.place, inferField(*cell.place, ValueKinds::ofType(type)));
        // Nothing is known of how it varies, and a wrong key does less harm than a wrong merge.
        if (field.is(FieldPurpose::Setting) && field.label != names::commit && cell.place->level != Level::File)
            field = withRole(*cell.place, field, FieldRole::Key);
        byType[type] = &m_slots.emplace_back(Slot{std::move(field), true, false, byType[0]->isShadowed});
    }
    return *byType[type];
}

void RowReader::sortCell(const FlatCell& cell, bool isOwn) {
    const Use use{&slotFor(cell), cell.value};
    const Field& field = use.field();
    if (field.use.purpose >= FieldPurpose::Unit || (field.countsRepetitions && field.use.role != FieldRole::Key))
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
        if (field.differsBySide)
            m_attributes.push_back(use);
        return addContext(use);
    case FieldRole::Outcome:
        // A suite's "failed" says that some of its records did. Unless they say which, none can be trusted.
        if ((!isOwn && field.rank == Field::unlisted && (m_mapping.recordsStateOutcome || field.countsFailures)) ||
            !use.value.isSet())
            return;
        addOutcome(outcomeOf(field.use.purpose, use.value), use);
        if (m_outcome == Outcome::Passed && isUnknownStatus(field.use.purpose, use.value))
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
    const auto known = std::ranges::find(m_keys, key.name, &Key::name);
    if (known == m_keys.end()) {
        // A definition gives the order of its keys, and so of the parts of a case's name.
        const auto later = std::ranges::upper_bound(m_keySlots, use.field().rank, {},
                                                    [](const Slot* slot) { return slot->field.rank; });
        m_keys.insert(m_keys.begin() + (later - m_keySlots.begin()), key);
        m_keySlots.insert(later, use.slot);
    } else if (m_keySlots[static_cast<std::size_t>(known - m_keys.begin())] == use.slot) {
        // Nested elements of one kind, such as sections, each add their name.
        known->value = known->value.str() + " / " + key.value.str();
    } else {
        // A record's own value overrides the one around it.
        *known = key;
    }
}

void RowReader::addContext(Use use) {
    const Field& field = use.field();
    const Symbol value = use.slot->isInContext ? Symbol() : keyValueOf(field, use.value);
    if (value.empty())
        return;
    use.slot->isInContext = true;
    if (!field.is(FieldPurpose::Timestamp))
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
    const bool explains =
        use.value.isString() && (use.field().is(FieldPurpose::Failure) || use.field().is(FieldPurpose::Skip));
    if (m_message.empty() || (explains && !m_isExplained))
        m_message =
            (explains ? "" : use.field().use.field + ": ") + std::string(use.value.text().substr(0, longestQuote));
    m_isExplained |= explains;
}

void RowReader::measure(Use use, Value value) {
    if (value.isArray()) {
        for (const Value item : value)
            measure(use, item);
        return;
    }
    const std::string_view dash = use.field().use.dash;
    const bool isDash = value.text() == "-" && !dash.empty();
    const std::string_view text = isDash ? dash : value.text();
    if (use.field().countsFalse && (value.boolean().has_value() || tellsOfFailure(text)))
        m_measured.push_back({use, &resolutionFor(use, {}), value.boolean().value_or(false) ? 0.0 : 1.0});
    else if (const std::optional<double> number = value.number())
        m_measured.push_back({use, &resolutionFor(use, {}), *number});
    else if (!value.isObject() && (!value.isSet() || isPlaceholder(text) || isNone(text)))
        return;
    else if (const std::optional<MeasuredText> measured = readMeasuredText(text))
        m_measured.push_back({use, &resolutionFor(use, measured->unit), measured->value});
    else if (m_keys.empty() && m_metrics.size() > 1 && value.isString() && tellsOfFailure(text))
        // A record without keys is the whole file, of which only this number is lost.
        m_measured.push_back({use, &resolutionFor(use, {}), noValue});
    else if (const Outcome outcome = outcomeOf(FieldPurpose::None, value);
             outcome != Outcome::Passed && value.isString())
        addOutcome(outcome, {use.slot, value});
    else if (m_outcome == Outcome::Passed)
        m_run.problem(value.line(), whyNoNumber(use.field(), value));
}

MetricHints RowReader::hintsFor(const Field& field) const {
    MetricHints hints;
    std::size_t nearest = 0;
    for (const Use& companion : m_companions) {
        const Field& other = companion.field();
        if (other.isMapped && other.use.purpose != FieldPurpose::None) {
            const bool isAbout =
                other.use.of.empty() || comparableName(other.use.of) == comparableName(field.label.view());
            if (isAbout)
                addHint(hints, other, companion.value);
            hints.isSiblingDedicated |= isAbout && other.is(FieldPurpose::Unit);
        } else if (other.is(FieldPurpose::MetricName) && field.isNeutral && other.scope == field.scope) {
            addHint(hints, other, companion.value);
        } else if (other.is(FieldPurpose::Direction) && field.scope.starts_with(other.scope)) {
            if (field.isNeutral || field.use.meaningUnknown)
                addHint(hints, other, companion.value);
        } else if (other.is(FieldPurpose::Unit) && !hints.isSiblingDedicated && field.scope.starts_with(other.scope)) {
            static const Symbol time("time");
            const bool isBeside = other.scope == field.scope;
            const bool isDedicated = isBeside && !other.subject.empty() && other.subject == field.subject;
            const bool isGeneral = other.subject.empty() || other.subject == time || field.isNeutral;
            if (!isDedicated && !(isGeneral && other.scope.size() >= nearest))
                continue;
            addHint(hints, other, companion.value);
            // In an object such as "memory", the unit is that of every number.
            hints.isSiblingDedicated = isDedicated || (isBeside && other.subject.empty() && !other.scope.empty());
            nearest = other.scope.size();
        }
    }
    if (field.rank != Field::unlisted && field.isMapped)
        return hints;
    const bool isBareValue =
        field.isNeutral && field.scope.empty() && (field.use.better == Direction::None || field.isMapped);
    const bool isBareAmount = WordList("rate count").has(std::string_view(field.use.field).substr(field.scope.size()));
    if (hints.metricName.empty() && (isBareValue || (m_isMember && (field.countsFailures || isBareAmount))))
        hints.recordName = m_recordName;
    return hints;
}

RowReader::Resolution& RowReader::resolutionFor(Use use, std::string_view ownUnit) {
    Slot& slot = *use.slot;
    if (slot.plain && ownUnit.empty() && m_companions.empty() && !use.field().isNeutral && !m_isMember)
        return *slot.plain;
    MetricHints hints = hintsFor(use.field());
    hints.ownUnit = ownUnit;
    m_hintsText.assign(hints.ownUnit);
    for (const std::string_view part : {hints.siblingUnit, hints.metricName, hints.recordName})
        m_hintsText.append(1, '\n').append(part);
    m_hintsText.append(hints.isSiblingDedicated ? "!" : "").append(directionId(hints.stated));
    auto known = slot.resolutions.find(m_hintsText);
    if (known == slot.resolutions.end())
        known = slot.resolutions.emplace(m_hintsText, Resolution{resolveMetric(use.field(), hints)}).first;
    if (hints.empty())
        slot.plain = &known->second;
    return known->second;
}

MetricId RowReader::idOf(Resolution& resolution) {
    if (!resolution.id)
        resolution.id = m_run.metric(resolution.resolved.metric);
    return *resolution.id;
}

void RowReader::addCase(const FlatRow& row) {
    // Records without keys of their own would otherwise share one case, and its outcome, with their summary.
    if (const auto same = row.holdsRecords ? m_run.draft().keys.find(m_keys) : std::nullopt;
        same && m_run.draft().cases[*same].role != CaseRole::Rollup)
        m_keys.push_back({"summary", "overall"});
    if (const auto same = m_mapping.written.repeats ? std::nullopt : m_run.draft().keys.find(m_keys);
        same && valueOf(m_keys, "occurrence").empty()) {
        m_keys.push_back({"occurrence", {}});
        // The reader of another tool's lines may have taken numbers too.
        do
            m_keys.back().value = std::to_string(++m_occurrences[CaseId{*same}] + 1);
        while (m_run.draft().keys.find(m_keys));
    }
    const CaseId id = m_run.addRecord(m_keys, row.line, m_outcome);
    if (m_run.isNewCase())
        describeCase(id, row);
    m_rowsWithNumbers += !m_measured.empty();
    if (m_outcome != Outcome::Passed) {
        // What a failed record measured is the time it took to fail.
        if (m_run[id].message.empty() && m_run[id].outcome == m_outcome)
            m_run[id].message = m_message;
        return;
    }
    m_run.addUnknownStatus(id, m_unknownStatus);
    for (const Measured& measured : m_measured) {
        Resolution& resolution = *measured.resolution;
        m_run.addSample(id, idOf(resolution), resolution.resolved.unit.toHeld(measured.value));
    }
    if (!m_foundPlainResult)
        m_foundPlainResult = std::any_of(m_measured.begin(), m_measured.end(), [](const Measured& measured) {
            const Metric& metric = measured.resolution->resolved.metric;
            const Field& field = measured.use.field();
            return metric.better != Direction::None || !metric.unit.empty() || field.isNeutral || field.isMapped ||
                   measured.value != std::floor(measured.value);
        });
}

void RowReader::describeCase(CaseId id, const FlatRow& row) {
    if (m_keys.empty())
        m_run[id].name = row.holdsRecords                  ? "overall"
                         : m_mapping.written.title.empty() ? "all records"
                                                           : m_mapping.written.title;
    if (row.holdsRecords || (indexOf(id) > 1 && isTotal(m_keys)))
        m_run[id].role = CaseRole::Rollup;
    for (const Use& use : m_attributes) {
        const Field& field = use.field();
        m_run.setAttribute(id, field.label, keyValueOf(field, use.value));
        if (field.differsBySide && field.use.role == FieldRole::Attribute)
            addOnce(m_run.draft().conditions, field.label);
    }
    // The first metric is the main one, so those that can be judged go first.
    for (const Measured& measured : m_measured)
        if (const Metric& metric = measured.resolution->resolved.metric;
            metric.better != Direction::None && !metric.countsFailures)
            idOf(*measured.resolution);
    for (const Measured& measured : m_measured)
        if (measured.resolution->resolved.metric.meaningUnknown)
            idOf(*measured.resolution);
    if (m_outcome != Outcome::Passed)
        return;

    std::vector<FieldValue> companions;
    for (const Use& use : m_companions)
        companions.push_back({&use.field(), use.value});
    for (const Measured& measured : m_measured)
        if (const std::optional<Reported> reported =
                reportedOf(measured.use.field(), measured.value, measured.resolution->resolved.unit,
                           measured.use.slot == m_measured.front().use.slot, companions))
            m_run.reported(id, idOf(*measured.resolution)) = *reported;
}

std::vector<FieldUse> fieldUsesOf(const std::deque<RowReader>& readers) {
    std::vector<FieldUse> uses;
    std::map<std::string_view, std::vector<const RowReader::Slot*>> byName;
    for (const RowReader& reader : readers)
        for (const RowReader::Slot& slot : reader.m_slots) {
            if (slot.isShadowed)
                continue;
            if (byName[slot.field.use.field].empty())
                uses.push_back({slot.field.use.field});
            byName[slot.field.use.field].push_back(&slot);
        }
    for (FieldUse& use : uses) {
        const std::vector<const RowReader::Slot*>& own = byName.at(use.field);
        const Field& field = (*std::ranges::min_element(own, {}, &RowReader::Slot::isEmpty))->field;
        use = {use.field, field.use.role, field.use.unit, field.use.better, field.use.meaningUnknown};
        std::vector<const ResolvedMetric*> met;
        for (const RowReader::Slot* slot : own)
            for (const auto& entry : slot->resolutions)
                met.push_back(&entry.second.resolved);
        const auto agrees = [&](const ResolvedMetric* other) {
            const Metric& first = met.front()->metric;
            return other->metric.unit == first.unit && other->metric.better == first.better &&
                   other->metric.meaningUnknown == first.meaningUnknown;
        };
        if (use.role == FieldRole::Metric && !met.empty() && std::ranges::all_of(met, agrees)) {
            const ResolvedMetric& agreed = **std::ranges::min_element(met, {}, &ResolvedMetric::writtenUnit);
            use = {use.field, use.role, agreed.writtenUnit, agreed.metric.better, agreed.metric.meaningUnknown};
        }
    }
    return uses;
}

} // namespace benchlens
