#include "gamer.h"

#include "files.h"
#include "painter_surface.h"
#include "suite.h"

#include <QTest>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace kekkai {

namespace {

template <class Condition>
bool comes(const Condition& condition) {
    return QTest::qWaitFor(condition, 30000);
}

} // namespace

Gamer::Gamer(std::vector<Game> games, Hand hand) : m_window(std::move(games)), m_hand(hand) {
    m_window.setSpeed(4);
    m_window.resize(640, 400);
    m_window.show();
    m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window))
        qFatal("The window did not become active.");
    if (hand == Hand::Pad)
        replug();
}

Gamer::~Gamer() {
    if (m_pad >= 0)
        SDL_JoystickDetachVirtual(m_pad);
}

void Gamer::replug() {
    if (m_pad >= 0)
        SDL_JoystickDetachVirtual(m_pad);
    if (!comes([] { return SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0; }))
        qFatal("The game does not look for pads.");
    m_pad = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
    if (!comes([&] { return SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(m_pad)) != nullptr; }))
        qFatal("The game does not take up the pad.");
}

QString Gamer::page() const {
    const Menu* menu = m_window.frontend().menu();
    if (!menu)
        return {};
    std::string text = "|";
    for (const MenuLabel& label : menu->page().labels)
        text += label.text + '|';
    for (const MenuItem& item : menu->page().items)
        text += item.label + '|' + (item.value.empty() ? "" : item.value + '|');
    return QString::fromStdString(text);
}

bool Gamer::sees(const QString& text) const {
    const bool came = comes([&] { return shows(text); });
    if (!came)
        qWarning() << "No" << text << "in" << page();
    return came;
}

void Gamer::point(Vec2 at, bool isDown) {
    static QPointingDevice* const screen = QTest::createTouchDevice();
    const QPoint place = toQt(m_window.frontend().toView({at, at}).low).toPoint();
    QWindow* window = m_window.windowHandle();
    if (m_hand == Hand::Mouse)
        QTest::mouseEvent(isDown ? QTest::MousePress : QTest::MouseRelease, window, Qt::LeftButton, {}, place);
    else if (isDown)
        QTest::touchEvent(window, screen).press(0, place);
    else
        QTest::touchEvent(window, screen).release(0, place);
}

void Gamer::set(Button button, bool isDown) {
    const auto place = static_cast<size_t>(button);
    const Vec2 size = m_window.frontend().size();
    if (m_hand == Hand::Keys) {
        constexpr std::array keys{Qt::Key_Up,     Qt::Key_Right, Qt::Key_Down,   Qt::Key_Left,
                                  Qt::Key_Return, Qt::Key_G,     Qt::Key_Escape, Qt::Key_Escape};
        QTest::keyEvent(isDown ? QTest::Press : QTest::Release, m_window.windowHandle(), keys.at(place));
    } else if (m_hand == Hand::Pad) {
        SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(m_pad));
        // It goes across by the stick, and up and down by the D-pad.
        constexpr std::array buttons{SDL_CONTROLLER_BUTTON_DPAD_UP,   SDL_CONTROLLER_BUTTON_INVALID,
                                     SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_INVALID,
                                     SDL_CONTROLLER_BUTTON_A,         SDL_CONTROLLER_BUTTON_INVALID,
                                     SDL_CONTROLLER_BUTTON_B,         SDL_CONTROLLER_BUTTON_START};
        const Sint16 tilt = button == Button::Right ? 30000 : -30000;
        if (buttons.at(place) == SDL_CONTROLLER_BUTTON_INVALID)
            SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, isDown ? tilt : Sint16{0});
        else
            SDL_JoystickSetVirtualButton(pad, buttons.at(place), isDown ? 1 : 0);
        const auto isRead = [&] {
            return buttons.at(place) == SDL_CONTROLLER_BUTTON_INVALID
                       ? (SDL_JoystickGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX) != 0) == isDown
                       : (SDL_JoystickGetButton(pad, buttons.at(place)) != 0) == isDown;
        };
        // Event by event, or a slow machine would hold it until it repeats.
        for (const QDeadlineTimer deadline(30000); !isRead() && !deadline.hasExpired();)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    } else {
        constexpr std::array<Vec2, 4> ways{{{0, -36}, {36, 0}, {0, 36}, {-36, 0}}};
        point(button == Button::Pause ? TouchButtons::pauseIn(size).centre()
                                      : TouchButtons::padIn(size) + ways.at(place),
              isDown);
    }
}

void Gamer::tap(Button button) {
    set(button, true);
    set(button, false);
}

bool Gamer::choose(const QString& label) {
    const auto menu = [&] { return m_window.frontend().menu(); };
    if (!sees(label) || !comes([&] { return !menu()->isGuarded(); }))
        return false;
    const auto boxOf = [&] {
        const std::vector<MenuItem>& items = menu()->page().items;
        return std::ranges::find_if(items, [&](const MenuItem& item) { return item.label == label.toStdString(); })
            ->box;
    };
    const Vec2 wanted = boxOf().centre();
    if (m_hand == Hand::Mouse || m_hand == Hand::Finger) {
        const Vec2 spot = wanted + Vec2{boxOf().size().x / 3, 0};
        point(spot, true);
        point(spot, false);
        return true;
    }
    for (int presses = 0; presses < 40; ++presses) {
        const Vec2 way = wanted - menu()->page().items[menu()->focus()].box.centre();
        if (way == Vec2{}) {
            tap(Button::Action);
            return true;
        }
        if (std::abs(way.y) > 1)
            tap(way.y > 0 ? Button::Down : Button::Up);
        else
            tap(way.x > 0 ? Button::Right : Button::Left);
    }
    return false;
}

bool Gamer::chooses(const QString& labels) {
    const QStringList each = labels.split(QStringLiteral(" > "));
    return std::ranges::all_of(each, [&](const QString& label) { return choose(label); });
}

bool Gamer::walks(Button way) {
    if (!comes([&] { return page().isEmpty() && campaign().world().status == Status::Playing; }))
        return false;
    set(way, true);
    const bool isCleared = comes([&] { return campaign().world().status == Status::Cleared; });
    set(way, false);
    return isCleared;
}

bool Gamer::pauses() {
    tap(Button::Pause);
    return comes([&] { return !page().isEmpty(); });
}

Pack pearlRoad() {
    return loadPack(sourcePath("tests/data/version-2/game.json")).content;
}

} // namespace kekkai
