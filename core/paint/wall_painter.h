#pragma once

#include "along_edges.h"
#include "figures.h"

namespace kekkai {

/// Draws walls with a theme's body and shadow. They go down a coat at a time, so that those which meet are as one.
class WallPainter {
public:
    explicit WallPainter(Renderer& renderer) : m_renderer(renderer), m_theme(renderer.theme()) {}

    void add(const Parts& parts, const Appearance& appearance);
    void finish();

private:
    enum Coat { Halo, Drop, Bank, Shadow, Side, Top, Trim, Post, Cap, coats };
    struct Stroke {
        Segment line;
        Pen pen;
    };
    struct Wall {
        std::span<const Segment> edges; ///< As posed.
        Color color = 0;
        double size = 1; ///< Times the theme's.
        double time = 0;
        std::int64_t seed = 0;
    };

    void lay(Coat coat, const Wall& wall, Vec2 offset, Pen pen);
    void dab(Coat coat, Vec2 at, Color color, double width) {
        m_coats[coat].push_back({{at, at}, m_renderer.penOf(color, width)});
    }
    void spike(Coat coat, Vec2 root, Vec2 reach, Color color, double width);
    template <class Mark>
    void along(const Wall& wall, double spacing, Mark mark) const {
        alongEdges(m_renderer, wall.edges, std::identity(), spacing, mark);
    }
    /// Its two ends, and any corners that are far enough apart for posts.
    static std::vector<Vec2> postsOf(const Wall& wall);

    void addFence(const Wall& wall);
    void addBrushStroke(const Wall& wall);
    void addHedge(const Wall& wall);
    void addLedge(const Wall& wall);
    void addDoor(const Wall& wall);
    void addHarm(const Wall& wall);

    Renderer& m_renderer;
    const Theme& m_theme;
    std::array<std::vector<Stroke>, coats> m_coats;
};

} // namespace kekkai
