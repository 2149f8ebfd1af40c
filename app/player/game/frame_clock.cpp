#include "frame_clock.h"

#include "motion.h"

#include <QScreen>

namespace kekkai {

namespace {

/// After a longer stall, the game slows down rather than leaps ahead.
constexpr double longestFrame = 0.1;
/// On a level too heavy for real time, ticks stop after this long, so that the window still answers.
constexpr double tickBudget = 0.025;

} // namespace

FrameClock::FrameClock(QWidget& view, std::function<void()> tick, std::function<void(double)> frame)
    : m_view(view), m_tick(std::move(tick)), m_frame(std::move(frame)) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { advance(); });
}

void FrameClock::start() {
    if (std::exchange(m_running, true))
        return;
    m_clock.start();
    m_lastSeconds = m_deadline = m_ticksOwed = 0;
    m_timer.start(0);
}

void FrameClock::advance() {
    const auto seconds = [this] { return static_cast<double>(m_clock.nsecsElapsed()) / 1e9; };
    const double now = seconds();
    m_ticksOwed += std::min(now - std::exchange(m_lastSeconds, now), longestFrame) * ticksPerSecond * m_speed;
    while (m_running && m_ticksOwed >= 1) {
        m_ticksOwed = seconds() - now > tickBudget ? 0 : m_ticksOwed - 1;
        m_tick();
    }
    m_frame(m_running ? m_ticksOwed : 1);
    // Whole milliseconds cannot make 1/60 s, so each wait is measured against a running deadline.
    m_deadline = std::max(m_deadline + 1 / std::clamp(m_view.screen()->refreshRate(), 30.0, 360.0), seconds());
    if (m_running)
        m_timer.start(static_cast<int>(std::lround((m_deadline - seconds()) * 1000 + 0.4)));
}

} // namespace kekkai
