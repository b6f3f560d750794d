#include "views/widgets/page.h"

#include <utility>

namespace benchlens {

Page::Page(ViewState& state, QWidget* parent) : QWidget(parent), m_state(state) {
    connect(&state, &ViewState::changed, this, &Page::invalidate);
    connect(&state, &ViewState::currentCaseChanged, this, [this] {
        m_currentCaseStale = true;
        if (isVisible())
            catchUp();
    });
}

void Page::invalidate() {
    m_stale = m_currentCaseStale = true;
    if (isVisible())
        catchUp();
}

void Page::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    catchUp();
}

void Page::catchUp() {
    if (std::exchange(m_stale, false))
        refresh();
    if (std::exchange(m_currentCaseStale, false))
        showCurrentCase();
}

} // namespace benchlens
