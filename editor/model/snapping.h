#pragma once

#include "level_document.h"

namespace kekkai {

struct Snap {
    /// From End on, in order of preference.
    enum class Kind { None, Grid, Angle, End, Crossing, Midpoint, Centre, Edge };

    Vec2 at;
    Kind kind = Kind::None;

    /// For the kinds that lie on an actor.
    std::optional<Phrase> name() const;
    bool isOnActor() const { return kind >= Kind::End; }
};

struct SnapRules {
    double tolerance = 0;
    double gridStep = 0; ///< 0 for none.
    bool toActors = false;
    std::optional<Vec2> angleFrom; ///< Holds the direction from here to 15 degree steps.
    std::span<const int> ignored;  ///< Rising places.
};

Snap snap(const LevelDocument& document, Vec2 point, const SnapRules& rules);

constexpr double angleStep = 15;
double roundedTo(double value, double step);

} // namespace kekkai
