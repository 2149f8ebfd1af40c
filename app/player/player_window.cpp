#include "player_window.h"

#include "dialogs.h"
#include "files.h"
#include "retranslate.h"

#include <QRandomGenerator>
#include <QShortcut>
#include <QTouchEvent>

namespace kekkai {

PlayerWindow::PlayerWindow(std::vector<Game> games)
    : m_games(std::move(games)), m_clock(*this, [this] { tick(); }, [this](double blend) { showFrame(blend); }) {
    viewport()->setAttribute(Qt::WA_AcceptTouchEvents);
    viewport()->setMouseTracking(true);
    m_entry->setObjectName(QStringLiteral("entry"));
    m_entry->setAlignment(Qt::AlignCenter);
    m_entry->hide();
    m_entry->installEventFilter(this);
    connect(m_entry, &QLineEdit::textEdited, this,
            [this](const QString& text) { m_frontend->type(text.toStdString()); });
    new QShortcut(Qt::Key_F11, this, this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    setMinimumSize(320, 240);
    resizeWithinScreen(*this, {1100, 660});
    open(m_games.front());
    onLanguage(this, [this] { showTitle(); });
}

void PlayerWindow::open(Game game) {
    m_frontend.reset();
    m_host = std::make_unique<DesktopHost>(std::move(game), m_games, *this);
    m_frontend = std::make_unique<Frontend>(m_host->data(), *m_host, QRandomGenerator::global()->generate());
    m_frontend->resize(viewSize(), devicePixelRatioF());
    connect(m_host.get(), &DesktopHost::quitRequested, this, &QWidget::close, Qt::QueuedConnection);
    connect(
        m_host.get(), &DesktopHost::openRequested, this,
        [this](int other) { other < 0 ? askToOpen() : open(m_games[other]); }, Qt::QueuedConnection);
    showTitle();
}

void PlayerWindow::askToOpen() {
    const QString path = askOpenPath(this, Tr::tr("Open a Game"), QDir::homePath(), Tr::tr("Kekkai packs (*.json)"));
    if (!path.isEmpty())
        attempt(this, Tr::tr("The file could not be opened."), [&] { open(Game::of(loadPack(path).content, path)); });
}

void PlayerWindow::showTitle() {
    setWindowTitle(
        shown(game().pack->name).simplified().left(100).replace(QStringLiteral("[*]"), QStringLiteral("[*][*]")));
}

void PlayerWindow::playtest(const Start& start) {
    m_frontend->tryOut(start);
}

void PlayerWindow::tick() {
    // Finding the pads takes a moment, which the title is not to wait for.
    if (m_hasPainted)
        m_pads.poll([this](Button button, bool isDown) {
            isDown ? m_frontend->press(button, Device::Pad) : m_frontend->release(button);
        });
    m_frontend->tick();
}

void PlayerWindow::showFrame(double blend) {
    m_blend = blend;
    followField();
    const Menu* menu = m_frontend->menu();
    const MenuItem* item = menu ? &menu->page().items[menu->focus()] : nullptr;
    if (const QString name = item ? QString::fromStdString(item->label + ' ' + item->value).trimmed() : Tr::tr("Game");
        name != accessibleName())
        setAccessibleName(name);
    redraw();
}

const TypingField* PlayerWindow::field() const {
    const Menu* menu = m_frontend->menu();
    return menu && menu->page().field ? &*menu->page().field : nullptr;
}

void PlayerWindow::followField() {
    const TypingField* own = field();
    if (!own && m_entry->isVisible()) {
        m_entry->hide();
        setFocus();
    }
    if (!own)
        return;
    const QRect place = toQt(m_frontend->toView(own->box)).toRect();
    const PanelStyle& style = panelStyleOf(m_host->data().theme);
    if (m_entry->isHidden() || m_entry->geometry() != place)
        m_entry->setStyleSheet(
            QStringLiteral("background: transparent; color: %1; border: 2px solid %2; font-size: %3px")
                .arg(QColor(style.text).name(), QColor(style.accent).name(), QString::number(place.height() / 2)));
    m_entry->setGeometry(place);
    m_entry->setMaxLength(own->longest);
    if (const QString text = QString::fromStdString(own->text); text != m_entry->text())
        m_entry->setText(text);
    m_entry->show();
    m_entry->setFocus();
}

void PlayerWindow::paintPicture(Renderer& renderer, PainterSurface& /*surface*/) {
    m_frontend->paintPicture(renderer, m_blend);
}

void PlayerWindow::paintOverlay(QPainter& painter) {
    PainterSurface surface(painter);
    m_frontend->paintOverlay(surface, m_blend);
    m_hasPainted = true;
}

bool PlayerWindow::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || type == QEvent::WindowActivate)
        m_clock.start();
    if (m_frontend && (type == QEvent::Hide || type == QEvent::WindowDeactivate)) {
        m_keys.clear();
        m_frontend->suspend();
        m_clock.stop();
        redraw();
    }
    if (m_frontend && type == QEvent::WindowStateChange)
        m_frontend->rereadOptions();
    return LevelView::event(event);
}

bool PlayerWindow::viewportEvent(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Wheel) {
        m_wheel -= static_cast<QWheelEvent*>(event)->angleDelta().y();
        if (std::abs(m_wheel) >= QWheelEvent::DefaultDeltasPerStep)
            m_frontend->scroll(std::exchange(m_wheel, 0) > 0 ? 1 : -1);
        return true;
    }
    if (type == QEvent::TouchCancel)
        m_frontend->suspend();
    const bool isTouch = type == QEvent::TouchBegin || type == QEvent::TouchUpdate || type == QEvent::TouchEnd;
    const bool isPress = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
    if (!isTouch && !isPress && type != QEvent::MouseButtonRelease && type != QEvent::MouseMove)
        return LevelView::viewportEvent(event);
    if (!isTouch && type != QEvent::MouseMove && static_cast<QMouseEvent*>(event)->button() != Qt::LeftButton)
        return true;
    if (isTouch || isPress)
        m_clock.start();
    for (const QEventPoint& point : static_cast<QPointerEvent*>(event)->points()) {
        const int finger = isTouch ? point.id() : -1;
        if (isTouch ? point.state() == QEventPoint::Pressed : isPress)
            m_frontend->pointerDown(finger, toVec(point.position()));
        else if (isTouch ? point.state() == QEventPoint::Released : type == QEvent::MouseButtonRelease)
            m_frontend->pointerUp(finger, toVec(point.position()));
        else
            m_frontend->pointerMove(finger, toVec(point.position()));
    }
    followField();
    event->accept();
    return true;
}

bool PlayerWindow::eventFilter(QObject* watched, QEvent* event) {
    // The key that opened the text field is let go in it.
    if (watched == m_entry && event->type() == QEvent::KeyRelease)
        keyReleaseEvent(static_cast<QKeyEvent*>(event));
    return LevelView::eventFilter(watched, event);
}

void PlayerWindow::resizeEvent(QResizeEvent* event) {
    LevelView::resizeEvent(event);
    m_frontend->resize(viewSize(), devicePixelRatioF());
}

void PlayerWindow::keyPressEvent(QKeyEvent* event) {
    m_clock.start();
    const std::optional<Button> button = m_keys.press(*event);
    // While there is a text field, only the keys that it has no use for come here.
    if (const TypingField* own = field(); own && button == Button::Action)
        m_frontend->finishTyping();
    else if (button && (!own || button == Button::Back))
        m_frontend->press(*button, Device::Keyboard);
    followField();
}

void PlayerWindow::keyReleaseEvent(QKeyEvent* event) {
    if (const auto button = m_keys.release(*event))
        m_frontend->release(*button);
}

} // namespace kekkai
