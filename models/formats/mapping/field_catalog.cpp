#include "models/formats/mapping/field_catalog.h"

#include "models/base/numbers.h"
#include "models/base/text.h"
#include "models/formats/mapping/field_roles.h"
#include "models/formats/mapping/mappings.h"
#include "models/formats/mapping/value_kinds.h"
#include "models/formats/mapping/vocabulary.h"
#include "models/run/units.h"

#include <algorithm>
#include <bit>
#include <set>

namespace benchlens {

namespace {

constexpr std::size_t surveyedRows = 64;

/// The first rows of a file, by field.
class Survey {
public:
    struct Column {
        FieldPlace place;
        std::vector<Value> values;
        /// The value's text by row number.
        std::map<std::size_t, std::string> texts;
        Field field;
    };

    Survey(std::span<const Value> sample, const RecordsPath& path) {
        RowWalker walker(path, sample.size() == 1, [this](const FlatRow& row) { add(row); });
        for (const Value top : sample)
            walker.walk(top);
        infer();
        findSweeps();
    }

    std::vector<Column> columns;

private:
    void add(const FlatRow& row) {
        if (m_rows >= surveyedRows && !row.holdsRecords)
            return;
        for (const FlatCell& cell : row.cells) {
            const auto [entry, isNew] = m_indexes.try_emplace(cell.field, columns.size());
            if (isNew)
                columns.push_back({.place = *cell.place});
            Column& column = columns[entry->second];
            if (!isTelling(cell.value) || column.texts.size() >= surveyedRows)
                continue;
            column.texts[m_rows] = cell.value.text();
            if (!cell.place->isRecordName)
                column.values.push_back(cell.value);
        }
        ++m_rows;
    }

    void infer() {
        struct Scope {
            std::size_t rowsWithSamples = 0;
            bool hasValue = false;
            bool hasDeviation = false;
            bool hasStatistic = false;
        };
        std::map<std::pair<Level, std::string_view>, Scope> scopes;
        for (Column& column : columns) {
            column.field = inferField(column.place, column.values);
            Scope& scope = scopes[{column.place.level, column.place.scope()}];
            if (column.field.use.role != FieldRole::Metric)
                continue;
            scope.hasValue |= column.field.isNeutral;
            scope.hasStatistic |= column.field.isNeutral || column.field.use.better != Direction::None ||
                                  vocabulary::centres.hasAny(wordsOf(column.place.leaf));
            scope.hasDeviation |= column.field.duty == Duty::Deviation;
            const Field& field = column.field;
            const bool mayHaveSummary =
                field.isNeutral || (field.use.better != Direction::None && !field.countsFailures &&
                                    parseUnit(field.use.unit).held != bytesUnit);
            if (mayHaveSummary && !column.values.empty() && column.values.front().isArray())
                scope.rowsWithSamples = std::max(scope.rowsWithSamples, column.values.size());
        }
        for (Column& column : columns) {
            const Scope& scope = scopes[{column.place.level, column.place.scope()}];
            const Siblings siblings{scope.rowsWithSamples >= std::max<std::size_t>(column.values.size(), 1),
                                    scope.hasValue, scope.hasDeviation, scope.hasStatistic || scope.hasDeviation};
            if (siblings.samples || siblings.value || siblings.statistic)
                column.field = inferField(column.place, column.values, siblings);
        }
    }

    /// A setting whose name says nothing shows in its values, and pooling over it would mix unlike measurements.
    void findSweeps() {
        std::vector<std::string> cases(m_rows);
        for (const Column& column : columns)
            if (column.field.use.role == FieldRole::Key)
                for (const auto& [row, text] : column.texts)
                    cases[row] += column.place.name + '=' + text + '\n';
        for (Column& column : columns)
            if (isUnexplainedCount(column) && isSwept(column, cases))
                column.field = withRole(column.place, column.field, FieldRole::Key);
    }

    static bool isUnexplainedCount(const Column& column) {
        const Field& field = column.field;
        if (field.countsRepetitions)
            return field.use.role == FieldRole::Attribute;
        if (field.use.role != FieldRole::Metric || field.use.better != Direction::None || field.isNeutral ||
            field.hasFixedDirection)
            return false;
        const ValueKinds kinds(column.values);
        return kinds.numeric && kinds.whole && !kinds.list;
    }

    /// Within a case it takes three or more round values, or the same round values as in another case.
    static bool isSwept(const Column& column, const std::vector<std::string>& cases) {
        std::map<std::string_view, std::set<std::uint64_t>> valuesByCase;
        for (const auto& [row, text] : column.texts) {
            const double number = parseNumber(text).value_or(0);
            if (!(number >= 1 && number < 1e18))
                return false;
            const auto value = static_cast<std::uint64_t>(number);
            if (!std::has_single_bit(value) && value % 10 != 0 && value % 64 != 0 && value != 5)
                return false;
            valuesByCase[cases[row]].insert(value);
        }
        std::set<std::set<std::uint64_t>> seen;
        return std::any_of(valuesByCase.begin(), valuesByCase.end(), [&](const auto& entry) {
            const std::set<std::uint64_t>& values = entry.second;
            const bool isWide = *values.rbegin() >= *values.begin() * 2;
            return isWide && (values.size() > 2 || !seen.insert(values).second);
        });
    }

    std::map<std::uint32_t, std::size_t> m_indexes;
    std::size_t m_rows = 0;
};

} // namespace

FieldCatalog::FieldCatalog(std::span<const Value> sample, const RecordsPath& path, std::vector<FieldUse> mapped)
    : m_mapped(std::move(mapped)) {
    Survey survey(sample, path);
    for (const Survey::Column& column : survey.columns)
        if (column.place.level == Level::Record)
            m_recordFields.insert(column.place.name);
    for (Survey::Column& column : survey.columns)
        add(column.place, std::move(column.field), !column.texts.empty(), false);
}

FieldCatalog::Known& FieldCatalog::add(const FieldPlace& place, Field field, bool isSettled, bool isLate) {
    const auto mapping = std::find_if(m_mapped.rbegin(), m_mapped.rend(), [&](const FieldUse& use) {
        return use.field == place.name || (namesField(use, place.name) && !m_recordFields.contains(use.field));
    });
    if (mapping != m_mapped.rend() && !isShadowed(place)) {
        field = withRole(place, field, mapping->role);
        field.isMapped = true;
        if (mapping->role == FieldRole::Metric) {
            field.hasMappedUnit = field.use.unit.empty() && !mapping->unit.empty();
            field.use.unit = mapping->unit.empty() ? field.use.unit : mapping->unit;
            field.use.meaningUnknown = mapping->meaningUnknown && mapping->better == Direction::None;
            // Where the name says nothing, "unknown" still lets each record's own unit give the direction.
            field.hasFixedDirection |= !field.use.meaningUnknown || field.use.better != Direction::None;
            field.use.better = mapping->better;
        }
    }
    Known& known = m_known.emplace_back(Known{place, std::move(field), isSettled, isLate});
    m_current[{place.level, place.name}] = &known;
    return known;
}

bool FieldCatalog::isShadowed(const FieldPlace& place) const {
    return place.level != Level::Record && m_recordFields.contains(place.name);
}

FieldCatalog::Entry FieldCatalog::entryFor(const FieldPlace& place, Value value) {
    const bool tells = isTelling(value);
    const std::lock_guard lock(m_mutex);
    const auto current = m_current.find({place.level, place.name});
    const Known* known = current == m_current.end() ? nullptr : current->second;
    if (!known || (tells && !known->isSettled))
        known = &add(place, inferField(place, std::span(&value, tells ? 1 : 0)), tells, true);
    return {&known->field, known->isSettled};
}

FieldCatalog::Known& FieldCatalog::knownOf(const Field& field) {
    return *std::find_if(m_known.begin(), m_known.end(), [&](const Known& known) { return &known.field == &field; });
}

bool FieldCatalog::isFirstValue(const Field& field, Symbol text) {
    const std::lock_guard lock(m_mutex);
    Symbol& first = knownOf(field).firstValue;
    if (first.empty())
        first = text;
    return first == text;
}

void FieldCatalog::promote(const Field& field) {
    FieldRole& role = knownOf(field).field.use.role;
    role = role == FieldRole::Context ? FieldRole::Attribute : FieldRole::Key;
}

void FieldCatalog::demote(const Field& field) {
    Field& own = knownOf(field).field;
    own.use.role = FieldRole::Context;
    own.duty = Duty::None;
}

std::vector<FieldUse> FieldCatalog::uses() const {
    std::vector<const Known*> ordered;
    for (const Known& known : m_known)
        if (!known.isLate)
            ordered.push_back(m_current.at({known.place.level, known.place.name}));
    for (const auto& entry : m_current)
        ordered.push_back(entry.second);
    std::vector<FieldUse> uses;
    std::set<std::string_view> listed;
    for (const Known* known : ordered)
        if (!isShadowed(known->place) && listed.insert(known->place.name).second)
            uses.push_back(known->field.use);
    return uses;
}

} // namespace benchlens
