#pragma once

#include <QObject>
#include <functional>
#include <memory>

namespace rafter {

/// Runs work off the UI thread, one piece at a time. Of the pieces that wait, only the newest runs.
class BackgroundJob : public QObject {
public:
    using Cancelled = std::function<bool()>;
    /// Runs on the UI thread afterwards, if the job still exists; may be empty.
    using Finish = std::function<void()>;
    /// May outlive the job and its owner, so it reads only its own copies.
    using Work = std::function<Finish(const Cancelled&)>;

    explicit BackgroundJob(QObject* parent = nullptr);
    /// Asks the running piece to stop, and does not wait for it.
    ~BackgroundJob() override;

    /// Asks the running piece to stop, unless the one before it was asked too: a stream of requests still gets answers.
    void start(Work work);
    /// Drops what waits, and the finish of what runs.
    void discard();
    [[nodiscard]] bool busy() const { return m_running; }

private:
    struct Link;

    void startWaiting();
    void conclude(const Finish& finish);

    std::shared_ptr<Link> m_link;
    Work m_waiting;
    bool m_lastCancelled = false;
    bool m_discarded = false;
    bool m_running = false;
};

} // namespace rafter
