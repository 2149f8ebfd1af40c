#pragma once

#include "words.h"

#include <cstdint>
#include <optional>

namespace kekkai {

/// 0xAARRGGBB, not premultiplied.
using Color = std::uint32_t;

enum class Person : std::uint8_t { Usual, Priest, Maiden, Villager, Elder, Child, Pedlar, Samurai, Fox };
/// How a picture is enlarged. Auto keeps one of few colours crisp.
enum class Scaling : std::uint8_t { Auto, Crisp, Smooth };

/// How an actor is drawn, where that is not left to the theme. Play reads none of it.
struct Style {
    std::optional<Color> fill;
    std::string texture; ///< A file, or a built-in pattern.
    double textureScale = 1;
    double lineWidth = 1; ///< Times the theme's.
    double opacity = 1;
    bool invisible = false; ///< In play.
    Scaling scaling = Scaling::Auto;

    std::string picture; ///< An image's file, or a figure's sprite sheet.
    int frames = 1;
    int facings = 1;
    double spriteScale = 1;
    Person person = Person::Usual;

    bool front = false; ///< Of the player.
    bool locked = false;
    bool flipped = false;
    Words text = {};
    double textSize = 0;

    bool isFilled() const { return fill || !texture.empty(); }
};

} // namespace kekkai
