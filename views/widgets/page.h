#pragma once

#include "models/items/view_state.h"

#include <QWidget>

namespace benchlens {

/// A part of the window that draws the shared state, and does so only while it can be seen.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(ViewState& state, QWidget* parent = nullptr);

protected:
    ViewState& state() const { return m_state; }

    /// Draws the state anew; its comparison may be null. Called when the page is visible and out of date.
    virtual void refresh() = 0;
    /// Marks `state().currentCase()`. Called after each `refresh`, and when only the current case has changed.
    virtual void showCurrentCase() {}
    /// For a control of the page's own: refreshes now if visible, else when next shown.
    void invalidate();

    void showEvent(QShowEvent* event) override;

private:
    void catchUp();

    ViewState& m_state;
    bool m_stale = true;
    bool m_currentCaseStale = true;
};

} // namespace benchlens
