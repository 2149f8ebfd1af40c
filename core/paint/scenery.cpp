#include "scenery.h"

#include "palette.h"

namespace kekkai {

namespace {

constexpr Color missing = 0xffd040c0;

void strokeRound(Renderer& renderer, std::span<const Segment> edges, const Pose& pose, Pen pen) {
    for (const Segment& edge : edges)
        renderer.stroke(pose.place(edge), pen);
}

void paintTexture(Renderer& renderer, std::span<const Vec2> corners, const Style& style, Surface::Tiling placing) {
    const auto facts = renderer.surface().factsOf(style.texture);
    if (!facts)
        return paintPattern(renderer, corners, Pattern::Tiles, missing, placing, 0.5);
    placing.size = facts->size * style.textureScale;
    placing.crisp = isCrisp(style.scaling, *facts);
    placing.tile.key = facts->key + (placing.crisp ? 1 : 0);
    renderer.fillTiled(corners, placing, [&](Surface& tile, Vec2 size) {
        tile.drawPicture({.file = style.texture, .centre = size / 2, .half = size / 2, .crisp = placing.crisp});
    });
}

void paintImage(Renderer& renderer, const Parts& parts, Vec2 at, Rotation turn) {
    const Style& style = parts.styled();
    const auto facts = renderer.surface().factsOf(style.picture);
    if (!facts)
        return paintPlaceholder(renderer, at, {parts.hull.half, turn});
    const Vec2 half = parts.hull.half * renderer.camera().zoom;
    renderer.surface().drawPicture({style.picture,
                                    renderer.camera().toView(at),
                                    {style.flipped ? -half.x : half.x, half.y},
                                    turn,
                                    isCrisp(style.scaling, *facts),
                                    style.crop.isEmpty() ? Box{{}, {1, 1}} : sharesOf(style.crop, facts->size)});
}

} // namespace

Rotation turnOf(const Parts& parts, const Appearance& appearance) {
    if (!parts.traits.turns)
        return {};
    return Rotation::degrees(parts.angle + (appearance.moment ? parts.motion.degreesAt(*appearance.moment) : 0));
}

std::vector<Vec2> outlineOf(const Renderer& renderer, const Parts& parts, const Appearance& appearance) {
    std::vector<Vec2> corners;
    if (parts.form != Form::Hull) {
        // A figure of several loops is one outline, which goes from each back to where the first began.
        const Pose pose = appearance.poseOf(parts);
        const std::span<const Segment> edges = parts.edges();
        for (size_t i = 0; i < edges.size(); ++i) {
            corners.push_back(pose.place(edges[i].a));
            if (i + 1 == edges.size() || edges[i + 1].a != edges[i].b)
                corners.insert(corners.end(), {pose.place(edges[i].b), corners.front()});
        }
    } else if (parts.hull.radius > 0) {
        const int sides = std::clamp(static_cast<int>(5 * std::sqrt(parts.hull.radius / renderer.pixels(1))), 8, 2000);
        for (int side = 0; side < sides; ++side)
            corners.push_back(appearance.centreOf(parts) +
                              Rotation::degrees(360.0 * side / sides)({parts.hull.radius, 0}));
    } else {
        const auto box = TurnedBox{parts.hull.half, turnOf(parts, appearance)}.cornersAbout(appearance.centreOf(parts));
        corners.assign(box.begin(), box.end());
    }
    return corners;
}

void paintPattern(Renderer& renderer, std::span<const Vec2> corners, Pattern pattern, Color base,
                  Surface::Tiling placing, double scale) {
    if (scale < renderer.pixels(0.2))
        return renderer.fill(corners, base);
    const Fade fade(renderer, (base >> 24) / 255.0);
    placing.size = Vec2{1, 1} * (sideOf(pattern) * scale);
    placing.tile = {static_cast<int>(pattern), base | 0xff000000};
    renderer.fillTiled(corners, placing, [&](Surface& tile, Vec2 size) {
        drawPattern({tile, {}, size.x / sideOf(pattern)}, pattern, placing.tile.color);
    });
}

void paintInside(Renderer& renderer, const Parts& parts, const Appearance& appearance) {
    const Style& style = parts.styled();
    const std::span<const Segment> edges = parts.edges();
    const bool isOpen = parts.look == Look::Wall && (edges.size() < 3 || edges.front().a != edges.back().b);
    if (isOpen || !(style.isFilled() || parts.look == Look::Floor))
        return;
    const std::vector<Vec2> corners = outlineOf(renderer, parts, appearance);
    // What stands still is tiled from the level's corner, so that floors side by side match.
    Surface::Tiling placing;
    if (parts.motion.moves() || parts.traits.body || parts.angle != 0) {
        placing.origin = appearance.centreOf(parts);
        placing.turn = turnOf(parts, appearance);
    }
    if (const auto pattern = style.isFilled() ? patternNamed(style.texture) : renderer.theme().usualFill)
        return paintPattern(renderer, corners, *pattern, style.fill.value_or(usualColorOf(*pattern)), placing,
                            style.textureScale);
    if (style.fill)
        renderer.fill(corners, *style.fill);
    if (!style.texture.empty())
        paintTexture(renderer, corners, style, placing);
}

void paintPlaceholder(Renderer& renderer, Vec2 at, const TurnedBox& box) {
    const auto corners = box.cornersAbout(at);
    renderer.fill(corners, palette::faded(missing, 0.2));
    strokeRound(renderer, box.sidesAbout(at), {}, {missing, 1.5});
    renderer.stroke({corners[0], corners[2]}, {missing, 1.5});
    renderer.stroke({corners[1], corners[3]}, {missing, 1.5});
}

void paintScenery(Renderer& renderer, const Parts& parts, const Appearance& appearance) {
    const Style& style = parts.styled();
    const Vec2 at = appearance.centreOf(parts);
    const Rotation turn = turnOf(parts, appearance);
    if (parts.look == Look::Floor) {
        paintInside(renderer, parts, appearance);
        if (parts.tint && style.lineWidth > 0)
            strokeRound(renderer, parts.edges(), appearance.poseOf(parts),
                        renderer.penOf(*parts.tint, 1.5 * style.lineWidth));
    } else if (parts.look == Look::Image) {
        paintImage(renderer, parts, at, turn);
    } else if (style.tiles) {
        const Vec2 half = parts.hull.half * renderer.camera().zoom;
        renderer.surface().drawMosaic(
            {&style, renderer.camera().toView(at), {style.flipped ? -half.x : half.x, half.y}, turn});
    } else if (Lettering lettering = style.lettering; lettering.size > renderer.pixels(2)) {
        lettering.size *= renderer.camera().zoom;
        renderer.surface().drawWords(style.text.in(renderer.decor().language), renderer.camera().toView(at), lettering,
                                     turn, parts.tint.value_or(renderer.theme().words));
    }

    if (!appearance.isSelected())
        return;
    const Pen halo{palette::faded(palette::selection, 0.9), 2};
    if (parts.look == Look::Floor)
        strokeRound(renderer, parts.edges(), appearance.poseOf(parts), halo);
    else
        strokeRound(renderer, TurnedBox{parts.hull.half, turn}.sidesAbout(at), {}, halo);
}

bool coversView(Renderer& renderer, const Parts& parts) {
    if (parts.look != Look::Image || parts.angle != 0 || parts.motion.moves() || parts.isConditional() ||
        parts.styled().opacity < 1 || !parts.bounds.contains(renderer.camera().visible()))
        return false;
    const auto facts = renderer.surface().factsOf(parts.styled().picture);
    return facts && facts->isOpaque;
}

} // namespace kekkai
