#pragma once

#include "controls.h"

#include <functional>

namespace kekkai {

/// Every gamepad that is plugged in, as one. It goes through SDL 2, which is loaded at the first poll, so that no
/// command pays for that. Without SDL there are none.
class Gamepads {
public:
    /// Calls `changed` for each button that has gone down or up since the last call.
    void poll(const std::function<void(Button button, bool isDown)>& changed);

private:
    PadButtons m_buttons;
};

} // namespace kekkai
