#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace kekkai {

/// Turns real time into ticks at 60 a second, and into frames at the rate of the view's display.
class FrameClock {
public:
    /// `frame` gets how far time has gone from the last tick towards the next, from 0 to 1.
    FrameClock(QWidget& view, std::function<void()> tick, std::function<void(double blend)> frame);

    void start();
    void stop() { m_timer.stop(), m_running = false; }
    bool isRunning() const { return m_running; }
    void setSpeed(double speed) { m_speed = speed; }

private:
    void advance();

    QWidget& m_view;
    std::function<void()> m_tick;
    std::function<void(double)> m_frame;
    QTimer m_timer;
    QElapsedTimer m_clock;
    bool m_running = false;
    double m_speed = 1;
    double m_lastSeconds = 0;
    double m_deadline = 0;
    double m_ticksOwed = 0;
};

} // namespace kekkai
