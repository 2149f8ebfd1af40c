#pragma once

#include "figures.h"

namespace kekkai {

/// Its fill and its texture, if it has either and is closed.
void paintInside(Renderer& renderer, const Parts& parts, const Appearance& appearance);
/// Floors, pictures, tiles and words.
void paintScenery(Renderer& renderer, const Parts& parts, const Appearance& appearance);
/// A built-in pattern, of which a corner lies at `origin`.
void paintPattern(Renderer& renderer, std::span<const Vec2> corners, Pattern pattern, Color base,
                  Surface::Tiling placing = {}, double scale = 1);
/// What stands for a picture that cannot be drawn.
void paintPlaceholder(Renderer& renderer, Vec2 at, const TurnedBox& box);
/// Whether it hides all that is in view.
bool coversView(Renderer& renderer, const Parts& parts);

/// Of a block or a closed shape, as posed.
std::vector<Vec2> outlineOf(const Renderer& renderer, const Parts& parts, const Appearance& appearance);
/// The whole turn of one that turns.
Rotation turnOf(const Parts& parts, const Appearance& appearance);
inline bool isCrisp(Scaling scaling, const Surface::PictureFacts& facts) {
    return scaling == Scaling::Auto ? facts.isPixelArt : scaling == Scaling::Crisp;
}

/// A part of a picture of this size, as a cutting gives it.
inline Box sharesOf(const Box& part, Vec2 size) {
    const auto shares = [&](Vec2 corner) { return Box{{}, {1, 1}}.nearest({corner.x / size.x, corner.y / size.y}); };
    return {shares(part.low), shares(part.high)};
}

} // namespace kekkai
