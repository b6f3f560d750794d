#include "views/widgets/inputs/problems_view.h"

#include "models/base/tr.h"

#include <QMenu>

namespace benchlens {

ProblemsView::ProblemsView(ViewState& state, QWidget* parent)
    : DataView("problems", Tr::tr("Problems"), parent), m_model(new ProblemsModel(this)) {
    DataView::setModel(m_model);
    setStretchColumn(ProblemsModel::MessageField);
    sortByColumn(ProblemsModel::KindField, Qt::AscendingOrder);
    setSortingEnabled(true);

    const auto showSource = [&state](const Problem& problem) {
        if (!problem.file.empty())
            emit state.sourceRequested(toQString(problem.file), problem.line);
    };
    connect(this, &DataView::activated, this, [this, showSource](const QModelIndex& index) {
        if (!m_model->hasChildren(index.siblingAtColumn(0)))
            showSource(m_model->problemAt(index));
    });
    connect(this, &DataView::menuOpening, this, [this, showSource](QMenu* menu, const QModelIndex& index) {
        menu->addAction(Tr::tr("Source Record"), this,
                        [showSource, problem = m_model->problemAt(index)] { showSource(problem); });
    });
}

void ProblemsView::setProblems(const std::shared_ptr<const ProblemList>& problems) {
    const auto before = std::exchange(m_shown, problems);
    // An unchanged list keeps its selection and place.
    if (before != problems && (!before || !problems || before->folded != problems->folded))
        m_model->setProblems(problems);
}

} // namespace benchlens
