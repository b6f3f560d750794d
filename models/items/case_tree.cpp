#include "models/items/case_tree.h"

#include "models/base/numbers.h"
#include "models/base/tr.h"
#include "models/items/cell_content.h"

#include <algorithm>

namespace benchlens {
namespace {

Figures figuresOfGroup(const Group& group) {
    return {group.baseline, group.candidate, group.change, group.metric.unit, group.metric.better, group.verdict};
}

Figures figuresOfRow(const Comparison& comparison, const Row* row) {
    if (!row)
        return {};
    const Metric& metric = comparison.metricOf(*row);
    return {row->estimate.baseline, row->estimate.candidate, row->change(), metric.unit, metric.better, row->verdict};
}

} // namespace

bool wasDegraded(const ComparedCase& compared) {
    return compared.baselineDegradation.any() || compared.candidateDegradation.any();
}

CaseTree::CaseTree(Shown shown, std::vector<Symbol> levels) : m_shown(std::move(shown)), m_levels(std::move(levels)) {
    m_notes = notesByCase(comparison(), m_shown.notes);
    m_root.branch = std::make_unique<TreeNode::Branch>();
    m_root.branch->group.cases = m_shown.selection->cases;
    grow(m_root);
}

TreeNode CaseTree::nodeFor(Group group, std::size_t nextLevel) const {
    // A group that its keys narrow down to one case would only open to a row with nothing left to say.
    if (group.cases.size() == 1) {
        const KeySpan keys = comparison().keysOf(group.cases.front());
        const auto used = m_levels.begin() + static_cast<std::ptrdiff_t>(nextLevel);
        if (std::all_of(keys.begin(), keys.end(),
                        [&](const Key& key) { return std::find(m_levels.begin(), used, key.name) != used; }))
            return {.caseIndex = group.cases.front()};
    }
    TreeNode node{.branch = std::make_unique<TreeNode::Branch>()};
    node.branch->nextLevel = nextLevel;
    for (const CaseIndex index : group.cases)
        node.branch->degradedCases += wasDegraded(comparison()[index]);
    node.branch->group = std::move(group);
    return node;
}

bool CaseTree::grow(TreeNode& node) const {
    TreeNode::Branch& branch = *node.branch;
    if (branch.isGrown)
        return false;
    branch.isGrown = true;

    for (std::size_t level = branch.nextLevel; level < m_levels.size() && branch.children.empty(); ++level) {
        std::vector<Group> groups = groupCases(comparison(), branch.group.cases, {&m_levels[level], 1}, m_shown.metric);
        if (groups.size() == 1 && groups.front().keys.front().value.empty())
            continue;
        // A tree whose every group opens to one case would say everything twice.
        if (!node.parent && groups.size() > 1 && groups.size() == branch.group.cases.size())
            break;
        branch.children.reserve(groups.size());
        for (Group& group : groups)
            branch.children.push_back(nodeFor(std::move(group), level + 1));
    }
    if (branch.children.empty()) {
        branch.children.reserve(branch.group.cases.size());
        for (const CaseIndex index : branch.group.cases)
            branch.children.push_back({.caseIndex = index});
    }
    branch.order.reserve(branch.children.size());
    for (TreeNode& child : branch.children) {
        child.parent = &node;
        child.row = static_cast<int>(branch.order.size());
        branch.order.push_back(&child);
    }
    return true;
}

bool CaseTree::hasGroups() const {
    const std::vector<TreeNode>& top = m_root.branch->children;
    return std::any_of(top.begin(), top.end(), [](const TreeNode& node) { return node.branch != nullptr; });
}

QString CaseTree::labelOf(const TreeNode& node) const {
    if (node.branch)
        return groupLabel(node.branch->group);
    const Keys above = keysOf(*node.parent);
    Keys rest;
    for (const Key& key : above.empty() ? KeySpan() : comparison().keysOf(node.caseIndex))
        if (valueOf(above, key.name).empty())
            rest.push_back(key);
    return toQString(rest.empty() ? comparison().nameOf(node.caseIndex) : benchlens::labelOf(rest));
}

Keys CaseTree::keysOf(const TreeNode& node) const {
    if (!node.branch) {
        const KeySpan keys = comparison().keysOf(node.caseIndex);
        return {keys.begin(), keys.end()};
    }
    Keys keys;
    for (const TreeNode* above = &node; above->parent; above = above->parent)
        keys.insert(keys.begin(), above->branch->group.keys.back());
    return keys;
}

std::span<const CaseIndex> CaseTree::casesOf(const TreeNode& node) const {
    return node.branch ? std::span<const CaseIndex>(node.branch->group.cases) : std::span(&node.caseIndex, 1);
}

const Row* CaseTree::rowOf(const TreeNode& node) const {
    return node.branch ? nullptr : comparison().find(node.caseIndex, m_shown.metric);
}

Figures CaseTree::figuresOf(const TreeNode& node) const {
    return node.branch ? figuresOfGroup(node.branch->group) : figuresOfRow(comparison(), rowOf(node));
}

Figures CaseTree::otherFiguresOf(const TreeNode& node, std::size_t candidate) const {
    const OtherCandidate& other = m_shown.otherCandidates[candidate];
    std::vector<CaseIndex> cases;
    for (const CaseIndex index : casesOf(node))
        if (const auto same = other.sameCases[indexOf(index)])
            cases.push_back(*same);
    if (cases.empty())
        return {};

    const Comparison& comparison = *other.comparison;
    Figures figures = node.branch ? figuresOfGroup(groupCases(comparison, cases, {}, m_shown.metric).front())
                                  : figuresOfRow(comparison, comparison.find(cases.front(), m_shown.metric));
    // This one cell is all that is seen of the candidate, so it carries what went wrong in any member and metric.
    for (const CaseIndex index : cases)
        if (const Verdict verdict = comparison[index].verdict; isAlarming(verdict))
            figures.verdict = std::min(verdict, figures.verdict.value_or(verdict));
    return figures;
}

double CaseTree::sizeGbOf(const TreeNode& node) const {
    if (node.branch)
        return node.branch->group.sizeGb;
    return parseNumber(valueOf(comparison().attributesOf(node.caseIndex), names::sizeGb).view()).value_or(noValue);
}

QString CaseTree::noteOf(const TreeNode& node) const {
    if (node.branch) {
        const std::vector<CaseIndex>& cases = node.branch->group.cases;
        const auto count =
            static_cast<std::size_t>(std::count_if(m_notes.begin(), m_notes.end(), [&](const auto& note) {
                return std::binary_search(cases.begin(), cases.end(), note.first);
            }));
        return count == 0 ? QString() : counted(count, Tr::tr("%1 note"), Tr::tr("%1 notes"));
    }
    const auto found = m_notes.find(node.caseIndex);
    return found == m_notes.end() ? QString() : found->second;
}

} // namespace benchlens
