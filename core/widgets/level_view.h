#pragma once

#include "art.h"
#include "painter_surface.h"
#include "renderer.h"

#include <QGraphicsView>

namespace kekkai {

/// What the canvas and the game view share: a cached picture of a level, and an overlay that is cheap to repaint.
///
/// The scene has those two items, in the viewport's pixels. The camera does the scrolling, since a level is far too
/// large for scroll bars at high zoom.
class LevelView : public QGraphicsView {
public:
    LevelView();

    /// Repaints the picture and the overlay.
    void redraw();
    /// For when only the camera has changed. A crowded picture that has merely been panned is shifted, and only what
    /// comes into view is drawn.
    void followCamera() { viewport()->update(); }
    void redrawOverlay() { viewport()->update(); }
    Vec2 viewSize() const { return toVec(QSizeF(viewport()->size())); }
    /// Marks the view with a frame while it has the keyboard.
    void setShowsFocus(bool shows);

protected:
    virtual Camera shownCamera() const = 0;
    virtual Art shownArt() const = 0;
    virtual void paintPicture(Renderer& renderer, PainterSurface& surface) = 0;
    /// In the viewport's pixels.
    virtual void paintOverlay(QPainter& painter) = 0;

    bool showsFocus() const { return m_showsFocus; }
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    class Layer;

    void showPicture(QPainter& painter);
    void showOverlay(QPainter& painter);
    bool shiftPicture(const Camera& camera);

    QImage m_picture;
    bool m_stale = true;
    bool m_crowded = false;
    Camera m_pictured;
    bool m_showsFocus = false;
};

/// Text on a dark rounded plate. `anchor` says which point of the plate is at `at`.
void paintChip(QPainter& painter, QPointF at, const QString& text, Qt::Alignment anchor = Qt::AlignLeft | Qt::AlignTop);

} // namespace kekkai
