#pragma once

#include "field.h"
#include "parts.h"

namespace kekkai {

struct Actor;
using Field = FieldOf<Actor>;
using Fields = FieldTable<Actor>;

/// One way to draw an actor.
struct ToolDescription {
    /// Wall needs Role::End, and Polygon, Freehand and Fill need Role::Points.
    enum class Gesture { Place, Wall, Polygon, Freehand, Fill, Picture };

    /// Whether what it draws is given a flag.
    enum class Wired { No, AsCause, AsDoor };

    const char* shortcut = "";
    Gesture gesture = Gesture::Place;
    const char* id = nullptr;         ///< Its icon's name too. By default, the type's key.
    std::optional<Phrase> label = {}; ///< By default, the type's.
    std::optional<RoleOf<bool>> turnsOn = {};
    Wired wired = Wired::No;
};

/// The parts of the palette, in order.
enum class Family { Walls, Figures, Devices, Scenery };
/// How an actor of a type writes a flag when it is first wired.
enum class Acts { Never, BySetting, ByToggling, ByHolding };

/// Which of the style's fields a type takes.
enum class Dress { None, Line, Shape, Floor, Figure, Person, Picture, Words };

/// What an actor type says of itself.
struct Description {
    const char* key = "";
    Phrase label;
    std::vector<ToolDescription> tools;
    Fields fields = {};        ///< Besides those that every actor has.
    bool isPlainShape = false; ///< It is no more than its outline, so a polygon can stand in for it.
    Family family = Family::Walls;
    Acts acts = Acts::Never;    ///< ByHolding lets it set and toggle too.
    bool scales = false;        ///< With the level's scale.
    bool isAlwaysThere = false; ///< It takes no "when", no path and no group.
    int since = 1;              ///< The version of the format that brought it.
    int travelsSince = 2;       ///< And that which let it travel.
    Dress dress = Dress::Figure;
};

// Groups of fields that several types share. A type takes one by deriving from it.

struct Harming {
    bool harmful = false;

    static Fields fields();
    friend bool operator==(const Harming&, const Harming&) = default;
};

struct Turning {
    double angle = 0;
    double spin = 0;

    static Fields fields(int since = 1);
    friend bool operator==(const Turning&, const Turning&) = default;
};

struct Stopping {
    bool solid = false;

    static Fields fields();
    friend bool operator==(const Stopping&, const Stopping&) = default;
};

struct Flying {
    Vec2 velocity;

    static Fields fields();
    /// A fixed block, or a body where there is a velocity.
    Parts blockParts(Vec2 at, const Hull& hull, bool harmful) const;
    friend bool operator==(const Flying&, const Flying&) = default;
};

constexpr Range radiusRange{0.5, limits::coordinate};
constexpr Range spinRange{-limits::spin, limits::spin, 5};
constexpr Range sideRange{1, limits::coordinate};
} // namespace kekkai
