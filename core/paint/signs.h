#pragma once

#include "renderer.h"

namespace kekkai {

/// What tells a flag from the others, by shape as well as colour. It follows from the name alone, so that a key and its
/// door agree. A name that begins with a colour's word, in either language, has that colour.
struct Sign {
    Color color = 0;
    int shape = 0;

    static Sign of(std::string_view flag);
    /// Whether its name begins with the word for that, in either language.
    static bool isSecret(std::string_view flag);
    static constexpr int kinds = 8;
    /// The word for one of the colours.
    static std::string_view colorWord(int index, Language language);
};

/// About the painter's centre.
void drawSign(FigurePainter painter, const Sign& sign, double radius, Color fill, Pen pen = {});
/// On a dark disc, so that it reads over a wall.
void paintBadge(Renderer& renderer, Vec2 at, const Sign& sign, double radius);
/// In a disc of radius 8.
void drawKey(FigurePainter painter, const Sign& sign);

} // namespace kekkai
