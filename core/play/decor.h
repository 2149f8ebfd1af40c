#pragma once

#include "style.h"
#include "vec.h"

#include <array>
#include <memory>

namespace kekkai {

enum class ThemeName : std::uint8_t { Neon, Shrine, Ink, Garden };
enum class Aspect : std::uint8_t { Standard, Wide };

/// The names by which a level asks for what is built in.
inline constexpr std::array patternNames{"stone", "planks", "tatami", "grass", "sand", "water", "tiles"};
inline constexpr std::array tuneNames{"field", "enclose", "shrine", "ink", "garden", "none"};

/// How much of a level the game shows, in level pixels at a scale of 1.
constexpr Vec2 screenSizeOf(Aspect aspect) {
    return {aspect == Aspect::Wide ? 384.0 * 16 / 9 : 512, 384};
}

/// How a level as a whole is drawn.
struct Decor {
    ThemeName theme = ThemeName::Neon;
    std::optional<Color> background = {};
    Aspect aspect = Aspect::Standard;
    Language language = Language::English;
    /// The pack's, for a player that has none of its own.
    std::shared_ptr<const Style> hero = {};
    std::optional<Color> heroTint = {};
};

} // namespace kekkai
