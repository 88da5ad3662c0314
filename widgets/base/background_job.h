#pragma once

#include <QObject>
#include <QThreadPool>
#include <atomic>
#include <functional>

namespace rafter {

/// Runs work off the UI thread, one piece at a time. Of the pieces that wait, only the newest runs.
class BackgroundJob : public QObject {
public:
    using Cancelled = std::function<bool()>;
    /// Runs on the UI thread afterwards; may be empty.
    using Finish = std::function<void()>;
    using Work = std::function<Finish(const Cancelled&)>;

    ~BackgroundJob() override;

    /// Asks the running piece to stop, unless the one before it was asked too: a stream of requests still gets answers.
    void start(Work work);
    /// Drops what waits, and the finish of what runs.
    void discard();
    /// Discards, and returns once nothing runs.
    void stop();
    [[nodiscard]] bool busy() const { return m_running; }

private:
    void startWaiting();

    QThreadPool m_pool;
    Work m_waiting;
    std::atomic<bool> m_cancelled = false;
    bool m_lastCancelled = false;
    bool m_discarded = false;
    bool m_running = false;
};

} // namespace rafter
