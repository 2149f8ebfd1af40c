#include "canvas.h"

#include "edits/adding.h"
#include "edits/dressing.h"
#include "edits/grouping.h"
#include "keyboard.h"
#include "lattice_painter.h"
#include "level_painter.h"
#include "marks.h"
#include "overlays.h"
#include "palette.h"
#include "play_words.h"
#include "retranslate.h"
#include "shelf_drag.h"
#include "wires.h"
#include "world_painter.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QScopedValueRollback>

namespace kekkai {

namespace {

constexpr double leastZoom = 1e-4;
constexpr double mostZoom = 64;
constexpr double fitMargin = 24;

/// The modifier that a key is, since X11 reports the modifiers as they were before its own event.
Qt::KeyboardModifier modifierOf(int key) {
    if (key == Qt::Key_Shift)
        return Qt::ShiftModifier;
    if (key == Qt::Key_Control)
        return Qt::ControlModifier;
    return key == Qt::Key_Alt ? Qt::AltModifier : Qt::NoModifier;
}

} // namespace

Canvas::Canvas(Workspace& workspace, const LiveAnalysis& analysis)
    : m_workspace(workspace), m_analysis(analysis),
      m_context{workspace, *viewport(), [this] { return camera(); }, [this](int index) { setTool(index); },
                [this] { return m_motion.moment(); }},
      m_tools(makeTools(m_context)), m_motion(workspace), m_runs(workspace) {
    setMouseTracking(true);
    setAcceptDrops(true);
    setMinimumSize(200, 160);
    onLanguage(this, [this] {
        setAccessibleName(Tr::tr("Level canvas"));
        redraw();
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
        drive([](Tool& tool) {
            tool.cancel();
            tool.forgetActors();
        });
        Q_EMIT cameraChanged();
    });
    connect(&workspace, &Workspace::viewChanged, this, &Canvas::redraw);
    connect(&workspace, &Workspace::packChanged, this, &Canvas::redraw);

    connect(&m_runs, &PlayersRuns::changed, this, &Canvas::redraw);
    connect(&m_motion, &MotionPreview::changed, this, &Canvas::redraw);
    connect(&analysis, &LiveAnalysis::ghostChanged, this, &Canvas::redrawOverlay);
    connect(&analysis, &LiveAnalysis::changed, this,
            [this] { m_workspace.options().showsReach() ? redraw() : redrawOverlay(); });
}

Camera Canvas::camera() const {
    const LevelDocument& document = m_workspace.current();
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

void Canvas::editNodeAt(Vec2 at) {
    setTool(nodeToolIndex);
    drive([&](Tool& tool) { tool.doubleClick({at, {}}); });
}

void Canvas::erase() {
    drive([](Tool& tool) { tool.erase(); });
}

Pointer Canvas::track(QPointF position, Qt::KeyboardModifiers modifiers) {
    m_position = position;
    m_context.pointer = camera().toLevel(toVec(position));
    return {*m_context.pointer, modifiers};
}

bool Canvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        m_context.pointer.reset();
        if (!tool().isBusy())
            drive([](Tool& tool) { tool.leave(); });
    } else if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomBy(1 + gesture->value(), gesture->position());
        return true;
    }
    return LevelView::viewportEvent(event);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    const Pointer pointer = track(event->position(), event->modifiers());
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_spaceHeld)) {
        m_panning = true;
        viewport()->setCursor(Qt::ClosedHandCursor);
    } else if (event->button() == Qt::LeftButton) {
        drive([&](Tool& tool) { tool.press(pointer); });
    } else if (event->button() == Qt::RightButton && tool().isBusy()) {
        drive([](Tool& tool) { tool.end(); });
    } else if (event->button() == Qt::RightButton) {
        m_context.selectForMenu(pointer.at);
        const QScopedValueRollback<std::optional<Vec2>> menuOpen(m_menuAt, pointer.at);
        Q_EMIT menuRequested(event->globalPosition().toPoint());
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    m_panning = m_panning && event->buttons().testAnyFlags(Qt::MiddleButton | Qt::LeftButton);
    if (m_panning)
        panBy(event->position() - m_position);
    const Pointer pointer = track(event->position(), event->modifiers());
    if (!m_panning)
        drive([&](Tool& tool) { tool.move(pointer); });
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    const Pointer pointer = track(event->position(), event->modifiers());
    const bool wasPanning = std::exchange(m_panning, false);
    drive([&](Tool& tool) {
        tool.move(pointer);
        if (event->button() == Qt::LeftButton && (!wasPanning || !m_spaceHeld))
            tool.release(pointer);
    });
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || m_spaceHeld)
        return mousePressEvent(event);
    const Pointer pointer = track(event->position(), event->modifiers());
    drive([&](Tool& tool) { tool.doubleClick(pointer); });
}

void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Keyboard)
        Q_EMIT menuRequested(event->globalPos());
}

void Canvas::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    } else {
        const QPointF pixels =
            event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : QPointF(event->pixelDelta());
        panBy(event->modifiers().testFlag(Qt::ShiftModifier) && pixels.x() == 0 ? pixels.transposed() : pixels);
    }
    const Pointer pointer = track(event->position(), event->modifiers());
    drive([&](Tool& tool) { tool.move(pointer); });
}

void Canvas::escape() {
    if (tool().isBusy())
        cancelTool();
    else if (m_toolIndex != selectToolIndex)
        setTool(selectToolIndex);
    else if (!leaveGroup(m_workspace.current()))
        Q_EMIT escaped();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Space) {
        m_spaceHeld = true;
        viewport()->setCursor(Qt::OpenHandCursor);
    } else if (key == Qt::Key_Escape) {
        escape();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        drive([](Tool& tool) { tool.enter(); });
    } else if (key == Qt::Key_Backspace) {
        tool().isBusy() ? takeBack() : erase();
    } else if (const auto direction = arrowDirection(key)) {
        const Vec2 offset =
            *direction * (event->modifiers().testFlag(Qt::ShiftModifier) ? m_workspace.options().gridStep : 1);
        if (!tool().isBusy())
            drive([&](Tool& tool) { tool.nudge(offset); });
    } else if (modifierOf(key) != Qt::NoModifier && m_context.pointer) {
        drive([&](Tool& tool) { tool.move({*m_context.pointer, event->modifiers() | modifierOf(key)}); });
    } else {
        event->ignore();
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Space)
        m_spaceHeld = false;
    if (m_context.pointer)
        drive([&](Tool& tool) {
            tool.move({*m_context.pointer, event->modifiers() & ~Qt::KeyboardModifiers(modifierOf(event->key()))});
        });
}

void Canvas::focusOutEvent(QFocusEvent* event) {
    // The releases of whatever is held will go elsewhere.
    m_spaceHeld = m_panning = false;
    if (!m_driving)
        drive([](Tool& tool) { tool.letGo(); });
    LevelView::focusOutEvent(event);
}

void Canvas::dragEnterEvent(QDragEnterEvent* event) {
    m_dragged = shelfItemIn(*event->mimeData());
    event->setAccepted(m_dragged || hasArt(*event->mimeData()));
}

void Canvas::dragMoveEvent(QDragMoveEvent* event) {
    event->setAccepted(m_dragged || hasArt(*event->mimeData()));
    if (!m_dragged)
        return;
    Level proposed = *m_dragged;
    proposed.header = m_workspace.current().level().header;
    centreOn(proposed.actors, camera().toLevel(toVec(event->position())), m_workspace.options().gridStep);
    m_workspace.current().view.proposed = proposed.parts();
    redrawOverlay();
}

void Canvas::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    m_dragged.reset();
    m_workspace.current().view.proposed.clear();
    redrawOverlay();
}

void Canvas::dropEvent(QDropEvent* event) {
    event->setAccepted(m_dragged || hasArt(*event->mimeData()));
    if (m_dragged)
        place(*m_dragged, camera().toLevel(toVec(event->position())));
    else if (event->isAccepted())
        place(*event->mimeData(), camera().toLevel(toVec(event->position())));
    dragLeaveEvent(nullptr);
}

void Canvas::place(const Level& item, Vec2 at) {
    m_workspace.finishInput();
    setTool(selectToolIndex);
    paste(m_workspace.current(), item, at, m_workspace.options().gridStep, Tr::later("Place from the Shelf"));
    setFocus();
}

void Canvas::place(const QMimeData& art, Vec2 at) {
    m_workspace.finishInput();
    setTool(selectToolIndex);
    addArt(m_workspace.current(), art, at);
    setFocus();
}

void Canvas::resizeEvent(QResizeEvent* event) {
    LevelView::resizeEvent(event);
    Q_EMIT cameraChanged();
}

void Canvas::paintPicture(Renderer& renderer, PainterSurface& surface) {
    const LevelDocument& document = m_workspace.current();
    const ViewOptions& options = m_workspace.options();
    const bool enclose = describe(document.level().header.mode).hasLattice;
    const auto underActors = [&] {
        if (const Shading* reach = options.showsReach() ? m_analysis.reach() : nullptr)
            paintReach(renderer, surface, *reach, options.reachByOrder);
        if (enclose && showsLattice(renderer))
            paintClosedSteps(renderer, *document.scene());
    };
    const std::vector<std::string> flagsOn(document.view.flagsOn.begin(), document.view.flagsOn.end());
    LevelStyle style{.moment = m_motion.moment(),
                     .hiddenLayers = document.layersIn(document.view.layers.hidden),
                     .selection = document.wholeSelection(),
                     .showsPaths = true,
                     .rules = &document.level().header,
                     .bodies = m_motion.bodies(),
                     .flagsOn = flagsOn,
                     .gridStep = options.grid && !enclose ? options.gridStep : 0,
                     .underActors = underActors};
    paintActors(renderer, document.parts(), style);
    if (const int entered = document.entered(); entered != GroupTree::none) {
        const Selection inside = document.groups().withMembers({&entered, 1});
        renderer.fill(renderer.area(), palette::faded(renderer.theme().ground, 0.7));
        style.only = inside;
        style.rules = nullptr;
        style.gridStep = 0;
        style.underActors = {};
        paintActors(renderer, document.parts(), style);
    }
    paintRoutes(renderer, m_runs.routes());
}

void Canvas::paintOverlay(QPainter& painter) {
    const LevelDocument& document = m_workspace.current();
    const ViewOptions& options = m_workspace.options();
    {
        const Art art = shownArt();
        PainterSurface surface(painter, art.files);
        Renderer renderer(surface, camera());
        renderer.setDecor(art.decor);
        if (options.ghost && m_analysis.ghost())
            paintGhost(renderer, *m_analysis.ghost(),
                       m_analysis.isGhostCurrent()
                           ? (renderer.theme().isSolid() ? renderer.theme().guide : palette::ghost)
                           : palette::faintText);
        if (options.screenFrame) {
            const auto player =
                std::ranges::find_if(document.parts(), [](const Parts& parts) { return parts.traits.start; });
            const Vec2 start = player == document.parts().end() ? Vec2{} : player->centre;
            renderer.frame(screenAround(m_livePlayer.value_or(m_context.pointer.value_or(start)),
                                        document.level().header, art.decor.aspect),
                           {renderer.theme().isSolid() ? renderer.theme().guide : palette::lit, 1.5});
        }
        if (m_livePlayer)
            renderer.frame(Box::around(*m_livePlayer, personHull.half * document.level().header.figureScale()),
                           {palette::ghost, 1.5});
        renderer.setOpacity(0.6);
        paintActors(renderer, document.view.proposed, {});
        renderer.setOpacity(1);
        paintWiresOfSelection(renderer, document);
        tool().paint(renderer);
    }
    if (m_analysis.report())
        paintProblems(painter, camera(), m_analysis.report()->problems,
                      m_context.pointer ? std::optional(m_position) : std::nullopt);
    if (const auto& solution = m_analysis.solution(); solution && solution->stuckAt)
        paintStuckMark(painter, camera(), *solution->stuckAt);
    if (options.showsReach())
        paintChip(painter, {8, 8},
                  options.reachByOrder ? Tr::tr("Opens first: yellow, then green, blue and pink")
                                       : wordsFor(document.level().header.mode).reachLegend.text());
    if (const int entered = document.entered(); entered != GroupTree::none) {
        const int copies = countOfCopies(document, entered);
        const Actor& group = document.level().actors[entered];
        const QString name = group.notes().name.isEmpty()
                                 ? QStringLiteral("%1 #%2").arg(group.label().text()).arg(group.id)
                                 : group.notes().name.simplified().left(40);
        paintChip(painter, {8, options.showsReach() ? 36.0 : 8.0},
                  copies > 1 ? Tr::tr("Inside %1 · Edits reach all %2 linked copies · Esc: come out")
                                   .arg(name, QString::number(copies))
                             : Tr::tr("Inside %1 · Esc: come out").arg(name));
    }
    if (const QString summary = m_runs.summary(); !summary.isEmpty())
        paintChip(painter, {viewSize().x / 2, viewSize().y - 8}, summary, Qt::AlignHCenter | Qt::AlignBottom);
    if (const QString file =
            m_context.pointer ? runMarkedAt(m_runs.routes(), *m_context.pointer, 12 / camera().zoom) : QString();
        !file.isEmpty())
        paintChip(painter, m_position + QPointF(12, 12), file);
    paintFeedback(painter, camera(), m_context.feedback, m_position);
}

} // namespace kekkai
