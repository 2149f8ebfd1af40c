#pragma once

#include "canvas.h"
#include "panel.h"

namespace kekkai {

/// The whole level, with the canvas's view marked on it. A click, a drag or the arrow keys move that view.
class Minimap : public Panel {
public:
    Minimap(Workspace& workspace, Canvas& canvas);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh() override;
    Camera camera() const { return Camera::fitting(document().level().header.bounds(), toVec(QSizeF(size())), 6); }

    Canvas& m_canvas;
    QImage m_picture;
};

} // namespace kekkai
