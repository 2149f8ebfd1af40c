#pragma once

#include "common.h"

namespace kekkai {

/// A pivot that other actors join. They are stored as they are drawn, so `front` and `flipped` move none of them: they
/// only record how the group as a whole has been turned and flipped.
struct GroupActor {
    double spin = 0;
    double front = 0;
    bool flipped = false;
    int link = 0; ///< Groups that share a number other than 0 are linked copies.

    static Description describe();
    Parts parts(Vec2 at) const;
    friend bool operator==(const GroupActor&, const GroupActor&) = default;
};

} // namespace kekkai
