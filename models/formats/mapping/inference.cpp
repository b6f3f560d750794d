#include "models/formats/mapping/inference.h"

#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/formats/mapping/row_walker.h"
#include "models/formats/mapping/variation.h"
#include "models/formats/mapping/vocabulary.h"
#include "models/run/units.h"

#include <algorithm>
#include <utility>

namespace benchlens {
namespace {

constexpr std::size_t surveyedRows = 64;

/// What the start of a file shows before its records are known.
struct Shape {
    /// Hashes of the dotted names of its first values.
    std::set<std::size_t> names;
    RecordsPath path;
    bool isOneDocument = false;
};

void addNames(Value value, std::size_t hash, std::set<std::size_t>& names) {
    constexpr std::size_t mostNames = 256;
    value = value.innermost();
    if (!value.isObject() && names.size() < mostNames)
        names.insert(hash);
    for (const Value member : value)
        addNames(member, hash * 31 + std::hash<std::string_view>()(member.key()), names);
}

Shape shapeOf(const MappedFile& file) {
    constexpr std::size_t recordsNamed = 4;
    const std::span<const Value> sample = file.source->sample();
    Shape shape{.isOneDocument = sample.size() == 1};
    if (file.written.definesFormat() || !file.written.records.empty())
        shape.path = parseRecordsPath(file.written.records, sample);
    else
        shape.path = inferRecordsPath(sample);
    for (const Value record : sample.first(std::min(sample.size(), recordsNamed)))
        addNames(record, 0, shape.names);
    return shape;
}

/// Whether one harness probably wrote both.
bool areAlike(const Shape& left, const Shape& right) {
    const auto shared = static_cast<std::size_t>(
        std::ranges::count_if(left.names, [&](std::size_t name) { return right.names.contains(name); }));
    const std::size_t fewer = std::min(left.names.size(), right.names.size());
    const std::size_t more = std::max(left.names.size(), right.names.size());
    return shared * 2 > (left.path == right.path ? fewer : more);
}

/// The places of the files, in groups that are connected by likeness.
std::vector<std::vector<std::size_t>> groupsOf(std::span<const MappedFile> files, std::span<const Shape> shapes) {
    std::vector<std::vector<std::size_t>> groups;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const Mapping& written = files[index].written;
        const auto isAlike = [&](std::size_t other) {
            return written.definesFormat() ? shapes[index].path == shapes[other].path
                                           : areAlike(shapes[index], shapes[other]);
        };
        std::vector<std::size_t>* joined = nullptr;
        for (std::vector<std::size_t>& group : groups) {
            if (files[group.front()].written != written || std::ranges::none_of(group, isAlike))
                continue;
            if (joined)
                std::ranges::copy(std::exchange(group, {}), std::back_inserter(*joined));
            joined = joined ? joined : &group;
        }
        (joined ? *joined : groups.emplace_back()).push_back(index);
        std::erase_if(groups, [](const std::vector<std::size_t>& group) { return group.empty(); });
    }
    return groups;
}

/// What the first rows of one file, or of several, show of a field.
struct Column {
    FieldPlace place;
    ValueKinds values;
    /// The least number of fields that come before it in a file.
    std::size_t position = 0;
    std::string firstValue;
    /// The files that have it, and whether they all start with the same value.
    std::size_t files = 1;
    bool startsAlike = true;
    bool isFilled = false;
};
using Columns = std::map<FieldId, Column>;

Columns survey(Source& source, const FileMapping& mapping) {
    Columns columns;
    std::vector<Column*> byNumber;
    std::size_t rows = 0;
    RowWalker walker(mapping.path, mapping.isOneDocument, [&](const FlatRow& row) {
        if (++rows > surveyedRows && !row.holdsRecords)
            return;
        for (const FlatCell& cell : row.cells) {
            byNumber.resize(std::max<std::size_t>(byNumber.size(), cell.field + 1));
            Column*& column = byNumber[cell.field];
            if (!column)
                column = &columns.try_emplace(cell.place->id(), Column{*cell.place, {}, columns.size()}).first->second;
            if (!isTelling(cell.value))
                continue;
            if (!std::exchange(column->isFilled, true))
                column->firstValue = cell.value.text();
            if (!cell.place->isRecordName && column->values.count < surveyedRows)
                column->values.add(cell.value);
        }
    });
    try {
        for (const Value top : source.sample())
            walker.walk(top);
    } catch (const Error&) {
        // The file is past a limit, which reading it will report.
        return {};
    }
    return columns;
}

void merge(Columns& all, const Columns& more) {
    for (const auto& [id, column] : more) {
        const auto [entry, isNew] = all.try_emplace(id, column);
        if (isNew)
            continue;
        Column& known = entry->second;
        known.values.merge(column.values);
        known.position = std::min(known.position, column.position);
        known.startsAlike &= known.firstValue == column.firstValue;
        known.isFilled |= column.isFilled;
        ++known.files;
    }
}

/// Each field is inferred alone, and then again with what stands beside it.
void inferFields(const Columns& columns, FileMapping& mapping) {
    struct Scope {
        std::size_t rowsWithSamples = 0;
        Siblings siblings;
    };
    std::map<std::pair<Level, std::string_view>, Scope> scopes;
    for (const auto& [id, column] : columns) {
        if (column.place.level == Level::Record)
            mapping.recordFields.insert(column.place.name);
        const Field& field = mapping.fields[id] = inferField(column.place, column.values);
        if (field.use.role != FieldRole::Metric)
            continue;
        Scope& scope = scopes[{column.place.level, column.place.scope()}];
        const bool hasDirection = field.use.better != Direction::None;
        scope.siblings.value |= field.isNeutral;
        scope.siblings.deviation |= field.is(FieldPurpose::Deviation);
        scope.siblings.statistic |= field.isNeutral || hasDirection || field.is(FieldPurpose::Deviation) ||
                                    vocabulary::centres.hasAny(wordsOf(column.place.leaf));
        const bool mayHaveSummary =
            field.isNeutral || (hasDirection && !field.countsFailures && parseUnit(field.use.unit).held != bytesUnit);
        if (mayHaveSummary && column.values.list)
            scope.rowsWithSamples = std::max(scope.rowsWithSamples, column.values.count);
    }
    for (const auto& [id, column] : columns) {
        Field& field = mapping.fields[id];
        if (const auto scope = scopes.find({column.place.level, column.place.scope()}); scope != scopes.end()) {
            Siblings siblings = scope->second.siblings;
            siblings.samples = scope->second.rowsWithSamples >= std::max<std::size_t>(column.values.count, 1);
            field = inferField(column.place, column.values, siblings);
        }
        field = mapping.corrected(column.place, std::move(field));
        mapping.recordsStateOutcome |= id.first == Level::Record && field.use.role == FieldRole::Outcome;
        if (!column.isFilled)
            mapping.fields.erase(id);
    }
}

/// "gc_count", "nodes_visited" or "output_tokens".
bool namesTally(std::string_view name) {
    return std::ranges::any_of(wordsOf(name), [](const std::string& word) {
        return word.ends_with("ed") ||
               WordList("count total output out completion gen hits iterations iters").has(word);
    });
}

/// What only the field's values in all records can settle; nothing if its name and type are enough.
std::optional<Ambiguity> ambiguityOf(const Column& column, const Field& field, std::size_t fileCount, bool hasSides,
                                     std::size_t firstMeasurement) {
    if (field.is(FieldPurpose::Setting))
        return Ambiguity::Circumstance;
    if (field.mayBeLabel && !field.isMapped)
        return Ambiguity::Label;
    if (field.mayBeSetting && !field.isMapped && column.position < firstMeasurement)
        return Ambiguity::Circumstance;
    if (field.isMapped || column.values.list)
        return {};
    if (field.mayBeMeasured && column.place.level == Level::Record && column.position > firstMeasurement)
        return Ambiguity::TrailingSize;
    if (field.use.role == FieldRole::Key) {
        // A number stops being a key only if it is constant in each side, and so only if the files start differently.
        const bool mayDiffer = !column.values.numeric() || !column.startsAlike || column.files < fileCount;
        return hasSides && !field.namesCase && mayDiffer ? std::optional(Ambiguity::Setting) : std::nullopt;
    }
    const bool isUnknown = field.use.role == FieldRole::Metric && field.use.meaningUnknown && !field.isNeutral &&
                           !field.hasFixedDirection && column.values.numeric();
    const bool isCount = field.countsRepetitions && field.use.role == FieldRole::Attribute;
    return isUnknown || isCount ? std::optional(Ambiguity::Sweep) : std::nullopt;
}

void inferGroup(std::span<const MappedFile* const> files, FileMapping mapping) {
    std::vector<Columns> surveys(files.size());
    parallelFor(files.size(), [&](std::size_t index) {
        surveys[index] = survey(*files[index]->source, mapping);
        files[index]->source->release();
    });
    Columns columns;
    for (const Columns& more : surveys)
        merge(columns, more);
    inferFields(columns, mapping);

    const bool hasSides = std::ranges::any_of(files, [&](const auto* file) { return file->input != files[0]->input; });
    std::size_t firstMeasurement = SIZE_MAX;
    for (const auto& [id, field] : mapping.fields)
        if (id.first == Level::Record && field.use.role == FieldRole::Metric &&
            (field.use.better != Direction::None || field.isNeutral))
            firstMeasurement = std::min(firstMeasurement, columns.at(id).position);
    std::vector<AmbiguousField> ambiguous;
    for (const auto& [id, field] : mapping.fields) {
        const Column& column = columns.at(id);
        if (const std::optional<Ambiguity> ambiguity =
                ambiguityOf(column, field, files.size(), hasSides, firstMeasurement))
            ambiguous.push_back(
                {*ambiguity, column.place, column.position, column.values.numeric(),
                 firstMeasurement != SIZE_MAX && column.position < firstMeasurement && !namesTally(column.place.leaf),
                 id.first == Level::Record && column.position > firstMeasurement});
    }
    const std::vector<std::string> runFields = settleByVariation(files, std::move(ambiguous), mapping);

    std::map<std::string, std::shared_ptr<const FileMapping>> byRunField;
    for (std::size_t index = 0; index < files.size(); ++index) {
        std::shared_ptr<const FileMapping>& shared = byRunField[runFields[index]];
        mapping.runField = runFields[index];
        if (!shared)
            shared = std::make_shared<const FileMapping>(mapping);
        files[index]->source->setMapping(shared);
    }
}

} // namespace

void inferMappings(std::span<const MappedFile> files) {
    std::vector<Shape> shapes(files.size());
    parallelFor(files.size(), [&](std::size_t index) {
        shapes[index] = shapeOf(files[index]);
        if (files.size() > coreCount())
            files[index].source->release();
    });
    for (const std::vector<std::size_t>& group : groupsOf(files, shapes)) {
        FileMapping mapping{.written = files[group.front()].written, .isOneDocument = true};
        std::vector<const MappedFile*> members;
        for (const std::size_t index : group) {
            // A file that lacks the deeper records is still read, so the longest path loses nothing.
            const RecordsPath& path = shapes[index].path;
            if (std::pair(path.size(), path) > std::pair(mapping.path.size(), mapping.path))
                mapping.path = path;
            mapping.isOneDocument &= shapes[index].isOneDocument;
            members.push_back(&files[index]);
        }
        inferGroup(members, std::move(mapping));
    }
}

} // namespace benchlens
