#pragma once

#include "file_error.h"
#include "progress.h"

#include <QThreadPool>

#include <memory>

namespace kekkai {

/// Runs one piece of work at a time off the UI thread. The result of cancelled work is never delivered.
class BackgroundJob : public QObject {
    Q_OBJECT
public:
    BackgroundJob() { m_pool.setMaxThreadCount(1); }
    ~BackgroundJob() override {
        cancel();
        m_pool.waitForDone();
    }

    /// Cancels any earlier work. `work(Progress&)` runs on another thread, and `deliver(result)` on this one.
    template <class Work, class Deliver>
    void start(Work work, Deliver deliver) {
        cancel();
        m_progress = std::make_shared<Progress>();
        m_pool.start([this, progress = m_progress, work = std::move(work), deliver]() mutable {
            if (progress->cancelled)
                return;
            std::shared_ptr<decltype(work(*progress))> result;
            QString cause;
            try {
                result = std::make_shared<decltype(work(*progress))>(work(*progress));
            } catch (const std::exception& error) {
                cause = causeOf(error);
            }
            QMetaObject::invokeMethod(this, [this, progress, result, cause, deliver] {
                if (progress->cancelled)
                    return;
                m_progress.reset();
                if (result)
                    deliver(std::move(*result));
                else
                    Q_EMIT failed(cause);
            });
        });
    }
    void cancel() {
        if (m_progress)
            std::exchange(m_progress, nullptr)->cancelled = true;
    }
    bool isRunning() const { return m_progress != nullptr; }
    int level() const { return m_progress ? m_progress->level.load() : 0; }
    int percent() const { return m_progress ? m_progress->percent.load() : 0; }

Q_SIGNALS:
    /// The work threw.
    void failed(const QString& cause);

private:
    QThreadPool m_pool;
    std::shared_ptr<Progress> m_progress;
};

} // namespace kekkai
