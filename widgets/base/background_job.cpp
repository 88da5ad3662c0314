#include "widgets/base/background_job.h"

namespace rafter {

BackgroundJob::~BackgroundJob() {
    stop();
}

void BackgroundJob::start(Work work) {
    m_waiting = std::move(work);
    if (!m_running) {
        startWaiting();
    } else if (!m_lastCancelled) {
        m_cancelled = true;
    }
}

void BackgroundJob::discard() {
    m_waiting = nullptr;
    m_discarded = m_running;
    m_cancelled = m_running;
}

void BackgroundJob::stop() {
    discard();
    m_pool.waitForDone();
}

void BackgroundJob::startWaiting() {
    m_lastCancelled = m_cancelled.exchange(false);
    m_discarded = false;
    m_running = m_waiting != nullptr;
    if (!m_running) {
        return;
    }
    m_pool.start([this, work = std::exchange(m_waiting, nullptr)] {
        const Finish finish = work([this] { return m_cancelled.load(); });
        QMetaObject::invokeMethod(
            this,
            [this, finish] {
                const bool wanted = finish && !m_discarded;
                // The next piece runs while this one is drawn.
                startWaiting();
                if (wanted) {
                    finish();
                }
            },
            Qt::QueuedConnection);
    });
}

} // namespace rafter
