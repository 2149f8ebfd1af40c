#pragma once

#include "panels.h"
#include "surface.h"
#include "world.h"

namespace kekkai {

// These draw in the game screen's own units, in which it is `screen` in size. The HUD lies above it, from
// y = -hudHeight.

constexpr double hudHeight = 24;

void paintHud(TextSurface& surface, Vec2 screen, const World& world, const std::string& stageNumber, Language language);
/// Over what the action key would work, which is at `at`.
void paintPrompt(TextSurface& surface, Vec2 screen, std::string_view text, Vec2 at);
// Each keeps to the side of the screen that the player is not on. `playerY` is where it is.
void paintMessage(TextSurface& surface, Vec2 screen, std::string_view speaker, std::string_view text, double playerY,
                  const PanelStyle& panel);
void paintCaption(TextSurface& surface, Vec2 screen, std::string_view text, double playerY);
struct Banner {
    std::string title;
    std::vector<std::string> details = {};
    double openness = 1; ///< From 0, as it slides in.
};
void paintBanner(TextSurface& surface, Vec2 screen, const Banner& banner, double playerY, const PanelStyle& panel);

/// As minutes, seconds and tenths.
std::string timeText(std::int64_t ticks);

} // namespace kekkai
