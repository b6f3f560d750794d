#pragma once

#include "models/analysis/comparison.h"

#include <QAbstractItemModel>

namespace benchlens {

struct Shown;

/// Problems, or notes, of one file that have the same message.
struct FoldedProblem {
    /// The first of them.
    Problem problem;
    bool isNote = false;
    std::vector<std::uint32_t> lines;
    bool operator==(const FoldedProblem&) const = default;
};

/// What could not be read of all that is open, and what was skipped. Each is counted once.
struct ProblemList {
    /// Lost records first, notes last.
    std::vector<FoldedProblem> folded;
    std::size_t problems = 0;
    std::size_t notes = 0;
};
ProblemList listProblems(const Shown& shown);

/// A row for each message, which opens to its lines if it has several.
class ProblemsModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Field { KindField, FileField, LineField, CountField, MessageField, FieldCount };

    using QAbstractItemModel::QAbstractItemModel;

    void setProblems(std::shared_ptr<const ProblemList> list);
    /// With the row's own line.
    Problem problemAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return FieldCount; }
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    void sort(int column, Qt::SortOrder direction = Qt::AscendingOrder) override;

private:
    const FoldedProblem& foldedAt(const QModelIndex& index) const;
    void applyOrder();

    std::shared_ptr<const ProblemList> m_list;
    std::vector<const FoldedProblem*> m_rows;
    int m_sortColumn = KindField;
    Qt::SortOrder m_sortDirection = Qt::AscendingOrder;
};

} // namespace benchlens
