#pragma once

#include "timeline.h"

#include <QAbstractSlider>

namespace kekkai {

/// The run from start to end, marked with its misses, gems and claims. Its value is a tick.
class TimelineBar : public QAbstractSlider {
public:
    TimelineBar();
    /// Moves the bar without a signal. The timeline must outlive its showing.
    void present(const Timeline* timeline, std::int64_t ticks);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double xOf(std::int64_t tick) const;

    const Timeline* m_timeline = nullptr;
};

} // namespace kekkai
