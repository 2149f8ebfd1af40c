#include "canvas.h"

#include "retranslate.h"

#include <QScopedValueRollback>

namespace kekkai {

namespace {

constexpr double leastZoom = 1e-4;
constexpr double mostZoom = 64;
constexpr double fitMargin = 24;

} // namespace

Canvas::Canvas(Workspace& workspace, const LiveAnalysis& analysis)
    : m_workspace(workspace), m_analysis(analysis), m_context{workspace, *viewport(), [this] { return camera(); },
                                                              [this](int index) { setTool(index); }},
      m_tools(makeTools(m_context)), m_motion(workspace, [this] { redraw(); }) {
    setMouseTracking(true);
    setMinimumSize(200, 160);
    onLanguage(this, [this] {
        setAccessibleName(Tr::tr("Level canvas"));
        Q_EMIT statusChanged();
    });
    // A shifted picture may no longer be a crowd, so it is drawn afresh once the camera rests.
    m_cameraRest.setSingleShot(true);
    m_cameraRest.setInterval(250);
    connect(&m_cameraRest, &QTimer::timeout, this, &Canvas::redraw);

    for (const auto change : {&Workspace::levelChanged, &Workspace::selectionChanged, &Workspace::interrupted}) {
        connect(&workspace, change, this, [this] {
            if (!m_driving)
                drive([](Tool& tool) { tool.forgetActors(); });
            redraw();
        });
    }
    connect(&workspace, &Workspace::switched, this, [this] {
        cancelTool();
        Q_EMIT cameraChanged();
    });
    connect(&workspace, &Workspace::viewChanged, this, &Canvas::redraw);
    connect(&analysis, &LiveAnalysis::ghostChanged, this, &Canvas::redrawOverlay);
    connect(&analysis, &LiveAnalysis::changed, this,
            [this] { m_workspace.options().reach ? redraw() : redrawOverlay(); });
}

Camera Canvas::camera() const {
    const Document& document = m_workspace.current();
    // Until the designer pans or zooms, the level stays fitted to the view.
    Camera camera =
        document.view.camera.value_or(Camera::fitting(document.level().header.bounds(), viewSize(), fitMargin));
    camera.size = viewSize();
    camera.zoom = std::clamp(camera.zoom, leastZoom, mostZoom);
    return camera;
}

void Canvas::setCamera(const Camera& camera) {
    m_workspace.current().view.camera = {
        Box::around({}, limits::coordinate).nearest(camera.centre), std::clamp(camera.zoom, leastZoom, mostZoom), {}};
    followCamera();
    m_cameraRest.start();
    Q_EMIT cameraChanged();
}

void Canvas::zoomBy(double factor, std::optional<QPointF> about) {
    Camera next = camera();
    const Vec2 pixel = about ? toVec(*about) : next.size / 2;
    const Vec2 anchor = next.toLevel(pixel);
    next.zoom = std::clamp(next.zoom * factor, leastZoom, mostZoom);
    next.centre += anchor - next.toLevel(pixel);
    setCamera(next);
}

void Canvas::panBy(QPointF pixels) {
    Camera next = camera();
    // Whole pixels of the device let the picture be shifted and not redrawn. The rest waits for the next step.
    m_unpanned += pixels;
    const QPointF whole = QPointF((m_unpanned * devicePixelRatioF()).toPoint()) / devicePixelRatioF();
    m_unpanned -= whole;
    next.centre += -toVec(whole) / next.zoom;
    setCamera(next);
}

void Canvas::fitLevel() {
    m_workspace.current().view.camera.reset();
    redraw();
    Q_EMIT cameraChanged();
}

void Canvas::reveal(Vec2 point) {
    const Camera now = camera();
    if (now.zoom < 0.5 || !now.visible().grown(-fitMargin / now.zoom).contains(point))
        setCamera({point, std::max(now.zoom, 1.0), {}});
}

void Canvas::setTool(int index) {
    cancelTool();
    m_toolIndex = index;
    drive([](Tool& tool) { tool.forgetActors(); });
    Q_EMIT toolChanged();
}

void Canvas::setLivePlayer(std::optional<Vec2> at) {
    if (std::exchange(m_livePlayer, at) != at)
        redrawOverlay();
}

void Canvas::drive(const std::function<void(Tool&)>& action) {
    const QScopedValueRollback driving(m_driving, true);
    m_context.feedback = {};
    action(tool());
    viewport()->setCursor(m_panning ? Qt::ClosedHandCursor : (m_spaceHeld ? Qt::OpenHandCursor : tool().cursor()));
    redrawOverlay();
    Q_EMIT statusChanged();
}

void Canvas::cancelTool() {
    drive([](Tool& tool) { tool.cancel(); });
}

void Canvas::takeBack() {
    drive([](Tool& tool) { tool.takeBack(); });
}

void Canvas::selectNextAtTarget() {
    m_context.selectNextAt(target());
}

void Canvas::erase() {
    drive([](Tool& tool) { tool.erase(); });
}

} // namespace kekkai
