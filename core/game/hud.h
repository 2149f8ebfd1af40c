#pragma once

#include "surface.h"
#include "world.h"

namespace kekkai {

// These draw in the game screen's own units, in which it is `screen` in size. The HUD lies above it, from
// y = -hudHeight.

constexpr double hudHeight = 24;

/// In the language shown.
struct HudLabels {
    std::string score;
    std::string lives;
    std::string stage;
    std::string claimed;
    std::string gemsLeft;
};

void paintHud(TextSurface& surface, Vec2 screen, const World& world, const HudLabels& labels);
/// Over what the action key would work, which is at `at`.
void paintPrompt(TextSurface& surface, Vec2 screen, std::string_view text, Vec2 at);
// Each keeps to the side of the screen that the player is not on. `playerY` is where it is.
void paintMessage(TextSurface& surface, Vec2 screen, std::string_view speaker, std::string_view text, double playerY);
void paintCaption(TextSurface& surface, Vec2 screen, std::string_view text, double playerY);
void paintBanner(TextSurface& surface, Vec2 screen, std::string_view title, std::string_view detail, double playerY);

/// As minutes, seconds and tenths.
std::string timeText(std::int64_t ticks);

} // namespace kekkai
