#include "views/widgets/plots/chart_layout.h"

#include "models/base/tr.h"
#include "views/widgets/look/card.h"

#include <QLabel>

namespace benchlens {

QSplitter* splitBetween(Qt::Orientation orientation, Pane first, Pane second) {
    // Far more than there is, so that the splitter scales both down in proportion.
    constexpr int pixelsPerWeight = 1000;
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(pageSpacing);
    splitter->addWidget(first.widget);
    splitter->addWidget(second.widget);
    splitter->setSizes({first.weight * pixelsPerWeight, second.weight * pixelsPerWeight});
    return splitter;
}

QVBoxLayout* chartLayout(QWidget* page) {
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(pageSpacing / 2);
    return layout;
}

QComboBox* addChooser(QBoxLayout& row, const QString& label, int characters) {
    auto* box = new QComboBox;
    box->setAccessibleName(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    box->setMinimumWidth(box->sizeHint().width() / 2);
    auto* caption = new QLabel(label);
    caption->setBuddy(box);
    row.addWidget(caption);
    row.addWidget(box);
    return box;
}

QString nothingToPlotText(const Selection& selection, Symbol metric) {
    if (!selection.comparison)
        return Tr::tr("Nothing is open.");
    if (selection.cases.empty())
        return Tr::tr("No case passes the filters.");
    return Tr::tr("None of the cases shown has a value of %1.").arg(metric.text());
}

} // namespace benchlens
