#include "widgets/base/background_job.h"

#include <QCoreApplication>
#include <QThreadPool>
#include <atomic>
#include <mutex>

namespace rafter {
namespace {

constexpr int kMostWorkers = 64;

/// Held while work or its result is passed to another thread. Qt orders these already, but with locks of its own,
/// which the thread sanitizer cannot see.
std::mutex handOver;

void awaitHandOver() {
    const std::scoped_lock done(handOver);
}

/// Has a thread for every job, so that a slow one holds up no other. The application outlasts its work.
QThreadPool& workers() {
    static QThreadPool* const kPool = [] {
        auto* pool = new QThreadPool(qApp);
        pool->setMaxThreadCount(kMostWorkers);
        qAddPostRoutine([] {
            workers().waitForDone();
            awaitHandOver();
        });
        return pool;
    }();
    return *kPool;
}

} // namespace

/// What a job shares with its running piece.
struct BackgroundJob::Link {
    BackgroundJob* job = nullptr; ///< Null once it is gone; guarded by handOver.
    std::atomic<bool> cancelled = false;
};

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent), m_link(std::make_shared<Link>()) {
    m_link->job = this;
}

BackgroundJob::~BackgroundJob() {
    const std::scoped_lock leaving(handOver);
    m_link->job = nullptr;
    m_link->cancelled = true;
}

void BackgroundJob::start(Work work) {
    m_waiting = std::move(work);
    if (!m_running) {
        startWaiting();
    } else if (!m_lastCancelled) {
        m_link->cancelled = true;
    }
}

void BackgroundJob::discard() {
    m_waiting = nullptr;
    m_discarded = m_running;
    m_link->cancelled = m_running;
}

void BackgroundJob::startWaiting() {
    m_lastCancelled = m_link->cancelled.exchange(false);
    m_discarded = false;
    m_running = m_waiting != nullptr;
    if (!m_running) {
        return;
    }
    const std::scoped_lock starting(handOver);
    workers().start([link = m_link, work = std::exchange(m_waiting, nullptr)] {
        awaitHandOver();
        const Finish finish = work([&link] { return link->cancelled.load(); });
        const std::scoped_lock finishing(handOver);
        if (BackgroundJob* job = link->job) {
            QMetaObject::invokeMethod(
                job,
                [job, finish] {
                    awaitHandOver();
                    job->conclude(finish);
                },
                Qt::QueuedConnection);
        }
    });
}

void BackgroundJob::conclude(const Finish& finish) {
    const bool wanted = finish && !m_discarded;
    // The next piece runs while this one is drawn.
    startWaiting();
    if (wanted) {
        finish();
    }
}

} // namespace rafter
