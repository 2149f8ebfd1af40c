#pragma once

#include "drags.h"

namespace kekkai {

struct Handle {
    Vec2 at;
    HandleShape shape = HandleShape::Square;
    Color color = 0;
    Phrase hint;
    std::function<Drag(Vec2 pressedAt)> grab; ///< Null for a button.
    std::optional<Vec2> stem = {};            ///< A line is drawn to it from here.
    std::function<void()> click = {};
};

struct Handles {
    std::vector<Handle> all;
    std::optional<Box> frame;

    std::optional<size_t> at(Vec2 point, double tolerance) const;
    void paint(Renderer& renderer, std::optional<size_t> active) const;
};

/// For one actor, by the roles of its fields; for more, round their bounds.
Handles handlesOf(ToolContext& context, const Box& selectionBounds);

} // namespace kekkai
