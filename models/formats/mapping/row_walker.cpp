#include "models/formats/mapping/row_walker.h"

#include "models/base/problem.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/limits.h"
#include "models/formats/same_text.h"

#include <algorithm>

namespace benchlens {

namespace {

bool isOrHolds(Value value, std::string_view name) {
    for (const Value child : value)
        if (value.key() == name || isOrHolds(child, name))
            return true;
    return false;
}

} // namespace

RowWalker::RowWalker(RecordsPath path, bool isOneDocument, Visitor visit)
    : m_path(std::move(path)), m_visit(std::move(visit)) {
    std::string prefix;
    std::string list;
    std::size_t groups = 0;
    for (std::size_t step = 0; step < m_path.size(); ++step) {
        const bool isAroundAll = isOneDocument && step == 0 && m_path[step] != anyDepth;
        m_roots.push_back(&addBranch({.name = m_path[step] == anyDepth ? "" : prefix,
                                      .list = list,
                                      .level = isAroundAll ? Level::File : Level::Group}));
        m_names.push_back(nullptr);
        if (m_path[step] == everyMember) {
            const bool isLast = step + 1 == m_path.size();
            const std::string name = isLast ? "case" : ++groups == 1 ? "group" : "group" + std::to_string(groups);
            m_names.back() = &addBranch({.name = name, .leaf = name, .isRecordName = true});
            prefix = name;
        } else if (m_path[step] != columnsStep) {
            list = prefix = m_path[step];
        }
    }
    m_roots.push_back(&addBranch({.list = list}));
}

void RowWalker::descend(Value value, std::size_t step, std::string_view name) {
    const bool isRecord = step == m_path.size();
    const std::size_t firstOwn = m_cells.size();
    if (value.isArray() && (value.at(0).isObject() || value.at(0).isArray() || !isRecord)) {
        for (const Value item : value)
            descend(item, step, name);
    } else if (isRecord && value.isObject()) {
        flatten(value, *m_roots.back());
        emitRow(firstOwn, value.line(), false);
    } else if (isRecord && step > 0 && value.isSet()) {
        addCell(childOf(*m_roots.back(), "value", 0), value);
        emitRow(firstOwn, value.line(), false);
    } else if (value.isObject()) {
        const std::size_t found = descendInto(value, step, name);
        emitRow(firstOwn, value.line(), found > 0);
    }
}

/// Leaves the object's own cells in place, and returns how many members led on.
std::size_t RowWalker::descendInto(Value object, std::size_t step, std::string_view holder) {
    bool hasOnlyNumbers = true;
    for (const Value member : object)
        hasOnlyNumbers &= member.isNumber() || !member.isSet();
    const auto isOnward = [&](Value member) {
        return leadsOn(member, step) || (hasOnlyNumbers && m_names[step] && step + 1 == m_path.size());
    };
    const bool isAnyDepth = m_path[step] == anyDepth;
    Branch& root = isAnyDepth && !holder.empty() ? childOf(*m_roots[step], holder, 0) : *m_roots[step];
    std::size_t position = 0;
    for (const Value member : object)
        if (!isOnward(member))
            flatten(member, childOf(root, member.key(), position++));
    if (m_path[step] == columnsStep) {
        readColumns(object);
        return 1;
    }
    std::size_t found = 0;
    for (const Value member : object) {
        if (!isOnward(member))
            continue;
        ++found;
        const Node name{.text = member.key(), .kind = Kind::String};
        if (m_names[step])
            addCell(*m_names[step], Value(&name, member.line()));
        descend(member, !isAnyDepth ? step + 1 : member.key() == m_path[step + 1] ? step + 2 : step, member.key());
        if (m_names[step])
            m_cells.pop_back();
    }
    return found;
}

bool RowWalker::leadsOn(Value member, std::size_t step) const {
    if (m_path[step] == columnsStep)
        return columnLength(member) > 1;
    if (m_path[step] == anyDepth)
        return step + 1 < m_path.size() && isOrHolds(member, m_path[step + 1]);
    if (m_path[step] != everyMember)
        return member.key() == m_path[step];
    const bool holdsObjects = member.isObject() || (member.isArray() && member.at(0).isObject());
    return holdsObjects && !describesRun(member.key());
}

void RowWalker::readColumns(Value table) {
    struct Column {
        const Branch* branch;
        Value::Iterator next;
        Value::Iterator end;
    };
    std::vector<Column> columns;
    for (const Value member : table)
        if (columnLength(member) > 1)
            columns.push_back({&childOf(*m_roots.back(), member.key(), columns.size()), member.begin(), member.end()});
    const std::size_t firstOwn = m_cells.size();
    for (;;) {
        std::erase_if(columns, [](const Column& column) { return column.next == column.end; });
        if (columns.empty())
            return;
        for (Column& column : columns) {
            addCell(*column.branch, *column.next);
            ++column.next;
        }
        emitRow(firstOwn, m_cells.back().value.line(), false);
    }
}

void RowWalker::flatten(Value value, Branch& branch) {
    if (!value.isObject())
        return addCell(branch, value);
    std::size_t position = 0;
    for (const Value member : value) {
        const bool isExpected =
            position < branch.expected.size() && sameText(branch.expected[position]->key, member.key());
        Branch& child = isExpected ? *branch.expected[position] : childOf(branch, member.key(), position);
        ++position;
        if (member.isObject())
            flatten(member, child);
        else
            addCell(child, member);
    }
}

RowWalker::Branch& RowWalker::childOf(Branch& parent, std::string_view key, std::size_t position) {
    auto known = parent.children.find(key);
    if (known == parent.children.end()) {
        FieldPlace place = parent.place;
        if (!place.leaf.empty())
            place.holders.push_back(place.leaf);
        place.leaf = trimmed(key).empty() ? "unnamed" : trimmed(key);
        // The records have a name of their own, which this one must not meet.
        if (place.name.empty() && place.level == Level::Group && place.leaf == "name")
            place.name = "group";
        place.name += (place.name.empty() ? "" : ".") + place.leaf;
        known = parent.children.emplace(key, &addBranch(std::move(place))).first;
        known->second->key = key;
    }
    if (position < parent.expected.size())
        parent.expected[position] = known->second;
    else
        parent.expected.push_back(known->second);
    return *known->second;
}

RowWalker::Branch& RowWalker::addBranch(FieldPlace place) {
    m_nameBytes += place.name.size();
    if (m_branches.size() > limits::fields + m_roots.size() * 2 || m_nameBytes > limits::fieldNameBytes)
        throw Error(Tr::tr("The file passes the limit of %1 different fields, or of %2 MB for their names.")
                        .arg(QString::number(limits::fields), QString::number(limits::fieldNameBytes / 1'000'000)));
    return m_branches.emplace_back(
        Branch{.place = std::move(place), .number = static_cast<std::uint32_t>(m_branches.size())});
}

void RowWalker::emitRow(std::size_t firstOwn, std::uint32_t line, bool holdsRecords) {
    m_visit({m_cells, firstOwn, line, holdsRecords});
    m_cells.resize(firstOwn);
}

} // namespace benchlens
