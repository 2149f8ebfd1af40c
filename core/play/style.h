#pragma once

#include "tile_grid.h"
#include "words.h"

#include <cstdint>
#include <memory>
#include <optional>

namespace kekkai {

/// 0xAARRGGBB, not premultiplied.
using Color = std::uint32_t;
constexpr Color white = 0xffffffff;

enum class Person : std::uint8_t { Usual, Priest, Maiden, Villager, Elder, Child, Pedlar, Samurai, Fox };
/// How a picture is enlarged. Auto keeps one of few colours crisp.
enum class Scaling : std::uint8_t { Auto, Crisp, Smooth };

enum class Align : std::uint8_t { Start, Middle, End };

/// How words on the floor are set.
struct Lettering {
    double size = 0;
    Vec2 box = {}; ///< Times the size. They are aligned in it, and may overflow it.
    Align across = Align::Middle;
    Align down = Align::Middle;
    bool wraps = false;
    bool bold = true;
    bool italic = false;
};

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
    Lettering lettering = {};
    Box crop = {}; ///< Of an image's picture, in its pixels. Empty for the whole.
    std::shared_ptr<const TileGrid> tiles = {};
    std::vector<std::string> sheets = {}; ///< The file of each of the grid's.

    bool isFilled() const { return fill || !texture.empty(); }
};

} // namespace kekkai
