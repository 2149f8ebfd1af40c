#pragma once

#include "game/game_view.h"

namespace kekkai {

// The on-screen buttons that stand in for keys. They never take the keyboard from the game.

constexpr int padButtonSide = 48;

QWidget* makeDirectionPad(GameView& view);
QWidget* makeActionButton(GameView& view);
QWidget* makePauseButton(const std::function<void()>& onClick);

} // namespace kekkai
