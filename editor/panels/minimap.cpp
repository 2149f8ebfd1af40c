#include "minimap.h"

#include "keyboard.h"
#include "level_painter.h"
#include "palette.h"
#include "retranslate.h"

#include <QMouseEvent>

namespace kekkai {

Minimap::Minimap(Workspace& workspace, Canvas& canvas) : Panel(workspace, 150), m_canvas(canvas) {
    setMinimumSize(120, 90);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    onLanguage(this, [this] { setAccessibleName(Tr::tr("Map")); });
    refreshOn({&Workspace::historyChanged, &Workspace::viewChanged});
    connect(&canvas, &Canvas::cameraChanged, this, qOverload<>(&QWidget::update));
}

void Minimap::refresh() {
    m_picture = QImage(size() * devicePixelRatioF(), QImage::Format_RGB32);
    QPainter painter(&m_picture);
    const Art art = m_workspace.art();
    PainterSurface surface(painter, art.files);
    Renderer renderer(surface, camera(), devicePixelRatioF());
    renderer.setDecor(art.decor);
    paintActors(
        renderer, document().parts(),
        {.hiddenLayers = document().layersIn(document().view.layers.hidden), .rules = &document().level().header});
    update();
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.drawImage(rect(), m_picture);
    PainterSurface surface(painter);
    Renderer renderer(surface, camera());
    paintBand(renderer, m_canvas.camera().visible());
}

void Minimap::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    m_canvas.setCamera({camera().toLevel(toVec(event->position())), m_canvas.camera().zoom, {}});
}

void Minimap::keyPressEvent(QKeyEvent* event) {
    const auto way = arrowDirection(event->key());
    Camera view = m_canvas.camera();
    event->setAccepted(way.has_value());
    if (!way)
        return;
    view.centre += *way * (view.visible().size().y / 4);
    m_canvas.setCamera(view);
}

} // namespace kekkai
