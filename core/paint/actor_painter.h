#pragma once

#include "wall_painter.h"

namespace kekkai {

/// Draws many actors, given back to front. Whatever is scenery or is filled keeps its place in that order. Between
/// those, a theme's walls go down together, and the figures over them.
class ActorPainter {
public:
    explicit ActorPainter(Renderer& renderer)
        : m_renderer(renderer), m_walls(renderer), m_sorts(renderer.theme().isSolid() && !renderer.isPlain()) {}

    /// `parts` must last until `finish`.
    void add(const Parts& parts, const Appearance& appearance);
    void finish();

private:
    Renderer& m_renderer;
    WallPainter m_walls;
    bool m_sorts;
    std::vector<std::pair<const Parts*, Appearance>> m_figures;
};

} // namespace kekkai
