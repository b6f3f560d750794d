#include "models/formats/mapping/variation.h"

#include "models/base/parallel.h"
#include "models/formats/mapping/row_plan.h"
#include "models/formats/mapping/row_walker.h"
#include "models/formats/mapping/sweeps.h"

#include <QHashFunctions>
#include <algorithm>
#include <cmath>
#include <deque>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace benchlens {
namespace {

/// A hash of a case's keys. It is the sum of one term a key, so that keys can be added and taken away.
using CaseHash = std::size_t;

CaseHash termOf(std::size_t field, std::size_t value) {
    return qHashMulti(0, field, value);
}

/// The records of one file that measure something, reduced to their cases and their ambiguous fields.
struct Table {
    std::size_t input = 0;
    std::vector<CaseHash> cases;
    /// By field and record: a sweep's number, or the id of any other value's symbol. Not a number where it is absent.
    std::vector<std::vector<double>> columns;
};

class TableBuilder {
public:
    TableBuilder(const FileMapping& mapping, std::span<const AmbiguousField> fields)
        : m_mapping(mapping), m_fields(fields), m_table{.columns = std::vector<std::vector<double>>(fields.size())},
          m_walker(mapping.path, mapping.isOneDocument, [this](const FlatRow& row) { add(row); }) {
        for (std::size_t column = 0; column < fields.size(); ++column)
            m_columns[fields[column].place.id()] = column;
    }
    Q_DISABLE_COPY_MOVE(TableBuilder)
    ~TableBuilder() = default;

    void walk(Value top) { m_walker.walk(top); }

    void appendTo(Table& table) const {
        table.cases.insert(table.cases.end(), m_table.cases.begin(), m_table.cases.end());
        for (std::size_t column = 0; column < m_fields.size(); ++column)
            std::ranges::copy(m_table.columns[column], std::back_inserter(table.columns[column]));
    }

private:
    struct Slot {
        /// Null for one that the first rows do not show.
        const Field* field = nullptr;
        std::optional<std::size_t> column;
    };

    const Slot& slotFor(const FlatCell& cell) {
        m_slots.resize(std::max<std::size_t>(m_slots.size(), cell.field + 1));
        std::optional<Slot>& slot = m_slots[cell.field];
        if (!slot) {
            const auto field = m_mapping.fields.find(cell.place->id());
            const auto column = m_columns.find(cell.place->id());
            slot = {field == m_mapping.fields.end() ? nullptr : &field->second,
                    column == m_columns.end() ? std::nullopt : std::optional(column->second)};
        }
        return *slot;
    }

    void add(const FlatRow& row) {
        const auto isMetric = [this](const FlatCell& cell) {
            const Field* field = slotFor(cell).field;
            return field && field->use.role == FieldRole::Metric;
        };
        if (std::ranges::none_of(row.cells.subspan(row.firstOwn), isMetric))
            return;
        CaseHash hash = row.holdsRecords ? 1 : 0;
        // Under a definition, a record that lacks a setting differs from one that has it.
        for (std::size_t column = 0; column < m_fields.size(); ++column)
            m_table.columns[column].push_back(
                m_mapping.written.definesFormat() && m_fields[column].ambiguity == Ambiguity::Circumstance ? 0
                                                                                                           : noValue);
        for (const FlatCell& cell : row.cells) {
            const auto [field, column] = slotFor(cell);
            if (column && m_fields[*column].ambiguity == Ambiguity::Sweep) {
                m_table.columns[*column].back() = cell.value.numberOr();
            } else if (column) {
                if (const Symbol value = keyValueOf(*field, cell.value); !value.empty())
                    m_table.columns[*column].back() = value.id();
            } else if (field && (field->use.role == FieldRole::Key || field->is(FieldPurpose::MetricName))) {
                if (const Symbol value = keyValueOf(*field, cell.value); !value.empty())
                    hash += termOf(field->label.id(), value.id());
            }
        }
        m_table.cases.push_back(hash);
    }

    const FileMapping& m_mapping;
    std::span<const AmbiguousField> m_fields;
    std::map<FieldId, std::size_t> m_columns;
    std::vector<std::optional<Slot>> m_slots;
    Table m_table;
    RowWalker m_walker;
};

Table tableOf(const MappedFile& file, const FileMapping& mapping, std::span<const AmbiguousField> fields) {
    std::deque<TableBuilder> parts;
    RunBuilder problems;
    try {
        file.source->forEachRecordInParts(problems, [&](std::size_t, RunBuilder&) -> RecordVisitor {
            return [&part = parts.emplace_back(mapping, fields)](Value top) { part.walk(top); };
        });
    } catch (const Error&) {
        // Reading the file will report it, as it will the problems.
        parts.clear();
    }
    file.source->release();
    Table table{.input = file.input, .columns = std::vector<std::vector<double>>(fields.size())};
    for (const TableBuilder& part : parts)
        part.appendTo(table);
    return table;
}

class Variation {
public:
    Variation(std::vector<Table> tables, std::span<const AmbiguousField> fields, FileMapping& mapping)
        : m_tables(std::move(tables)), m_fields(fields), m_mapping(mapping), m_runFields(m_tables.size()) {}

    std::vector<std::string> settle() {
        for (std::size_t column = 0; column < m_fields.size(); ++column)
            if (m_fields[column].ambiguity == Ambiguity::Setting)
                changeCases(column, true);
        for (std::size_t column = 0; column < m_fields.size(); ++column) {
            const AmbiguousField& ambiguous = m_fields[column];
            Field& field = m_mapping.fields.at(ambiguous.place.id());
            const FieldRole role = roleOf(column, field);
            if (role == FieldRole::Key)
                changeCases(column, true);
            if (role != field.use.role || ambiguous.ambiguity == Ambiguity::Circumstance) {
                const Field listed = field;
                field = withRole(ambiguous.place, field, role);
                field.use.except = listed.use.except;
                field.rank = listed.rank;
                field.differsBySide = ambiguous.ambiguity == Ambiguity::Setting;
            }
        }
        return m_runFields;
    }

private:
    FieldRole roleOf(std::size_t column, const Field& field) {
        switch (m_fields[column].ambiguity) {
        case Ambiguity::Circumstance:
            return roleOfCircumstance(column, field);
        case Ambiguity::Label:
            return tellsRecordsApart(column) && looksChosen(column) ? FieldRole::Key : field.use.role;
        case Ambiguity::TrailingSize:
            return tellsRecordsApart(column) ? FieldRole::Key : FieldRole::Metric;
        case Ambiguity::Sweep:
            return isSwept(column, field) ? FieldRole::Key : field.use.role;
        case Ambiguity::Setting:
            break;
        }
        return roleOfSetting(column);
    }

    void changeCases(std::size_t column, bool addsKey) {
        for (Table& table : m_tables)
            changeCases(table, column, addsKey);
    }

    static void changeCases(Table& table, std::size_t column, bool addsKey) {
        for (std::size_t row = 0; row < table.cases.size(); ++row)
            if (const double value = table.columns[column][row]; !std::isnan(value)) {
                const CaseHash term = termOf(~column, std::hash<double>()(value));
                table.cases[row] += addsKey ? term : -term;
            }
    }

    /// The values of a column of symbols.
    static std::set<double> valuesOf(const Table& table, std::size_t column) {
        std::set<double> values;
        for (const double value : table.columns[column])
            if (!std::isnan(value))
                values.insert(value);
        return values;
    }

    /// Whether some case has two values, counting those already in `seen`.
    static bool variesInCase(std::span<const CaseHash> cases, std::span<const double> values,
                             std::unordered_map<CaseHash, double>& seen) {
        for (std::size_t row = 0; row < cases.size(); ++row)
            if (!std::isnan(values[row]) && seen.try_emplace(cases[row], values[row]).first->second != values[row])
                return true;
        return false;
    }

    /// Whether the commits mostly repeat the same cases, as in a file that every run appends to.
    static bool isHistory(Table table, std::size_t column) {
        const auto caseCount = [&] { return std::unordered_set(table.cases.begin(), table.cases.end()).size(); };
        const std::size_t benchmarks = caseCount();
        changeCases(table, column, true);
        return caseCount() * 2 > valuesOf(table, column).size() * benchmarks;
    }

    FieldRole roleOfCircumstance(std::size_t column, const Field& field) {
        FieldRole role = FieldRole::Context;
        for (std::size_t index = 0; index < m_tables.size(); ++index) {
            Table& table = m_tables[index];
            if (valuesOf(table, column).size() < 2)
                continue;
            std::unordered_map<CaseHash, double> seen;
            // In a history, what is constant in each run is context. The commit is the first column.
            if (!m_runFields[index].empty() && !variesInCase(runsOf(table), table.columns[column], seen))
                continue;
            seen.clear();
            if (!variesInCase(table.cases, table.columns[column], seen)) {
                role = role == FieldRole::Key ? role : FieldRole::Attribute;
            } else if (column == 0 && field.label == names::commit && isHistory(table, column)) {
                m_runFields[index] = field.use.field;
                changeCases(table, column, true);
            } else {
                role = FieldRole::Key;
            }
        }
        return role;
    }

    static std::vector<CaseHash> runsOf(const Table& table) {
        Table runs{.cases = std::vector<CaseHash>(table.cases.size()), .columns = {table.columns.front()}};
        changeCases(runs, 0, true);
        return runs.cases;
    }

    /// Whether the file is a history in which the number varies within a case in half of the commits at most.
    bool variesInFewCommits(std::size_t file, std::size_t column) const {
        if (m_runFields[file].empty())
            return false;
        const Table& table = m_tables[file];
        std::unordered_map<CaseHash, double> seen;
        std::set<double> commits;
        for (std::size_t row = 0; row < table.cases.size(); ++row) {
            const double commit = table.columns.front()[row];
            const double value = table.columns[column][row];
            if (!std::isnan(commit) && !std::isnan(value) &&
                seen.try_emplace(table.cases[row], value).first->second != value)
                commits.insert(commit);
        }
        return commits.size() * 2 <= valuesOf(table, 0).size();
    }

    bool isSwept(std::size_t column, const Field& field) const {
        const auto isOtherMetric = [&](const auto& entry) {
            return &entry.second != &field && entry.second.use.role == FieldRole::Metric;
        };
        if (std::ranges::none_of(m_mapping.fields, isOtherMetric))
            return false;
        std::unordered_map<CaseHash, std::map<std::size_t, ValueSeries>> cases;
        for (std::size_t file = 0; file < m_tables.size(); ++file) {
            const Table& table = m_tables[file];
            // Two histories share their old runs, and so agree even on what was measured in a commit that ran twice.
            // Each must then show the sweep alone.
            const CaseHash apart = variesInFewCommits(file, column) ? table.input : 0;
            for (std::size_t row = 0; row < table.cases.size(); ++row)
                if (const double value = table.columns[column][row]; std::isfinite(value))
                    cases[table.cases[row] + apart][table.input].add(value, file);
        }
        std::ptrdiff_t majority = 0;
        for (const auto& [hash, sides] : cases)
            if (std::ranges::any_of(sides, [](const auto& side) { return side.second.counts.size() > 1; }))
                majority += looksSwept(sides, m_fields[column].isLeading) ? 1 : -1;
        return majority > 0;
    }

    /// Whether some case has two values within one side.
    bool tellsRecordsApart(std::size_t column) const {
        std::map<std::size_t, std::unordered_map<CaseHash, double>> seen;
        return std::ranges::any_of(m_tables, [&](const Table& table) {
            // A record that lacks the field differs from one that has it.
            std::vector<double> filled = table.columns[column];
            std::ranges::replace_if(
                filled, [](double value) { return std::isnan(value); }, 0);
            return variesInCase(table.cases, filled, seen[table.input]);
        });
    }

    std::map<std::size_t, std::set<double>> valuesBySide(std::size_t column) const {
        std::map<std::size_t, std::set<double>> values;
        for (const Table& table : m_tables)
            values[table.input].merge(valuesOf(table, column));
        return values;
    }

    /// Ids and measurements are new in each run. One side alone must have the field before its measurements.
    bool looksChosen(std::size_t column) const {
        const auto values = valuesBySide(column);
        const auto isOnEverySide = [&](double value) {
            return std::ranges::all_of(values, [&](const auto& side) { return side.second.contains(value); });
        };
        const auto shared = std::ranges::count_if(values.begin()->second, isOnEverySide);
        return values.size() == 1 ? m_fields[column].isLeading : std::ranges::all_of(values, [&](const auto& side) {
            return shared * 2 > std::ssize(side.second);
        });
    }

    FieldRole roleOfSetting(std::size_t column) {
        changeCases(column, false);
        const auto values = valuesBySide(column);
        if (std::ranges::all_of(values, [&](const auto& side) { return side.second == values.begin()->second; }))
            return FieldRole::Key;

        if (tellsRecordsApart(column))
            return FieldRole::Key;
        const auto namesCase = [](const auto& entry) {
            return entry.second.use.role == FieldRole::Key && (entry.second.namesCase || entry.second.isMapped);
        };
        const bool isConstant = std::ranges::all_of(values, [](const auto& side) { return side.second.size() < 2; });
        // A setting that changed for some cases is other work. Text may be all that names the cases.
        const AmbiguousField& field = m_fields[column];
        const bool cameOut = !field.isNumber && field.isTrailing;
        if (!cameOut && (!isConstant || (!field.isNumber && std::ranges::none_of(m_mapping.fields, namesCase))))
            return FieldRole::Key;
        return isConstant ? FieldRole::Context : FieldRole::Attribute;
    }

    std::vector<Table> m_tables;
    std::span<const AmbiguousField> m_fields;
    FileMapping& m_mapping;
    std::vector<std::string> m_runFields;
};

} // namespace

std::vector<std::string> settleByVariation(std::span<const MappedFile* const> files, std::vector<AmbiguousField> fields,
                                           FileMapping& mapping) {
    // Of two fields that tell the same records apart, the first becomes the key.
    std::ranges::stable_sort(fields, {}, [&](const AmbiguousField& ambiguous) {
        const Field& field = mapping.fields.at(ambiguous.place.id());
        const auto position = static_cast<std::ptrdiff_t>(ambiguous.position);
        return std::tuple(ambiguous.ambiguity, field.label != names::commit, field.rank,
                          ambiguous.ambiguity == Ambiguity::Setting ? -position : position);
    });
    if (fields.empty())
        return std::vector<std::string>(files.size());
    std::vector<Table> tables(files.size());
    parallelFor(files.size(), [&](std::size_t index) { tables[index] = tableOf(*files[index], mapping, fields); });
    return Variation(std::move(tables), fields, mapping).settle();
}

} // namespace benchlens
