#include "gamepads.h"

#include <QLibrary>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace kekkai {

namespace {

class Sdl {
public:
    Sdl() {
        if (!(m_library.load() && setHint && initSubSystem && update))
            return;
        setHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        setHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        m_isReady = initSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }

    void addPads(PadButtons& buttons) {
        if (!m_isReady)
            return;
        update();
        flushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        std::erase_if(m_pads, [&](SDL_GameController* pad) {
            const bool isGone = isAttached(pad) == SDL_FALSE;
            if (isGone)
                close(pad);
            return isGone;
        });
        for (int device = 0; device < countDevices(); ++device)
            if (SDL_GameController* pad = isPad(device) == SDL_TRUE && !padOf(idOf(device)) ? open(device) : nullptr)
                m_pads.push_back(pad);
        for (SDL_GameController* pad : m_pads)
            buttons.add(buttonsOf(pad), {axis(pad, SDL_CONTROLLER_AXIS_LEFTX) / 32768.0,
                                         axis(pad, SDL_CONTROLLER_AXIS_LEFTY) / 32768.0});
    }

private:
    unsigned buttonsOf(SDL_GameController* pad) const {
        const auto has = [&](SDL_GameControllerButton which) { return button(pad, which) != 0; };
        // In the order of Button.
        const std::array held{has(SDL_CONTROLLER_BUTTON_DPAD_UP),   has(SDL_CONTROLLER_BUTTON_DPAD_RIGHT),
                              has(SDL_CONTROLLER_BUTTON_DPAD_DOWN), has(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
                              has(SDL_CONTROLLER_BUTTON_A),         false,
                              has(SDL_CONTROLLER_BUTTON_B),         has(SDL_CONTROLLER_BUTTON_START)};
        unsigned bits = 0;
        for (size_t place = 0; place < held.size(); ++place)
            bits |= held[place] ? 1U << place : 0;
        return bits;
    }

#if defined(Q_OS_WIN)
    QLibrary m_library{QStringLiteral("SDL2")};
#else
    QLibrary m_library{QStringLiteral("SDL2-2.0"), 0};
#endif
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name that is declared
#define KEKKAI_SDL(name, function)                                                                                     \
    decltype(&(function)) name = reinterpret_cast<decltype(&(function))>(m_library.resolve(#function))
    KEKKAI_SDL(setHint, SDL_SetHint);
    KEKKAI_SDL(initSubSystem, SDL_InitSubSystem);
    KEKKAI_SDL(update, SDL_GameControllerUpdate);
    KEKKAI_SDL(flushEvents, SDL_FlushEvents);
    KEKKAI_SDL(countDevices, SDL_NumJoysticks);
    KEKKAI_SDL(isPad, SDL_IsGameController);
    KEKKAI_SDL(idOf, SDL_JoystickGetDeviceInstanceID);
    KEKKAI_SDL(padOf, SDL_GameControllerFromInstanceID);
    KEKKAI_SDL(open, SDL_GameControllerOpen);
    KEKKAI_SDL(close, SDL_GameControllerClose);
    KEKKAI_SDL(isAttached, SDL_GameControllerGetAttached);
    KEKKAI_SDL(button, SDL_GameControllerGetButton);
    KEKKAI_SDL(axis, SDL_GameControllerGetAxis);
#undef KEKKAI_SDL
    // NOLINTEND(bugprone-macro-parentheses)
    bool m_isReady = false;
    std::vector<SDL_GameController*> m_pads;
};

} // namespace

void Gamepads::poll(const std::function<void(Button, bool)>& changed) {
    static Sdl sdl;
    sdl.addPads(m_buttons);
    m_buttons.report(changed);
}

} // namespace kekkai
