#include "wall_painter.h"

#include "palette.h"
#include "sorting.h"

namespace kekkai {

namespace {

using palette::faded;
using palette::mixed;
using palette::shaded;

constexpr Color gold = 0xffffd070;
constexpr Color lacquer = 0xff211a26;
/// Walls are seen a little from the front, so their tops stand up the screen and their shadows fall down it.
constexpr Vec2 up{0, -1};
constexpr Vec2 shade{1.5, 4};

} // namespace

void WallPainter::lay(Coat coat, const Wall& wall, Vec2 offset, Pen pen) {
    for (const Segment& edge : wall.edges)
        m_coats[coat].push_back({{edge.a + offset, edge.b + offset}, pen});
}

void WallPainter::spike(Coat coat, Vec2 root, Vec2 reach, Color color, double width) {
    Pen pen = m_renderer.penOf(color, width);
    pen.tapers = true;
    m_coats[coat].push_back({{root, root + reach}, pen});
}

std::vector<Vec2> WallPainter::postsOf(const Wall& wall) {
    constexpr double shortestSpan = 14;
    constexpr double slightestTurn = 0.96; // Its cosine.
    std::vector<Vec2> posts{wall.edges.front().a, wall.edges.back().b};
    for (size_t i = 1; i < wall.edges.size(); ++i)
        if (const Vec2 in = wall.edges[i - 1].delta(), out = wall.edges[i].delta();
            std::min(length(in), length(out)) >= shortestSpan &&
            dot(in, out) < slightestTurn * length(in) * length(out))
            posts.push_back(wall.edges[i].a);
    return posts;
}

void WallPainter::addFence(const Wall& wall) {
    lay(Shadow, wall, shade, m_renderer.penOf(m_theme.shadow, 7 * wall.size, 5));
    lay(Side, wall, up * -1.4, m_renderer.penOf(shaded(wall.color, 0.48), 4.6 * wall.size));
    lay(Top, wall, up * 1.4, m_renderer.penOf(wall.color, 4.6 * wall.size));
    lay(Trim, wall, Vec2{-0.7, -2.2}, m_renderer.penOf(mixed(wall.color, gold, 0.42), 1.1 * wall.size));
    for (const Vec2 at : postsOf(wall)) {
        m_coats[Post].push_back({{at - up * 1.4, at + up * 2.4}, m_renderer.penOf(lacquer, 7 * wall.size)});
        dab(Cap, at + up * 2.6, gold, 3.2 * wall.size);
    }
}

/// A line that swells and thins, with a wash beside it, and heavier where the brush was put down.
void WallPainter::addBrushStroke(const Wall& wall) {
    lay(Shadow, wall, shade * 0.8, m_renderer.penOf(m_theme.shadow, 8 * wall.size, 6));
    lay(Top, wall, {}, m_renderer.penOf(wall.color, 2.6 * wall.size));
    constexpr double spacing = 4;
    along(wall, spacing, [&](const EdgeMark& mark) {
        constexpr int marksInSwell = 7;
        const std::int64_t swell = mark.index / marksInSwell;
        const double share = static_cast<double>(mark.index % marksInSwell) / marksInSwell;
        const double weight = std::lerp(scatterOf(wall.seed + swell), scatterOf(wall.seed + swell + 1), share);
        const Vec2 middle = mark.at + leftOf(mark.along) * (weight - 0.5);
        m_coats[Top].push_back({{middle - mark.along * (spacing / 2), middle + mark.along * (spacing / 2)},
                                m_renderer.penOf(wall.color, (2.4 + std::round(weight * 10) * 0.28) * wall.size)});
        if (weight > 0.62 && mark.index % 2 == 0) {
            const Vec2 streak = middle + leftOf(mark.along) * ((scatterOf(wall.seed - swell) - 0.5) * 2.2 * wall.size);
            m_coats[Trim].push_back({{streak - mark.along * 3.4, streak + mark.along * 3.4},
                                     m_renderer.penOf(faded(m_theme.ground, 0.3), 0.45)});
        }
    });
    dab(Top, wall.edges.front().a, wall.color, 5.6 * wall.size);
}

void WallPainter::addHedge(const Wall& wall) {
    const Color dark = shaded(wall.color, 0.58);
    lay(Shadow, wall, shade, m_renderer.penOf(m_theme.shadow, 10 * wall.size, 5));
    lay(Side, wall, up * -1.2, m_renderer.penOf(dark, 7.4 * wall.size));
    lay(Top, wall, up * 1.2, m_renderer.penOf(wall.color, 6.2 * wall.size));
    along(wall, 5.5 * wall.size, [&](const EdgeMark& mark) {
        const double chance = scatterOf(wall.seed + mark.index);
        const Vec2 at = mark.at + leftOf(mark.along) * ((mark.index % 2 == 0 ? 1 : -1) * (0.5 + chance) * wall.size);
        dab(Side, at - up * 0.6, dark, 7.8 * wall.size);
        dab(Top, at + up * 1.4, wall.color, 6.2 * wall.size);
        dab(Trim, at + Vec2{-0.7, -2.3}, mixed(wall.color, 0xffd8f080, chance > 0.5 ? 0.3 : 0.16), 3.4 * wall.size);
        if (scatterOf(wall.seed - mark.index) > 0.93)
            dab(Cap, at + up * 1.6, 0xfffff0f4, 2 * wall.size);
    });
}

/// A lip, the face of the drop below it, and the shadow at its foot. Arrowheads point the way down.
void WallPainter::addLedge(const Wall& wall) {
    const bool ink = m_theme.name == ThemeName::Ink;
    for (const Segment& edge : wall.edges) {
        const Vec2 down = edge.arrow() * wall.size;
        m_coats[Drop].push_back(
            {{edge.a + down * 6.5, edge.b + down * 6.5}, m_renderer.penOf(m_theme.shadow, 9 * wall.size, 7)});
        if (!ink)
            m_coats[Bank].push_back(
                {{edge.a + down * 2.6, edge.b + down * 2.6},
                 m_renderer.penOf(shaded(wall.color, m_theme.name == ThemeName::Garden ? 0.85 : 0.5),
                                  5.6 * wall.size)});
    }
    const Color lip = m_theme.name == ThemeName::Garden ? mixed(m_theme.ground, white, 0.4) : wall.color;
    lay(Top, wall, {}, m_renderer.penOf(lip, (ink ? 1.6 : 2.2) * wall.size));
    along(wall, 5 * wall.size, [&](const EdgeMark& mark) {
        const Vec2 down = leftOf(mark.along) * wall.size;
        const double depth = (ink ? 5 : 3.4) + (ink ? 4 : 1.6) * scatterOf(wall.seed + mark.index);
        spike(Side, mark.at, down * depth,
              ink ? wall.color : shaded(wall.color, m_theme.name == ThemeName::Garden ? 0.55 : 0.3), 1.6 * wall.size);
        if (mark.index % 5 != 2)
            return;
        for (const double side : {-1.0, 1.0}) {
            const Segment barb{mark.at + down * 9.5 + mark.along * (side * 2.8 * wall.size), mark.at + down * 12.5};
            m_coats[Trim].push_back({barb, m_renderer.penOf(ink ? wall.color : white, 1.2)});
            if (!ink)
                m_coats[Side].push_back({barb, m_renderer.penOf(shaded(wall.color, 0.45), 2.8)});
        }
    });
}

/// A barred gate of the flag's colour.
void WallPainter::addDoor(const Wall& wall) {
    lay(Shadow, wall, shade, m_renderer.penOf(m_theme.shadow, 8 * wall.size, 5));
    lay(Side, wall, {}, m_renderer.penOf(m_theme.outline, 8.2 * wall.size));
    lay(Top, wall, {}, m_renderer.penOf(wall.color, 5.8 * wall.size));
    along(wall, 7 * wall.size, [&](const EdgeMark& mark) {
        const Vec2 across = leftOf(mark.along) * (1.8 * wall.size);
        m_coats[Trim].push_back(
            {{mark.at - across, mark.at + across}, m_renderer.penOf(mixed(wall.color, white, 0.85), 2.2 * wall.size)});
    });
}

/// Flames, or thorns on both sides.
void WallPainter::addHarm(const Wall& wall) {
    const bool burns = m_theme.name == ThemeName::Shrine;
    lay(Shadow, wall, burns ? Vec2{} : shade * 0.6,
        m_renderer.penOf(burns ? faded(wall.color, 0.35) : m_theme.shadow, (burns ? 16 : 6) * wall.size,
                         burns ? 14 : 5));
    lay(Top, wall, {}, m_renderer.penOf(wall.color, 2.8 * wall.size));
    along(wall, (burns ? 6.5 : 4.5) * wall.size, [&](const EdgeMark& mark) {
        const double chance = scatterOf(wall.seed + mark.index);
        const Vec2 side = leftOf(mark.along) * (mark.index % 2 == 0 ? 1 : -1);
        if (burns) {
            const double flicker = Rotation::degrees(360 * chance + 11 * wall.time).sin;
            const Vec2 reach = (up * (8 + 2 * flicker) + side * 2.6) * wall.size;
            spike(Top, mark.at, reach, wall.color, 6 * wall.size);
            spike(Trim, mark.at, reach * 0.55, mixed(wall.color, white, 0.75), 2.8 * wall.size);
            return;
        }
        spike(Top, mark.at, (side * (5.5 + 2 * chance) + mark.along * 2) * wall.size, wall.color, 3.6 * wall.size);
        if (m_theme.name == ThemeName::Garden && chance > 0.6)
            dab(Trim, mark.at, mixed(wall.color, 0xffff5080, 0.7), 2.4 * wall.size);
    });
}

void WallPainter::add(const Parts& parts, const Appearance& appearance) {
    const Pose pose = appearance.poseOf(parts);
    std::vector<Segment> edges;
    for (const Segment& drawn : parts.edges()) {
        const Segment edge = pose.place(drawn);
        // A door slides open from the middle.
        edges.push_back(appearance.there >= 1 ? edge : Segment{edge.a, lerp(edge.a, edge.b, appearance.there / 2)});
        if (appearance.there < 1)
            edges.push_back({lerp(edge.b, edge.a, appearance.there / 2), edge.b});
    }
    const Color color = colorOf(m_theme, parts);
    const Wall wall{edges, appearance.lit && !showsAsDoor(parts) ? mixed(color, palette::lit, 0.35) : color,
                    std::max(0.2, parts.styled().lineWidth), appearance.time, parts.id * 7919};
    if (appearance.isSelected())
        lay(Halo, wall, {}, {faded(palette::selection, 0.75), m_renderer.penOf(0, 9 * wall.size).width + 5});
    if (parts.traits.oneWay)
        addLedge(wall);
    if (parts.traits.harmful)
        addHarm(wall);
    else if (parts.traits.oneWay)
        return;
    else if (showsAsDoor(parts))
        addDoor(wall);
    else if (m_theme.name == ThemeName::Shrine)
        addFence(wall);
    else if (m_theme.name == ThemeName::Ink)
        addBrushStroke(wall);
    else
        addHedge(wall);
}

void WallPainter::finish() {
    for (std::vector<Stroke>& coat : m_coats) {
        sortStably(coat, [](const Stroke& a, const Stroke& b) {
            return std::tie(a.pen.color, a.pen.width, a.pen.tapers) < std::tie(b.pen.color, b.pen.width, b.pen.tapers);
        });
        for (const Stroke& stroke : coat)
            m_renderer.stroke(stroke.line, stroke.pen);
        coat.clear();
    }
}

} // namespace kekkai
