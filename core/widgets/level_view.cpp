#include "level_view.h"

#include "palette.h"

#include <QGraphicsItem>

namespace kekkai {

class LevelView::Layer : public QGraphicsItem {
public:
    using Painter = void (LevelView::*)(QPainter&);

    Layer(LevelView& view, Painter painter) : m_view(view), m_painter(painter) { setAcceptedMouseButtons({}); }
    QRectF boundingRect() const override { return {0, 0, QWIDGETSIZE_MAX, QWIDGETSIZE_MAX}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        (m_view.*m_painter)(*painter);
    }

private:
    LevelView& m_view;
    Painter m_painter;
};

LevelView::LevelView() {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(new Layer(*this, &LevelView::showPicture));
    scene()->addItem(new Layer(*this, &LevelView::showOverlay));
    setInteractive(false);
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_InputMethodEnabled, false);
}

void LevelView::redraw() {
    m_stale = true;
    viewport()->update();
}

void LevelView::setShowsFocus(bool shows) {
    m_showsFocus = shows;
    redrawOverlay();
}

void LevelView::resizeEvent(QResizeEvent* event) {
    setSceneRect(viewport()->rect());
    QGraphicsView::resizeEvent(event);
}

void LevelView::focusInEvent(QFocusEvent* /*event*/) {
    redrawOverlay();
}

void LevelView::focusOutEvent(QFocusEvent* /*event*/) {
    redrawOverlay();
}

void LevelView::showPicture(QPainter& painter) {
    const double ratio = devicePixelRatioF();
    const QSize size = viewport()->size() * ratio;
    if (m_picture.size() != size) {
        m_picture = QImage(size, QImage::Format_RGB32);
        m_stale = true;
    }
    const Camera camera = shownCamera();
    if (std::exchange(m_stale, false) || (camera != m_pictured && !shiftPicture(camera))) {
        m_picture.setDevicePixelRatio(1);
        QPainter offscreen(&m_picture);
        const Art art = shownArt();
        PainterSurface surface(offscreen, art.files);
        Renderer renderer(surface, camera, ratio);
        renderer.setDecor(art.decor);
        paintPicture(renderer, surface);
        m_crowded = renderer.wasCrowded();
    }
    m_pictured = camera;
    m_picture.setDevicePixelRatio(ratio);
    painter.drawImage(0, 0, m_picture);
}

bool LevelView::shiftPicture(const Camera& camera) {
    const double ratio = devicePixelRatioF();
    const QPointF exact = toQt((m_pictured.centre - camera.centre) * (camera.zoom * ratio));
    const QPoint shift = exact.toPoint();
    const QRect kept = m_picture.rect() & m_picture.rect().translated(shift);
    if (!m_crowded || camera.zoom != m_pictured.zoom || camera.size != m_pictured.size || kept.isEmpty() ||
        (exact - shift).manhattanLength() > 1e-3)
        return false;
    const qsizetype stride = m_picture.bytesPerLine();
    uchar* const bits = m_picture.bits();
    const auto pixelAt = [&](QPoint point) { return bits + point.y() * stride + point.x() * sizeof(QRgb); };
    for (int i = 0; i < kept.height(); ++i) {
        const QPoint start(kept.left(), shift.y() > 0 ? kept.bottom() - i : kept.top() + i);
        std::memmove(pixelAt(start), pixelAt(start - shift), kept.width() * sizeof(QRgb));
    }
    for (const QRect& bare : QRegion(m_picture.rect()).subtracted(kept)) {
        QImage strip(pixelAt(bare.topLeft()), bare.width(), bare.height(), stride, m_picture.format());
        QPainter painter(&strip);
        const Art art = shownArt();
        PainterSurface surface(painter, art.files);
        Renderer renderer(
            surface,
            {camera.toLevel(toVec(QRectF(bare).center()) / ratio), camera.zoom, toVec(QSizeF(bare.size())) / ratio},
            ratio);
        renderer.setDecor(art.decor);
        renderer.assumeCrowd();
        paintPicture(renderer, surface);
    }
    return true;
}

void LevelView::showOverlay(QPainter& painter) {
    painter.setRenderHint(QPainter::Antialiasing);
    paintOverlay(painter);
    if (!m_showsFocus || !hasFocus())
        return;
    painter.setPen(QPen(QColor(palette::selection), 3));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(viewport()->rect()).adjusted(1.5, 1.5, -1.5, -1.5));
}

void paintChip(QPainter& painter, QPointF at, const QString& text, Qt::Alignment anchor) {
    const QRectF room = painter.window();
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    QRectF plate = painter.boundingRect(room.adjusted(16, 0, -16, 0), flags, text).adjusted(-8, -3, 8, 3);
    plate.moveTopLeft(at - QPointF(anchor.testFlag(Qt::AlignHCenter) ? plate.width() / 2 : 0,
                                   anchor.testFlag(Qt::AlignBottom) ? plate.height() : 0));
    plate.translate(std::min(0.0, room.right() - plate.right()), std::min(0.0, room.bottom() - plate.bottom()));
    painter.setPen(QColor(palette::border));
    painter.setBrush(qColor(palette::outside, 0.88));
    painter.drawRoundedRect(plate, 5, 5);
    painter.setPen(QColor(palette::text));
    painter.drawText(plate, flags, text);
}

} // namespace kekkai
