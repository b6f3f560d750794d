#pragma once

#include "models/config/rules.h"
#include "models/run/run.h"

#include <QAbstractTableModel>

namespace benchlens {

/// The fields of a file in no standard format, with the corrections made to what was inferred.
class MappingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { FieldColumn, RoleColumn, UnitColumn, BetterColumn, ColumnCount };

    /// Edits the last mapping of `rules` that applies to the run's file, or a new one for files with its extension.
    MappingModel(const Run& run, Rules rules, QObject* parent = nullptr);

    const Mapping& mapping() const { return m_mapping; }
    /// The rules with this mapping, or without it if it corrects nothing.
    Rules rules() const;
    bool appliesToFile() const;

    void setFiles(const QString& glob);
    void setRecords(const QString& path);
    void clearCorrections();
    /// Takes the fields as they were read under the current mapping.
    void showFields(std::vector<FieldUse> uses);

    /// The texts of a column's values, at the index that its edit role holds. Empty for a column of free text.
    static QStringList choices(int column);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

    /// Of a cell: true if its field has been corrected.
    static constexpr int correctedRole = Qt::UserRole + 100;

signals:
    void mappingChanged();

private:
    bool isCorrected(const FieldUse& use) const;

    Rules m_rules;
    std::string m_file;
    /// Where the mapping stands among the rules' mappings.
    std::size_t m_place = 0;
    Mapping m_mapping;
    std::vector<FieldUse> m_uses;
};

} // namespace benchlens
