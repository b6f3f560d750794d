#pragma once

#include "models/base/problem.h"
#include "models/base/progress.h"

#include <QObject>

#include <functional>
#include <memory>

namespace benchlens {

/// Runs work on another thread and hands its result back on this one. A new request cancels the one before it, whose
/// result is never delivered. The work must own all it reads, since it may outlive this object.
class LatestJob : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~LatestJob() override;

    /// `work` takes a `Progress&`; `deliver` takes what it returns. An exception becomes the signal `failed`.
    template <class Work, class Deliver>
    void start(Work work, Deliver deliver) {
        run([work = std::move(work), deliver = std::move(deliver)](Progress& progress) -> Delivery {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return [result, deliver] { deliver(std::move(*result)); };
        });
    }
    void cancel();

    bool isRunning() const { return m_progress != nullptr; }
    double fraction() const { return m_progress ? m_progress->fraction() : 0; }
    /// Whether no job of the program still has something to deliver.
    static bool allIdle();

signals:
    void runningChanged(bool running);
    void failed(const benchlens::Problem& problem);

private:
    using Delivery = std::function<void()>;
    void run(std::function<Delivery(Progress&)> work);
    void setProgress(std::shared_ptr<Progress> progress);

    std::shared_ptr<Progress> m_progress;
};

/// Lets go of `owner` on another thread: freeing a large run would stall the window.
void releaseInBackground(std::shared_ptr<const void> owner);
/// Blocks until every thread has stopped, those of cancelled jobs too.
void waitForBackgroundWork();

} // namespace benchlens
