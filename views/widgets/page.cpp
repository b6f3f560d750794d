#include "views/widgets/page.h"

#include <utility>

namespace benchlens {

Page::Page(ViewState& state, QWidget* parent) : QWidget(parent), m_state(state) {
    connect(&state, &ViewState::changed, this, &Page::invalidate);
    connect(&state, &ViewState::currentCaseChanged, this, &Page::markCurrentCase);
    connect(&m_job, &LatestJob::failed, this, [this](const Problem& problem) { showFailure(problem.text()); });
}

void Page::invalidate() {
    m_job.cancel();
    m_stale = true;
    markCurrentCase();
}

void Page::markCurrentCase() {
    m_currentCaseStale = true;
    if (isVisible())
        catchUp();
}

void Page::pickCase(const Comparison& drawn, std::optional<CaseIndex> index) {
    m_state.setCurrentCase(index && &drawn != m_state.comparison()
                               ? m_state.findCase(drawn.keysOf(*index), drawn[drawn.variantOf(*index)].name)
                               : index);
}

void Page::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    catchUp();
}

void Page::catchUp() {
    if (std::exchange(m_stale, false))
        refresh();
    if (!m_job.isRunning() && std::exchange(m_currentCaseStale, false))
        showCurrentCase();
}

} // namespace benchlens
