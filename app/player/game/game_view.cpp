#include "game_view.h"

#include "field/action.h"
#include "hud.h"
#include "keyboard.h"
#include "palette.h"
#include "retranslate.h"
#include "world_painter.h"

#include <QKeyEvent>

namespace kekkai {

namespace {

/// W, A, S and D are places on the keyboard, whatever is printed there. The other keys go by their names.
std::optional<Key> gameKeyOf(const QKeyEvent& event) {
    switch (qwertyLetterAt(event).value_or(event.key())) {
    case Qt::Key_W:
        return Key::Up;
    case Qt::Key_S:
        return Key::Down;
    case Qt::Key_A:
        return Key::Left;
    case Qt::Key_D:
        return Key::Right;
    default:
        break;
    }
    switch (latinKeyOf(event)) {
    case Qt::Key_Up:
        return Key::Up;
    case Qt::Key_Down:
        return Key::Down;
    case Qt::Key_Left:
        return Key::Left;
    case Qt::Key_Right:
        return Key::Right;
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return Key::Action;
    case Qt::Key_G:
        return Key::GiveUp;
    default:
        return std::nullopt;
    }
}

quint32 physicalKey(const QKeyEvent& event) {
    return event.nativeScanCode() != 0 ? event.nativeScanCode() : static_cast<quint32>(event.key());
}

} // namespace

GameView::GameView() {
    setMinimumSize(256, 204);
    onLanguage(this, [this] {
        setAccessibleName(Tr::tr("Game"));
        redraw();
    });
}

void GameView::present(const World* world, double blend) {
    m_world = world;
    m_blend = blend;
    redraw();
}

Art GameView::shownArt() const {
    Art art = m_art;
    art.decor.language = shownLanguage();
    return art;
}

void GameView::setShowsHitShapes(bool shows) {
    m_showsHitShapes = shows;
    redraw();
}

Keys GameView::takeKeys() {
    Keys keys = std::exchange(m_tapped, {}) | m_buttonsDown;
    for (const Key key : std::as_const(m_keysDown))
        keys |= key;
    return keys;
}

void GameView::hold(Key key, bool down) {
    m_buttonsDown = down ? m_buttonsDown | key : m_buttonsDown.without(key);
    if (down)
        m_tapped |= key;
}

void GameView::releaseKeys() {
    m_keysDown.clear();
    m_buttonsDown = m_tapped = {};
}

QRectF GameView::screenRect() const {
    return mapped(Camera::fitting({{0, -hudHeight}, screenSize()}, viewSize()), kekkai::Box{{}, screenSize()});
}

Camera GameView::shownCamera() const {
    const QRectF screen = screenRect();
    const double zoom = screen.width() / screenSize().x / (m_world ? m_world->scene->rules.figureScale() : 1);
    if (!m_world)
        return {{}, zoom, viewSize()};
    const Vec2 focus = screenAround(shownPlayer(*m_world, m_blend), m_world->scene->rules, m_art.decor.aspect).centre();
    // Scrolling by whole pixels of the device keeps thin lines from shimmering.
    const double pixel = 1 / (zoom * devicePixelRatioF());
    return {Vec2{std::round(focus.x / pixel), std::round(focus.y / pixel)} * pixel -
                Vec2{0, hudHeight / 2 * m_world->scene->rules.figureScale()},
            zoom, viewSize()};
}

void GameView::paintPicture(Renderer& renderer, PainterSurface& /*surface*/) {
    if (m_world)
        paintWorld(renderer, *m_world, m_blend);
    if (m_world && m_showsHitShapes)
        paintHitShapes(renderer, *m_world);
}

void GameView::paintOverlay(QPainter& painter) {
    const QRectF screen = screenRect();
    for (const QRect& margin : QRegion(viewport()->rect()).subtracted(m_world ? screen.toAlignedRect() : QRect()))
        painter.fillRect(margin, QColor(palette::outside));
    if (!m_world)
        return;
    painter.save();
    painter.translate(screen.topLeft());
    painter.scale(screen.width() / screenSize().x, screen.width() / screenSize().x);
    PainterSurface surface(painter);
    paintHud(surface, screenSize(), *m_world,
             {Tr::tr("Score").toStdString(), Tr::tr("Lives").toStdString(), Tr::tr("Stage").toStdString(),
              Tr::tr("Claimed").toStdString(), Tr::tr("Gems left").toStdString()});
    const auto onScreen = [&](Vec2 point) {
        return (shownCamera().toView(point) - toVec(screen.topLeft())) * (screenSize().x / screen.width());
    };
    const double playerY = onScreen(m_world->player).y;
    const std::vector<Parts>& parts = m_world->scene->parts;
    if (const Words* message = m_world->message()) {
        paintMessage(surface, screenSize(), parts[*m_world->field()->speaker].wires().speaker.in(shownLanguage()),
                     message->in(shownLanguage()), playerY);
    } else if (m_world->field() && !m_world->isAway() && !m_world->hasEnded()) {
        if (const auto target = probeOf(*m_world).target()) {
            const QString verb = parts[*target].traits.talks ? Tr::tr("Space: talk") : Tr::tr("Space: pull");
            paintPrompt(surface, screenSize(), verb.toStdString(),
                        onScreen(m_world->centreOf(*target) - Vec2{0, parts[*target].hull.extent().y}));
        }
        if (const Words* caption = m_world->caption())
            paintCaption(surface, screenSize(), caption->in(shownLanguage()), playerY);
    }

    if (const auto banner = m_banner ? m_banner() : std::nullopt)
        paintBanner(surface, screenSize(), banner->title.toStdString(), banner->detail.toStdString(), playerY);
    painter.restore();
    if (m_showsReplayBadge)
        paintChip(painter, screen.topRight() + QPointF(-8, 8), u'▶' + (u' ' + Tr::tr("Replay")),
                  Qt::AlignRight | Qt::AlignTop);
    if (showsFocus() && !hasFocus())
        paintChip(painter, {screen.center().x(), screen.bottom() - 8},
                  Tr::tr("The editor has the keyboard. Click here to play."), Qt::AlignHCenter | Qt::AlignBottom);
}

bool GameView::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !isPlainKey(*static_cast<QKeyEvent*>(event)))
        return LevelView::event(event);
    event->accept();
    return true;
}

void GameView::keyPressEvent(QKeyEvent* event) {
    if (event->isAutoRepeat())
        return;
    if (const auto key = gameKeyOf(*event)) {
        m_keysDown.insert(physicalKey(*event), *key);
        m_tapped |= *key;
    } else if (event->key() == Qt::Key_Escape) {
        Q_EMIT escapePressed();
    } else if (latinKeyOf(*event) == Qt::Key_P || event->key() == Qt::Key_Pause) {
        Q_EMIT pausePressed();
    }
}

void GameView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat())
        m_keysDown.remove(physicalKey(*event));
}

void GameView::mousePressEvent(QMouseEvent* /*event*/) {
    Q_EMIT clicked();
}

void GameView::focusOutEvent(QFocusEvent* event) {
    releaseKeys();
    LevelView::focusOutEvent(event);
}

} // namespace kekkai
