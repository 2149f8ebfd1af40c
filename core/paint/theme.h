#pragma once

#include "decor.h"
#include "patterns.h"

namespace kekkai {

/// The colours of a level's world. The shapes go by `name`.
struct Theme {
    ThemeName name = ThemeName::Neon;
    Pattern floor = Pattern::Stars;
    Pattern usualFill = Pattern::Stone; ///< For a floor that has no fill of its own.
    Color ground = 0;
    Color outside = 0;
    Color shadow = 0;
    Color outline = 0; ///< Of figures.
    Color wall = 0;
    Color ledge = 0;
    Color harm = 0;
    Color block = 0;
    Color body = 0;
    Color magic = 0;
    Color gem = 0;
    Color checkpoint = 0;
    Color goal = 0;
    Color claimed = 0;
    Color trail = 0;
    Color spark = 0;
    Color words = 0;
    Color guide = 0; ///< Lines that stop nothing, and the editor's marks.

    /// Its walls have body, and cast shadows.
    bool isSolid() const { return name != ThemeName::Neon; }
};

const Theme& themeOf(ThemeName name);

} // namespace kekkai
