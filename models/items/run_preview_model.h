#pragma once

#include "models/run/run.h"

#include <QAbstractTableModel>

namespace benchlens {

/// A run as a plain table: a row a case, and a column for its outcome, each key and each metric.
class RunPreviewModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// May be null.
    void setRun(RunPtr run);
    /// "12 cases from 120 records, with 3 metrics (2 judged)."
    QString summary() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    enum class Content : std::uint8_t { Name, Key, Outcome, Metric };
    struct Column {
        Content content = Content::Name;
        Symbol name;
        QString title;
    };
    static std::vector<Column> columnsOf(const Run& run);
    QString textOf(CaseId id, const Column& column) const;

    RunPtr m_run;
    std::vector<Column> m_columns;
};

} // namespace benchlens
