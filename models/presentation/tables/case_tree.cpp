#include "models/presentation/tables/case_tree.h"

#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/presentation/tables/group_tables.h"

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

CaseTree::CaseTree(Subject subject, std::vector<Symbol> levels, std::span<const Symbol> furtherMetrics)
    : m_subject(std::move(subject)), m_levels(std::move(levels)), m_metrics{m_subject.metric} {
    for (const Symbol metric : comparison().metricNames())
        if (holds(furtherMetrics, metric))
            addOnce(m_metrics, metric);
    m_root.branch = std::make_unique<TreeNode::Branch>();
    m_root.branch->cases = m_subject.selection.cases;
    m_root.branch->caseCount = static_cast<std::uint32_t>(distinctCases(m_root.branch->cases).size());
    divide(m_root, 0);
}

std::vector<CaseIndex> CaseTree::distinctCases(std::span<const CaseIndex> cases) const {
    std::vector<CaseIndex> distinct(cases.begin(), cases.end());
    if (!comparison().hasSeveralCandidates())
        return distinct;
    const auto identityOf = [this](CaseIndex index) { return comparison().identityOf(index); };
    std::ranges::stable_sort(distinct, [&](CaseIndex left, CaseIndex right) {
        return identityOf(left) != identityOf(right) ? identityOf(left) < identityOf(right)
                                                     : comparison().didWorse(left, right);
    });
    distinct.erase(std::unique(distinct.begin(), distinct.end(),
                               [&](CaseIndex left, CaseIndex right) { return identityOf(left) == identityOf(right); }),
                   distinct.end());
    return distinct;
}

TreeNode CaseTree::nodeFor(std::vector<Group> groups, std::size_t nextLevel) const {
    auto branch = std::make_unique<TreeNode::Branch>();
    for (const Group& group : groups)
        if (group.metric.name == m_subject.metric)
            branch->cases.insert(branch->cases.end(), group.cases.begin(), group.cases.end());
    const std::vector<CaseIndex> distinct = distinctCases(branch->cases);
    // A group that its keys narrow down to one case would only open to a row with nothing left to say.
    const std::span<const Symbol> used = std::span(m_levels).first(nextLevel);
    if (distinct.size() == 1 && std::ranges::all_of(comparison().keysOf(distinct.front()),
                                                    [&](const Key& key) { return holds(used, key.name); }))
        return {.caseIndex = distinct.front()};

    branch->key = groups.front().keys.front();
    branch->caseCount = static_cast<std::uint32_t>(distinct.size());
    for (const CaseIndex index : distinct) {
        branch->degradedCases += comparison()[index].wasDegraded ? 1 : 0;
        branch->notedCases += m_subject.hasNotes() && !m_subject.note(index).isEmpty() ? 1 : 0;
    }
    std::iter_swap(groups.begin(), std::ranges::min_element(groups, {}, [this](const Group& group) {
                       const double gain = group.metric.better == Direction::Higher ? group.change : -group.change;
                       return std::tuple(group.metric.name != m_subject.metric, group.worstVerdict(),
                                         std::isnan(gain) ? 0 : gain);
                   }));
    branch->groups = std::move(groups);
    return {.branch = std::move(branch)};
}

void CaseTree::divide(TreeNode& node, std::size_t firstLevel) const {
    TreeNode::Branch& branch = *node.branch;
    std::size_t level = firstLevel;
    for (; level < m_levels.size() && branch.children.empty(); ++level) {
        Pivot grouped = pivot(comparison(), branch.cases, {&m_levels[level], 1}, {}, m_metrics);
        if (grouped.rows.size() == 1 && grouped.rows.front().front().value.empty())
            continue;
        // A tree whose every group opens to one case would say everything twice.
        if (!node.parent && grouped.rows.size() > 1 && grouped.rows.size() == branch.caseCount)
            break;
        std::vector<std::vector<Group>> byRow(grouped.rows.size());
        for (std::size_t place = 0; place < grouped.groups.size(); ++place)
            byRow[grouped.places[place].row].push_back(std::move(grouped.groups[place]));
        branch.children.reserve(byRow.size());
        for (std::vector<Group>& groups : byRow)
            branch.children.push_back(nodeFor(std::move(groups), level + 1));
    }
    if (branch.children.empty()) {
        branch.children.reserve(branch.caseCount);
        for (const CaseIndex index : distinctCases(branch.cases))
            branch.children.push_back({.caseIndex = index});
    }
    branch.order.reserve(branch.children.size());
    for (TreeNode& child : branch.children) {
        child.parent = &node;
        child.row = static_cast<int>(branch.order.size());
        branch.order.push_back(&child);
        if (child.branch)
            divide(child, level);
    }
}

bool CaseTree::hasGroups() const {
    return std::ranges::any_of(m_root.branch->children, [](const TreeNode& node) { return node.branch != nullptr; });
}

QString CaseTree::labelOf(const TreeNode& node) const {
    if (node.branch)
        return groupLabel(node.branch->key);
    const Keys above = keysOf(*node.parent);
    Keys rest;
    for (const Key& key : above.empty() ? KeySpan() : comparison().keysOf(node.caseIndex))
        if (valueOf(above, key.name).empty() && m_subject.needs(key.name))
            rest.push_back(key);
    return rest.empty() ? m_subject.label(node.caseIndex) : toQString(benchlens::labelOf(rest));
}

Keys CaseTree::keysOf(const TreeNode& node) const {
    if (!node.branch) {
        const KeySpan keys = comparison().keysOf(node.caseIndex);
        return {keys.begin(), keys.end()};
    }
    Keys keys;
    for (const TreeNode* above = &node; above->parent; above = above->parent)
        keys.insert(keys.begin(), above->branch->key);
    return keys;
}

bool CaseTree::holdsCase(const TreeNode& node, CaseIndex index) const {
    if (!node.branch)
        return comparison().identityOf(node.caseIndex) == comparison().identityOf(index);
    return std::ranges::any_of(comparison().candidates(), [&](VariantId candidate) {
        return std::ranges::binary_search(node.branch->cases, comparison().inCandidate(index, candidate));
    });
}

const Row* CaseTree::rowOf(const TreeNode& node) const {
    return node.branch ? nullptr : comparison().find(node.caseIndex, m_subject.metric);
}

Figures CaseTree::figuresOf(const TreeNode& node) const {
    return node.branch ? figuresOfGroup(*node.group()) : figuresOfRow(comparison(), rowOf(node));
}

Figures CaseTree::figuresOf(const TreeNode& node, VariantId candidate, Symbol metric) const {
    if (!node.branch)
        return figuresOfRow(comparison(),
                            comparison().find(comparison().inCandidate(node.caseIndex, candidate), metric));
    for (const Group& group : node.branch->groups)
        if (group.variant == candidate && group.metric.name == metric)
            return figuresOfGroup(group);
    return {};
}

double CaseTree::sizeGbOf(const TreeNode& node) const {
    if (node.branch)
        return node.group() ? node.group()->sizeGb : noValue;
    return parseNumber(valueOf(comparison().attributesOf(node.caseIndex), names::sizeGb).view()).value_or(noValue);
}

QString CaseTree::noteOf(const TreeNode& node) const {
    if (!node.branch)
        return m_subject.note(node.caseIndex);
    return node.branch->notedCases == 0 ? QString()
                                        : counted(node.branch->notedCases, Tr::tr("%1 note"), Tr::tr("%1 notes"));
}

} // namespace benchlens
