#pragma once

#include "shapes.h"

namespace kekkai {

/// Which part of a level a view shows.
struct Camera {
    Vec2 centre;
    double zoom = 1; ///< View pixels for each level pixel.
    Vec2 size;       ///< Of the view, in its pixels.

    static Camera fitting(const Box& area, Vec2 size, double margin = 0) {
        const Vec2 room{std::max(1.0, size.x - 2 * margin), std::max(1.0, size.y - 2 * margin)};
        return {area.centre(), std::min(room.x / std::max(area.size().x, 1.0), room.y / std::max(area.size().y, 1.0)),
                size};
    }

    Vec2 toView(Vec2 point) const { return point * zoom + (size / 2 - centre * zoom); }
    Vec2 toLevel(Vec2 point) const { return (point - size / 2) / zoom + centre; }
    Box toView(const Box& box) const { return {toView(box.low), toView(box.high)}; }

    Box visible() const { return Box::around(centre, size / (2 * zoom)); }
    /// The same picture on a device with `ratio` pixels for each of the view's.
    Camera scaled(double ratio) const { return {centre, zoom * ratio, size * ratio}; }
    friend bool operator==(const Camera&, const Camera&) = default;
};

} // namespace kekkai
