#include "models/items/problems_model.h"

#include "models/analysis/history/history.h"
#include "models/base/tr.h"
#include "models/items/table_model.h"
#include "models/items/view_state.h"
#include "models/presentation/words/problem_text.h"

#include <QFileInfo>

#include <algorithm>
#include <map>
#include <tuple>

namespace benchlens {
namespace {

int gravityOf(const FoldedProblem& folded) {
    return folded.isNote ? 2 : folded.problem.impact == Impact::RecordsLost ? 0 : 1;
}

Cell kindCell(const FoldedProblem& folded) {
    if (folded.isNote)
        return quietCell(Tr::tr("ⓘ note"));
    if (folded.problem.impact == Impact::RecordsLost)
        return {Tr::tr("✖ results lost"), noValue, Verdict::Failed};
    return {Tr::tr("⚠ nothing lost"), noValue, Verdict::Inconclusive};
}

QString linesText(std::span<const std::uint32_t> lines) {
    constexpr std::size_t listed = 3;
    QStringList parts;
    for (const std::uint32_t line : lines.first(std::min(listed, lines.size())))
        if (line > 0)
            parts << QString::number(line);
    if (lines.size() > listed)
        parts << QStringLiteral("…");
    return parts.join(QStringLiteral(", "));
}

Column headingOf(int field) {
    const Column headings[] = {{Tr::tr("Kind"), false, "kind"},
                               {Tr::tr("File"), false, "file"},
                               {Tr::tr("Line"), true, "line"},
                               {Tr::tr("Times"), true, "count"},
                               {Tr::tr("Cause"), false, "message"}};
    return headings[field];
}

} // namespace

ProblemList listProblems(const Shown& shown) {
    std::vector<const Comparison*> comparisons{shown.selection->comparison.get()};
    if (shown.history)
        comparisons.push_back(shown.history->cases.get());
    std::erase(comparisons, nullptr);

    ProblemList list;
    std::map<std::tuple<bool, std::string, QString>, std::size_t> places;
    for (const Comparison* comparison : comparisons) {
        for (const bool isNote : {false, true}) {
            for (const Problem& problem : isNote ? notesOf(*comparison) : problemsOf(*comparison)) {
                const auto place = places.try_emplace({isNote, problem.file, problem.message}, list.folded.size());
                if (place.second)
                    list.folded.push_back({problem, isNote, {}});
                list.folded[place.first->second].lines.push_back(problem.line);
            }
        }
    }
    // Comparisons share runs, and so repeat each other's problems.
    for (FoldedProblem& folded : list.folded) {
        std::sort(folded.lines.begin(), folded.lines.end());
        folded.lines.erase(std::unique(folded.lines.begin(), folded.lines.end()), folded.lines.end());
        (folded.isNote ? list.notes : list.problems) += folded.lines.size();
    }
    std::stable_sort(list.folded.begin(), list.folded.end(),
                     [](const auto& left, const auto& right) { return gravityOf(left) < gravityOf(right); });
    return list;
}

void ProblemsModel::setProblems(std::shared_ptr<const ProblemList> list) {
    beginResetModel();
    m_list = std::move(list);
    applyOrder();
    endResetModel();
}

void ProblemsModel::sort(int column, Qt::SortOrder direction) {
    m_sortColumn = column;
    m_sortDirection = direction;
    setProblems(m_list);
}

void ProblemsModel::applyOrder() {
    m_rows.clear();
    if (!m_list)
        return;
    for (const FoldedProblem& folded : m_list->folded)
        m_rows.push_back(&folded);
    const auto less = [this](const FoldedProblem& left, const FoldedProblem& right) {
        switch (m_sortColumn) {
        case FileField:
            return left.problem.file < right.problem.file;
        case LineField:
            return left.lines.front() < right.lines.front();
        case CountField:
            return left.lines.size() < right.lines.size();
        case MessageField:
            return left.problem.message < right.problem.message;
        default:
            return gravityOf(left) < gravityOf(right);
        }
    };
    std::stable_sort(m_rows.begin(), m_rows.end(), [&](const FoldedProblem* left, const FoldedProblem* right) {
        return m_sortDirection == Qt::AscendingOrder ? less(*left, *right) : less(*right, *left);
    });
}

// The internal id of a line's row is its parent's row plus one; that of a top row is 0.
const FoldedProblem& ProblemsModel::foldedAt(const QModelIndex& index) const {
    return *m_rows[index.internalId() == 0 ? index.row() : index.internalId() - 1];
}

Problem ProblemsModel::problemAt(const QModelIndex& index) const {
    Problem problem = foldedAt(index).problem;
    problem.line = foldedAt(index).lines[index.internalId() == 0 ? 0 : index.row()];
    return problem;
}

QModelIndex ProblemsModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row() + 1))
                                         : QModelIndex();
}

QModelIndex ProblemsModel::parent(const QModelIndex& child) const {
    return child.internalId() == 0 ? QModelIndex() : createIndex(static_cast<int>(child.internalId() - 1), 0);
}

int ProblemsModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return static_cast<int>(m_rows.size());
    if (parent.internalId() != 0 || parent.column() != 0 || foldedAt(parent).lines.size() == 1)
        return 0;
    return static_cast<int>(foldedAt(parent).lines.size());
}

QVariant ProblemsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return dataOf(headingOf(index.column()), role);
    if (role == Qt::ToolTipRole)
        return problemAt(index).text();
    if (!isCellRole(role))
        return {};

    const FoldedProblem& folded = foldedAt(index);
    const bool isLine = index.internalId() != 0;
    const std::span<const std::uint32_t> lines = folded.lines;
    Cell cells[] = {isLine ? Cell() : kindCell(folded), QFileInfo(toQString(folded.problem.file)).fileName(),
                    linesText(isLine ? lines.subspan(index.row(), 1) : lines),
                    isLine ? Cell() : countCell(lines.size(), QLocale()), folded.problem.message};
    cells[FileField].quiet = cells[MessageField].quiet = isLine;
    return dataOf(cells[index.column()], role);
}

QVariant ProblemsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && section >= 0 && section < FieldCount ? dataOf(headingOf(section), role)
                                                                                 : QVariant();
}

} // namespace benchlens
