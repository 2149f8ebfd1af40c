#pragma once

#include "camera.h"
#include "hud.h"

namespace kekkai {

/// What the player has last used.
enum class Device { Keyboard, Pad, Pointer };

/// A world as it shows in a view: its screen, under the HUD, with margins round them.
struct StageView {
    const World& world;
    Vec2 size; ///< Of the view, in the host's pixels.
    Aspect aspect = Aspect::Standard;
    double blend = 1;
    double ratio = 1; ///< The device's pixels for each of those.

    /// What is written over it.
    struct Overlay {
        Language language = Language::English;
        ThemeName theme = ThemeName::Neon;
        std::string stageNumber;
        Device device = Device::Keyboard;
        std::optional<Banner> banner = {};
        bool isReplay = false;
    };

    /// Where the level shows.
    Box screen() const;
    Camera camera() const;
    /// It leaves the surface's frame as the host's pixels.
    void paint(TextSurface& surface, const Overlay& overlay) const;
};

} // namespace kekkai
