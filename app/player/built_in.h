#pragma once

#include "game.h"

namespace kekkai {

std::vector<Game> builtInGames();
Level sampleLevel();

} // namespace kekkai
