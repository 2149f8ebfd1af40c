#pragma once

#include "progress.h"

#include <QThreadPool>

#include <memory>

namespace kekkai {

/// Runs one piece of work at a time off the UI thread. The result of cancelled work is never delivered.
class BackgroundJob : public QObject {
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
            auto result = std::make_shared<decltype(work(*progress))>(work(*progress));
            QMetaObject::invokeMethod(this, [this, progress, result, deliver] {
                if (progress->cancelled)
                    return;
                m_progress.reset();
                deliver(std::move(*result));
            });
        });
    }
    void cancel() {
        if (m_progress)
            std::exchange(m_progress, nullptr)->cancelled = true;
    }
    bool isRunning() const { return m_progress != nullptr; }
    int percent() const { return m_progress ? m_progress->percent.load() : 0; }

private:
    QThreadPool m_pool;
    std::shared_ptr<Progress> m_progress;
};

} // namespace kekkai
