#include "models/items/case_tree_model.h"

#include "models/base/lists.h"
#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/items/latest_job.h"
#include "models/items/table_model.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <array>
#include <cstring>

namespace benchlens {
namespace {

int placeOfColumn(const std::vector<CaseColumn>& columns, const QString& id) {
    const auto found =
        std::find_if(columns.begin(), columns.end(), [&](const CaseColumn& column) { return column.heading.id == id; });
    return found == columns.end() ? -1 : static_cast<int>(found - columns.begin());
}

/// Takes each child's key once. Equal children keep the order of the file; those without a key come last.
template <class KeyOf, class IsBlank, class Less>
void sortChildrenBy(TreeNode::Branch& branch, Qt::SortOrder direction, KeyOf keyOf, IsBlank isBlank, Less less) {
    using Entry = std::pair<decltype(keyOf(branch.children.front())), TreeNode*>;
    std::vector<Entry> entries(branch.children.size());
    parallelBlocks(entries.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t place = begin; place < end; ++place)
            entries[place] = {keyOf(branch.children[place]), &branch.children[place]};
    });
    const auto blanks = std::stable_partition(entries.begin(), entries.end(),
                                              [&](const Entry& entry) { return !isBlank(entry.first); });
    const auto before = [&](const Entry& left, const Entry& right) {
        return direction == Qt::AscendingOrder ? less(left.first, right.first) : less(right.first, left.first);
    };
    constexpr std::ptrdiff_t worthSplitting = 10'000;
    const std::ptrdiff_t count = blanks - entries.begin();
    const std::array bounds{entries.begin(), count < worthSplitting ? blanks : entries.begin() + count / 2, blanks};
    parallelFor(count < worthSplitting ? 1 : 2,
                [&](std::size_t half) { std::stable_sort(bounds[half], bounds[half + 1], before); });
    std::inplace_merge(bounds[0], bounds[1], bounds[2], before);
    for (std::size_t row = 0; row < entries.size(); ++row) {
        branch.order[row] = entries[row].second;
        branch.order[row]->row = static_cast<int>(row);
    }
}

/// Names in one table tend to start alike, and plain bytes are skipped much faster than they are compared naturally.
bool textLess(std::string_view left, std::string_view right) {
    constexpr std::size_t word = 8;
    const std::size_t shorter = std::min(left.size(), right.size());
    std::size_t same = 0;
    while (same + word <= shorter && std::memcmp(left.data() + same, right.data() + same, word) == 0)
        same += word;
    while (same < shorter && left[same] == right[same])
        ++same;
    while (same > 0 && QChar::isDigit(static_cast<unsigned char>(left[same - 1])))
        --same;
    return naturalLess(left.substr(same), right.substr(same));
}

void sortBelow(const PreparedTree& prepared, TreeNode& node) {
    if (!node.branch || node.branch->children.empty())
        return;
    const CaseColumn& column = prepared.columns[placeOfColumn(prepared.columns, prepared.order.column)];
    if (column.rank) {
        sortChildrenBy(
            *node.branch, prepared.order.direction, column.rank,
            [](const CaseColumn::Rank& rank) { return std::isnan(rank.first); }, std::less());
    } else {
        sortChildrenBy(
            *node.branch, prepared.order.direction,
            [&](const TreeNode& child) { return column.content(child).text.toStdString(); },
            [](const std::string& text) { return text.empty(); }, textLess);
    }
    for (TreeNode& child : node.branch->children)
        sortBelow(prepared, child);
}

std::vector<Symbol> defaultLevels(const Comparison& comparison, TreeKind kind) {
    const Facets facets = facetsOf(comparison);
    std::vector<Symbol> levels =
        kind == TreeKind::Models ? std::vector{facets.model, facets.modality} : std::vector{facets.test};
    std::erase(levels, Symbol());
    return levels;
}

/// The chosen keys that this comparison has; the default ones if it has none of them.
std::vector<Symbol> levelsFor(const Comparison& comparison, TreeKind kind,
                              const std::optional<std::vector<Symbol>>& chosen) {
    std::vector<Symbol> levels = chosen.value_or(std::vector<Symbol>());
    const std::size_t gone =
        std::erase_if(levels, [&](Symbol key) { return !holds(comparison.matching->keyNames, key); });
    return !chosen || (levels.empty() && gone > 0) ? defaultLevels(comparison, kind) : levels;
}

void applyOrder(PreparedTree& prepared, const SortOrder& order) {
    prepared.order = placeOfColumn(prepared.columns, order.column) < 0 ? SortOrder() : order;
    sortBelow(prepared, prepared.tree->root());
}

} // namespace

PreparedTree prepareTree(Subject subject, TreeKind kind, const TreeLayout& layout) {
    std::vector<Symbol> levels = levelsFor(subject.comparison, kind, layout.levels);
    PreparedTree prepared{.tree = std::make_unique<CaseTree>(std::move(subject), std::move(levels), layout.metrics)};
    prepared.columns = caseColumns(*prepared.tree, kind);
    applyOrder(prepared, layout.order);
    return prepared;
}

void CaseTreeModel::setTree(PreparedTree prepared) {
    beginResetModel();
    std::swap(m_prepared, prepared);
    endResetModel();
    releaseInBackground(std::move(prepared.tree));
}

int CaseTreeModel::columnOf(const QString& id) const {
    return placeOfColumn(m_prepared.columns, id);
}

TreeNode& CaseTreeModel::nodeAt(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<TreeNode*>(index.internalPointer()) : m_prepared.tree->root();
}

std::span<TreeNode* const> CaseTreeModel::childrenOf(const QModelIndex& parent) const {
    return hasChildren(parent) ? std::span(nodeAt(parent).branch->order) : std::span<TreeNode*>();
}

std::optional<CaseIndex> CaseTreeModel::caseAt(const QModelIndex& index) const {
    if (!index.isValid() || nodeAt(index).branch)
        return {};
    return nodeAt(index).caseIndex;
}

QModelIndex CaseTreeModel::indexOfCase(CaseIndex index) const {
    QModelIndex place;
    do {
        const auto children = childrenOf(place);
        const auto holder = std::find_if(children.begin(), children.end(),
                                         [&](const TreeNode* child) { return tree()->holdsCase(*child, index); });
        if (holder == children.end())
            return {};
        place = createIndex((*holder)->row, 0, *holder);
    } while (hasChildren(place));
    return place;
}

Keys CaseTreeModel::keysAt(const QModelIndex& index) const {
    return index.isValid() ? tree()->keysOf(nodeAt(index)) : Keys();
}

QModelIndex CaseTreeModel::indexOfKeys(KeySpan keys) const {
    if (!tree() || keys.empty())
        return {};
    if (const auto index = tree()->comparison().findCase(keys))
        return indexOfCase(*index);
    QModelIndex place;
    for (const Key& key : keys) {
        const auto children = childrenOf(place);
        const auto holder = std::find_if(children.begin(), children.end(), [&](const TreeNode* child) {
            return child->branch && child->branch->key == key;
        });
        if (holder == children.end())
            return {};
        place = createIndex((*holder)->row, 0, *holder);
    }
    return place;
}

QModelIndex CaseTreeModel::index(int row, int column, const QModelIndex& parent) const {
    const auto children = childrenOf(parent);
    if (row < 0 || row >= std::ssize(children) || column < 0 || column >= columnCount())
        return {};
    return createIndex(row, column, children[row]);
}

QModelIndex CaseTreeModel::parent(const QModelIndex& child) const {
    TreeNode* parent = child.isValid() ? nodeAt(child).parent : nullptr;
    return parent && parent->parent ? createIndex(parent->row, 0, parent) : QModelIndex();
}

int CaseTreeModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(childrenOf(parent).size());
}

int CaseTreeModel::columnCount(const QModelIndex&) const {
    return static_cast<int>(m_prepared.columns.size());
}

bool CaseTreeModel::hasChildren(const QModelIndex& parent) const {
    return tree() && parent.column() <= 0 && nodeAt(parent).branch && !nodeAt(parent).branch->children.empty();
}

Qt::ItemFlags CaseTreeModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags flags = QAbstractItemModel::flags(index);
    return caseAt(index) ? flags | Qt::ItemNeverHasChildren : flags;
}

QVariant CaseTreeModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const CaseColumn& column = m_prepared.columns[index.column()];
    if (role == Qt::TextAlignmentRole)
        return dataOf(column.heading, role);
    if (role == Qt::ToolTipRole)
        return nodeToolTip(*tree(), nodeAt(index));
    return isCellRole(role) ? dataOf(column.content(nodeAt(index)), role) : QVariant();
}

QVariant CaseTreeModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    return dataOf(m_prepared.columns[section].heading, role);
}

void CaseTreeModel::sort(int column, Qt::SortOrder direction) {
    if (column < 0 || column >= columnCount())
        return;
    const SortOrder order{m_prepared.columns[column].heading.id, direction};
    if (order == m_prepared.order)
        return;
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    applyOrder(m_prepared, order);
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& index : before)
        after << createIndex(nodeAt(index).row, index.column(), index.internalPointer());
    changePersistentIndexList(before, after);
    emit layoutChanged({}, VerticalSortHint);
}

} // namespace benchlens
