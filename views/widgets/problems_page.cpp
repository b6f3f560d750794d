#include "views/widgets/problems_page.h"

#include "models/base/tr.h"
#include "views/widgets/data_view.h"
#include "views/widgets/look/card.h"

#include <QMenu>
#include <QVBoxLayout>

#include <utility>

namespace benchlens {

ProblemsPage::ProblemsPage(ViewState& state, QWidget* parent) : Page(state, parent) {
    auto* view = new DataView("problems", viewTitle(View::Problems));
    view->setModel(&m_model);
    view->setStretchColumn(ProblemsModel::MessageField);
    view->setEmptyText(Tr::tr("No problems. Every record was read."));
    view->sortByColumn(ProblemsModel::KindField, Qt::AscendingOrder);
    view->setSortingEnabled(true);
    setFocusProxy(view);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(cardAround(view));

    const auto showSource = [&state](const Problem& problem) {
        if (!problem.file.empty())
            emit state.sourceRequested(toQString(problem.file), problem.line);
    };
    connect(view, &DataView::activated, this, [this, showSource](const QModelIndex& index) {
        if (!m_model.hasChildren(index.siblingAtColumn(0)))
            showSource(m_model.problemAt(index));
    });
    connect(view, &DataView::menuOpening, this, [this, showSource](QMenu* menu, const QModelIndex& index) {
        menu->addAction(Tr::tr("Source Record"), this,
                        [showSource, problem = m_model.problemAt(index)] { showSource(problem); });
    });
}

void ProblemsPage::refresh() {
    const auto& problems = state().shown().problems;
    const auto before = std::exchange(m_shown, problems);
    // An unchanged list keeps its selection and place.
    if (before != problems && (!before || !problems || before->folded != problems->folded))
        m_model.setProblems(problems);
}

} // namespace benchlens
