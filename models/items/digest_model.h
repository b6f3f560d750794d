#pragma once

#include "models/items/cell_content.h"

#include <QAbstractTableModel>

namespace benchlens {

/// A short table that is already worded, whose rows may lead somewhere.
struct Digest {
    struct Line {
        std::vector<CellContent> cells;
        /// The case that the row leads to, or else the filter that narrows the window to it.
        Keys caseKeys;
        QString filter;
    };

    QString id;
    QString title;
    std::vector<ColumnHeading> headings;
    std::vector<Line> lines;
    /// Says what was left out.
    QString footnote;
};

class DigestModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setDigest(Digest digest);
    const Digest::Line& lineAt(const QModelIndex& index) const { return m_digest.lines[index.row()]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

private:
    Digest m_digest;
};

} // namespace benchlens
