#include "models/items/latest_job.h"

#include "models/base/tr.h"
#include "models/presentation/words/problem_text.h"

#include <QPointer>
#include <QThreadPool>

#include <utility>

namespace benchlens {
namespace {

/// Touched on the main thread only.
int runningJobs = 0;

/// Has threads to spare, so that a short job never queues behind a long or an overtaken one.
QThreadPool& pool() {
    constexpr int threads = 8;
    static QPointer<QThreadPool> instance;
    if (!instance) {
        instance = new QThreadPool(QCoreApplication::instance());
        instance->setMaxThreadCount(threads);
        // Workers post their results to the application, so they must end before it does.
        qAddPostRoutine([] { instance->waitForDone(); });
    }
    return *instance;
}

} // namespace

LatestJob::~LatestJob() {
    blockSignals(true);
    cancel();
}

bool LatestJob::allIdle() {
    return runningJobs == 0;
}

void LatestJob::cancel() {
    if (m_progress)
        m_progress->cancel();
    setProgress(nullptr);
}

void LatestJob::setProgress(std::shared_ptr<Progress> progress) {
    const bool wasRunning = std::exchange(m_progress, std::move(progress)) != nullptr;
    if (wasRunning == isRunning())
        return;
    runningJobs += wasRunning ? -1 : 1;
    emit runningChanged(!wasRunning);
}

void LatestJob::run(std::function<Delivery(Progress&)> work) {
    if (m_progress)
        m_progress->cancel();
    const auto progress = std::make_shared<Progress>();
    setProgress(progress);

    // The destructor cancels, on the main thread, so `this` is alive wherever the job is seen not to be cancelled
    // there.
    pool().start([this, progress, work = std::move(work), application = QCoreApplication::instance()] {
        const auto failure = [this](const Problem& problem) { return [this, problem] { emit failed(problem); }; };
        Delivery delivery;
        try {
            progress->advance(0);
            delivery = work(*progress);
        } catch (const Cancelled&) {
            return;
        } catch (const Error& error) {
            delivery = failure(problemOf(error));
        } catch (const std::exception& error) {
            delivery = failure({.message = Tr::tr("The work could not be finished: %1").arg(toQString(error.what()))});
        }
        if (progress->cancelled())
            return;
        QMetaObject::invokeMethod(
            application,
            [this, progress, delivery = std::move(delivery)] {
                if (progress->cancelled())
                    return;
                setProgress(nullptr);
                delivery();
            },
            Qt::QueuedConnection);
    });
}

void waitForBackgroundWork() {
    pool().waitForDone();
}

void releaseInBackground(std::shared_ptr<const void> owner) {
    // The task is copied on its way to the pool; the box lets the worker drop the one reference that counts.
    pool().start([box = std::make_shared<std::shared_ptr<const void>>(std::move(owner))] { box->reset(); });
}

} // namespace benchlens
