#include "nav_mesh.h"

namespace kekkai {

int NavMesh::cellAt(Vec2 point) const {
    int node = m_area.contains(point) ? m_root : noCell;
    while (node >= 0)
        node = depthIn(m_cuts[node].plane, point) >= 0 ? m_cuts[node].inside : m_cuts[node].outside;
    return leaf(node);
}

std::vector<int> NavMesh::cellsNear(const Box& area) const {
    std::vector<int> cells;
    for (std::vector<int> pending{m_root}; !pending.empty();) {
        const int node = pending.back();
        pending.pop_back();
        if (node < noCell && boundsOf(corners(leaf(node))).meets(area))
            cells.push_back(leaf(node));
        if (node < 0)
            continue;
        const HalfPlane& plane = m_cuts[node].plane;
        const double reach = dot(absolute(plane.normal), area.size() / 2);
        if (depthIn(plane, area.centre()) >= -reach)
            pending.push_back(m_cuts[node].inside);
        if (depthIn(plane, area.centre()) <= reach)
            pending.push_back(m_cuts[node].outside);
    }
    return cells;
}

} // namespace kekkai
