#pragma once

#include "level_view.h"
#include "live_analysis.h"
#include "motion_preview.h"
#include "players_runs.h"
#include "tool_box.h"

#include <QMimeData>

namespace kekkai {

/// The editor pane. It pans and zooms, and hands the rest of the mouse and keys to the current tool.
class Canvas : public LevelView {
    Q_OBJECT

public:
    Canvas(Workspace& workspace, const LiveAnalysis& analysis);

    Camera camera() const;
    void setCamera(const Camera& camera);
    void zoomBy(double factor, std::optional<QPointF> about = {});
    void fitLevel();
    void reveal(Vec2 point);

    const std::vector<ToolEntry>& tools() const { return m_tools; }
    int toolIndex() const { return m_toolIndex; }
    Tool& tool() const { return *m_tools[m_toolIndex].tool; }
    void setTool(int index);
    /// Takes back the last step of the gesture that is under way.
    void takeBack();
    /// Deletes the selected nodes, or else the selected actors.
    void erase();
    void selectNextAtTarget();
    /// Types the coordinates of the node there, or else adds one.
    void editNodeAt(Vec2 at);
    double pickTolerance() const { return m_context.pickTolerance(); }
    /// Adds something from the shelf.
    void place(const Level& item, Vec2 at);
    /// Adds the pictures or the music of a drop or the clipboard.
    void place(const QMimeData& art, Vec2 at);
    /// Where a paste or "play from here" goes: under the pointer or its menu, or else the middle of the view.
    Vec2 target() const { return m_menuAt.value_or(pointer().value_or(camera().centre)); }
    /// What the mouse and the modifiers do now.
    QString hint() const { return tool().hint(); }
    /// In the level, while the pointer is over the canvas.
    std::optional<Vec2> pointer() const { return m_context.pointer; }
    MotionPreview& motionPreview() { return m_motion; }
    PlayersRuns& playersRuns() { return m_runs; }
    /// Marks where the player of a running playtest is.
    void setLivePlayer(std::optional<Vec2> at);

Q_SIGNALS:
    void toolChanged();
    void cameraChanged();
    /// The pointer or the hint may have changed.
    void statusChanged();
    void menuRequested(QPoint globalPosition);
    /// Escape, with nothing left to cancel.
    void escaped();

protected:
    Camera shownCamera() const override { return camera(); }
    Art shownArt() const override { return m_workspace.art(); }
    void paintPicture(Renderer& renderer, PainterSurface& surface) override;
    void paintOverlay(QPainter& painter) override;

    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Pointer track(QPointF position, Qt::KeyboardModifiers modifiers);
    /// Runs something on the tool, and shows the result.
    void drive(const std::function<void(Tool&)>& action);
    void cancelTool();
    void panBy(QPointF pixels);
    void escape();

    Workspace& m_workspace;
    const LiveAnalysis& m_analysis;
    ToolContext m_context;
    std::vector<ToolEntry> m_tools;
    int m_toolIndex = 0;
    bool m_driving = false;
    QPointF m_position;
    QPointF m_unpanned;
    std::optional<Vec2> m_menuAt;
    bool m_spaceHeld = false;
    bool m_panning = false;
    std::optional<Vec2> m_livePlayer;
    QTimer m_cameraRest;
    MotionPreview m_motion;
    PlayersRuns m_runs;
    std::optional<Level> m_dragged; ///< From the shelf.
};

} // namespace kekkai
