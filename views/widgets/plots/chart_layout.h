#pragma once

#include "models/analysis/selection.h"

#include <QComboBox>
#include <QSplitter>
#include <QVBoxLayout>

// What the pages of charts share.

namespace benchlens {

struct Pane {
    QWidget* widget = nullptr;
    int weight = 1;
};

QSplitter* splitBetween(Qt::Orientation orientation, Pane first, Pane second);
/// With the margins of a page.
QVBoxLayout* chartLayout(QWidget* page);
/// Adds a box under a label to a row of controls. Long choices do not widen it.
QComboBox* addChooser(QBoxLayout& row, const QString& label, int characters);

/// Why a chart of `metric` is empty.
QString nothingToPlotText(const Selection& selection, Symbol metric);

} // namespace benchlens
