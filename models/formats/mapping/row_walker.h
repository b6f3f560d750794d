#pragma once

#include "models/formats/mapping/field.h"
#include "models/formats/mapping/records_path.h"

#include <functional>
#include <map>

namespace benchlens {

struct FlatCell {
    /// The same number for the same field in every row of one walker, counted from 0.
    std::uint32_t field = 0;
    const FieldPlace* place = nullptr;
    Value value;
};

/// One record, flattened.
struct FlatRow {
    /// Those of the objects around the record come first.
    std::span<const FlatCell> cells;
    std::size_t firstOwn = 0;
    std::uint32_t line = 0;
    /// The row of an object around records, which follows theirs.
    bool holdsRecords = false;
};

/// Turns the top-level values of a file into rows. Once it has met a field, it allocates nothing for it again.
class RowWalker {
public:
    using Visitor = std::function<void(const FlatRow&)>;

    /// `isOneDocument`: the file has a single top-level value.
    RowWalker(RecordsPath path, bool isOneDocument, Visitor visit);

    /// Throws `Error` past the limit on fields.
    void walk(Value top) { descend(top, 0, {}); }

private:
    struct Branch {
        FieldPlace place;
        std::string key;
        std::uint32_t number = 0;
        /// In the order last seen, which is nearly always the order of the next record.
        std::vector<Branch*> expected;
        std::map<std::string, Branch*, std::less<>> children;
    };

    /// `name` is that of the value, or of the list that it is an item of.
    void descend(Value value, std::size_t step, std::string_view name);
    std::size_t descendInto(Value object, std::size_t step, std::string_view holder);
    void readColumns(Value table);
    bool leadsOn(Value member, std::size_t step) const;
    void flatten(Value value, Branch& branch);
    Branch& childOf(Branch& parent, std::string_view key, std::size_t position);
    Branch& addBranch(FieldPlace place);
    void addCell(const Branch& branch, Value value) { m_cells.emplace_back() = {branch.number, &branch.place, value}; }
    void emitRow(std::size_t firstOwn, std::uint32_t line, bool holdsRecords);

    RecordsPath m_path;
    Visitor m_visit;
    std::deque<Branch> m_branches;
    /// One a step, and one for the records.
    std::vector<Branch*> m_roots;
    /// For each step that is `everyMember`, the field that holds the member's name.
    std::vector<Branch*> m_names;
    std::vector<FlatCell> m_cells;
    std::size_t m_nameBytes = 0;
};

} // namespace benchlens
