#include "color_picker.h"

#include <QKeyEvent>
#include <QPainter>

namespace kekkai {

namespace {

constexpr int squareHeight = 76;
constexpr int barHeight = 12;
constexpr int gap = 4;
constexpr int swatchSide = 16;
constexpr int swatchRows = 2;

void fillAcross(QPainter& painter, const QRect& rect, const QList<QColor>& colors) {
    QLinearGradient gradient(rect.topLeft(), rect.topRight());
    for (qsizetype i = 0; i < colors.size(); ++i)
        gradient.setColorAt(static_cast<double>(i) / static_cast<double>(colors.size() - 1), colors[i]);
    painter.fillRect(rect, gradient);
}

void paintChecks(QPainter& painter, const QRect& rect) {
    constexpr int side = 4;
    for (int y = 0; y < rect.height(); y += side)
        for (int x = 0; x < rect.width(); x += side)
            painter.fillRect(QRect(rect.topLeft() + QPoint(x, y), QSize(side, side)) & rect,
                             (x + y) / side % 2 == 0 ? Qt::gray : Qt::lightGray);
}

void paintMark(QPainter& painter, const QRectF& rect, double x, double y) {
    const QPointF at = rect.topLeft() + QPointF(x * rect.width(), y * rect.height());
    for (const QPen& pen : {QPen(Qt::black, 3), QPen(Qt::white, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(at, 4, 4);
    }
}

} // namespace

ColorPicker::ColorPicker() {
    setFixedHeight(rectOf(Swatches).bottom() + gap);
    setFocusPolicy(Qt::ClickFocus);
}

QRect ColorPicker::rectOf(Part part) const {
    if (part == Shades)
        return {0, gap, width(), squareHeight};
    const int top = 2 * gap + squareHeight + (part - Hues) * (barHeight + gap);
    return {0, top, width(), part == Swatches ? swatchRows * (swatchSide + 2) : barHeight};
}

QRect ColorPicker::swatchAt(int index) const {
    const int columns = std::max(1, (width() + 2) / (swatchSide + 2));
    return {rectOf(Swatches).topLeft() + QPoint(index % columns, index / columns) * (swatchSide + 2),
            QSize(swatchSide, swatchSide)};
}

void ColorPicker::take(const QColor& color) {
    if (color.rgba() == this->color().rgba())
        return;
    m_hue = color.hsvHueF() < 0 ? m_hue : color.hsvHueF();
    m_saturation = color.hsvSaturationF();
    m_value = color.valueF();
    m_alpha = color.alphaF();
    update();
}

void ColorPicker::present(const QColor& color) {
    if (!m_held)
        take(color);
}

void ColorPicker::setSwatches(std::vector<Color> colors) {
    m_swatches = std::move(colors);
    update();
}

void ColorPicker::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect square = rectOf(Shades);
    fillAcross(painter, square, {Qt::white, QColor::fromHsvF(m_hue, 1, 1)});
    QLinearGradient darkening(square.topLeft(), square.bottomLeft());
    darkening.setStops({{0, Qt::transparent}, {1, Qt::black}});
    painter.fillRect(square, darkening);
    fillAcross(painter, rectOf(Hues), {Qt::red, Qt::yellow, Qt::green, Qt::cyan, Qt::blue, Qt::magenta, Qt::red});
    paintChecks(painter, rectOf(Alphas));
    fillAcross(painter, rectOf(Alphas),
               {QColor::fromHsvF(m_hue, m_saturation, m_value, 0), QColor::fromHsvF(m_hue, m_saturation, m_value)});
    for (int i = 0; i < std::ssize(m_swatches) && rectOf(Swatches).contains(swatchAt(i)); ++i) {
        paintChecks(painter, swatchAt(i));
        painter.fillRect(swatchAt(i), QColor::fromRgba(m_swatches[i]));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintMark(painter, square, m_saturation, 1 - m_value);
    paintMark(painter, rectOf(Hues), m_hue, 0.5);
    paintMark(painter, rectOf(Alphas), m_alpha, 0.5);
}

void ColorPicker::mousePressEvent(QMouseEvent* event) {
    for (const Part part : {Shades, Hues, Alphas, Swatches})
        if (event->button() == Qt::LeftButton && rectOf(part).adjusted(0, -gap / 2, 0, gap / 2).contains(event->pos()))
            m_held = part;
    mouseMoveEvent(event);
}

void ColorPicker::mouseMoveEvent(QMouseEvent* event) {
    if (!m_held)
        return;
    const QRect rect = rectOf(*m_held);
    const auto share = [](int offset, int size) {
        return std::clamp(static_cast<float>(offset) / static_cast<float>(size - 1), 0.0F, 1.0F);
    };
    const float x = share(event->pos().x() - rect.left(), rect.width());
    if (m_held == Swatches) {
        int index = 0;
        while (index < std::ssize(m_swatches) && !swatchAt(index).contains(event->pos()))
            ++index;
        if (index == std::ssize(m_swatches))
            return;
        take(QColor::fromRgba(m_swatches[index]));
        return Q_EMIT dragged(QColor::fromRgba(m_swatches[index]));
    }
    (m_held == Shades ? m_saturation : (m_held == Hues ? m_hue : m_alpha)) = x;
    if (m_held == Shades)
        m_value = 1 - share(event->pos().y() - rect.top(), rect.height());
    // A hue is of no use to white, grey or black.
    if (m_held == Hues && m_saturation * m_value < 0.05F)
        m_saturation = m_value = 0.85F;
    update();
    Q_EMIT dragged(color());
}

void ColorPicker::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(m_held, std::nullopt))
        Q_EMIT released(true);
}

void ColorPicker::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(event->key() == Qt::Key_Escape && m_held);
    if (!event->isAccepted())
        return;
    m_held.reset();
    Q_EMIT released(false);
}

} // namespace kekkai
