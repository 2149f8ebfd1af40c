#pragma once

#include "field.h"
#include "parts.h"

namespace kekkai {

struct Actor;
using Field = FieldOf<Actor>;
using Fields = std::vector<Field>;

/// What an actor type says of itself.
struct Description {
    const char* key = "";
    Phrase label;
    const char* shortcut = ""; ///< Of its tool.
    Fields fields;             ///< Besides those that every actor has.
};

Fields operator+(Fields first, const Fields& second);

// Groups of fields that several types share. A type takes one by deriving from it.

struct Harming {
    bool harmful = false;

    static Fields fields();
    friend bool operator==(const Harming&, const Harming&) = default;
};

struct Travelling {
    double moveX = 0;
    double moveY = 0;
    double moveSeconds = 2;
    double movePhase = 0;

    static Fields fields();
    Motion motion(double spin) const { return {{moveX, moveY}, moveSeconds, movePhase, spin}; }
    friend bool operator==(const Travelling&, const Travelling&) = default;
};

struct Turning {
    bool solid = false;
    double angle = 0;
    double spin = 0;

    static Fields fields();
    friend bool operator==(const Turning&, const Turning&) = default;
};

struct Flying {
    double vx = 0;
    double vy = 0;

    static Fields fields();
    /// A fixed block, or a body where there is a velocity.
    Parts blockParts(Vec2 at, const Hull& hull, bool harmful) const;
    friend bool operator==(const Flying&, const Flying&) = default;
};

constexpr Range radiusRange{0.5, limits::coordinate};
constexpr Range sideRange{1, limits::coordinate};
} // namespace kekkai
