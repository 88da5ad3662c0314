#pragma once

#include "app/window/study_files.h"
#include "widgets/base/background_job.h"

#include <QDir>
#include <QLockFile>
#include <QTimer>
#include <atomic>

namespace rafter {

/// Keeps a copy of unsaved work, and offers the copies that a crashed Rafter left behind.
/// Each window locks its own copy, so a copy whose lock is free has lost its window.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, StudyFiles& files, NoticeBar& notices);
    ~Recovery() override;

    static QDir folder();
    /// Offers the newest abandoned copy; the next follows once that is dealt with.
    void offerAbandoned();

private:
    void followDocument();
    void writeCopy();
    void dropCopy();
    void restore(const QString& copy);
    void discard(const QString& copy);

    Document& m_document;
    StudyFiles& m_files;
    NoticeBar& m_notices;
    QString m_copy;
    QLockFile m_lock;
    std::unique_ptr<QLockFile> m_offeredLock;
    /// Shared with a write that is under way, which removes its own file if it is no longer wanted.
    std::shared_ptr<std::atomic<bool>> m_wanted = std::make_shared<std::atomic<bool>>();
    bool m_warned = false;
    QTimer m_delay;
    BackgroundJob m_job;
};

} // namespace rafter
