#pragma once

#include "models/items/latest_job.h"
#include "models/items/view_state.h"
#include "models/presentation/tables/table.h"

#include <QWidget>

namespace benchlens {

/// A part of the window that draws the shared state, and does so only while it can be seen.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(ViewState& state, QWidget* parent = nullptr);

    /// For a report: the page's table as the user has arranged it.
    virtual std::optional<Table> tableOnShow() const { return {}; }

protected:
    ViewState& state() const { return m_state; }

    /// Draws the state anew; its comparison may be null. Called when the page is visible and out of date.
    virtual void refresh() = 0;
    /// Marks `state().currentCase()`. Called after each `refresh`, and when only the current case has changed.
    virtual void showCurrentCase() {}
    /// For a control of the page's own: refreshes now if visible, else when next shown.
    void invalidate();
    /// Calls `showCurrentCase` as soon as the page is visible and up to date.
    void markCurrentCase();

    /// For `refresh`: does `work` off the GUI thread, and hands its result to `present`. Until then the page keeps what
    /// it shows, and `showCurrentCase` waits.
    template <class Work, class Present>
    void prepare(Work work, Present present) {
        m_job.start([work = std::move(work)](Progress&) { return work(); },
                    [this, present = std::move(present)](auto result) {
                        present(std::move(result));
                        markCurrentCase();
                    });
    }
    /// What was being prepared could not be.
    virtual void showFailure(const QString& /*cause*/) {}
    /// Makes a case of `drawn` current, which may be an earlier comparison than the state's.
    void pickCase(const Comparison& drawn, std::optional<CaseIndex> index);

    void showEvent(QShowEvent* event) override;

private:
    void catchUp();

    ViewState& m_state;
    LatestJob m_job;
    bool m_stale = true;
    bool m_currentCaseStale = true;
};

} // namespace benchlens
