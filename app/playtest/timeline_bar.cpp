#include "timeline_bar.h"

#include "palette.h"
#include "retranslate.h"

#include <QMouseEvent>
#include <QPainter>

namespace kekkai {

namespace {

constexpr double margin = 8;

Color colorOf(Events events) {
    if (events.has(Event::Miss))
        return palette::touchedLine;
    if (events.has(Event::Cleared))
        return palette::ledge;
    return events.has(Event::Gem | Event::Key) ? palette::gem : palette::checkpoint;
}

} // namespace

TimelineBar::TimelineBar() {
    setOrientation(Qt::Horizontal);
    setFixedHeight(28);
    setPageStep(ticksPerSecond);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    describe(this, Tr::later("Timeline: drag to rewind. Red is a miss, green a gem, and blue a claim."));
}

void TimelineBar::present(const Timeline* timeline, std::int64_t ticks) {
    const QSignalBlocker quiet(this);
    m_timeline = timeline;
    setMaximum(static_cast<int>(ticks));
    setValue(timeline ? static_cast<int>(timeline->world().tick) : 0);
    update();
}

double TimelineBar::xOf(std::int64_t tick) const {
    return margin + (width() - 2 * margin) * static_cast<double>(tick) / std::max(1, maximum());
}

void TimelineBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const double middle = height() / 2.0;
    painter.fillRect(QRectF(margin, middle - 2, width() - 2 * margin, 4), QColor(palette::border));
    painter.fillRect(QRectF(margin, middle - 2, xOf(value()) - margin, 4), palette().highlight());
    if (!m_timeline)
        return;
    for (const Timeline::Mark& mark : m_timeline->marks()) {
        const double half = mark.events.has(Event::Miss) ? 10 : 6;
        painter.fillRect(QRectF(xOf(mark.tick) - 1, middle - half, 2, 2 * half), QColor(colorOf(mark.events)));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(hasFocus() ? palette::selection : palette::outside), 2));
    painter.setBrush(QColor(palette::text));
    painter.drawEllipse(QPointF(xOf(value()), middle), 6, 6);
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event) {
    setValue(static_cast<int>(std::lround((event->position().x() - margin) / (width() - 2 * margin) * maximum())));
}

} // namespace kekkai
