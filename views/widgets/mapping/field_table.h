#pragma once

#include <QTableView>

namespace benchlens {

class MappingModel;

/// Shows a `MappingModel` with a choice box or text box in each cell that can be changed.
class FieldTable : public QTableView {
    Q_OBJECT

public:
    explicit FieldTable(MappingModel& fields, QWidget* parent = nullptr);

private:
    void showEditors(int firstRow, int lastRow);
};

} // namespace benchlens
