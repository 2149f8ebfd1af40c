#pragma once

#include "value.h"

namespace kekkai {

template <class Type>
struct RoleOf {
    int index = 0;
    friend bool operator==(RoleOf, RoleOf) = default;
};

/// What a field means to the canvas: to tools, handles and transforms. A type may have any of these, in any mixture.
struct Role {
    static constexpr RoleOf<Vec2> Position{0};
    static constexpr RoleOf<Vec2> End{1};
    static constexpr RoleOf<Vec2> Size{2};
    static constexpr RoleOf<Vec2> Velocity{3};
    static constexpr RoleOf<Vec2> Travel{4};
    static constexpr RoleOf<kekkai::Points> Points{5}; ///< From the position, before the angle.
    static constexpr RoleOf<double> Radius{6};
    static constexpr RoleOf<double> Angle{7};
    static constexpr RoleOf<double> Spin{8};
    static constexpr RoleOf<bool> OneWay{9};
    static constexpr RoleOf<bool> Closed{10};
    static constexpr RoleOf<bool> Smooth{11};
    static constexpr RoleOf<bool> Shows{12};         ///< A zone that is a plate.
    static constexpr RoleOf<Vec2> Destination{13};   ///< In the level. It stays when the actor moves.
    static constexpr RoleOf<kekkai::Points> Via{14}; ///< Offsets, as Travel is.
    static constexpr RoleOf<bool> Faces{15};
    static constexpr RoleOf<double> Front{16}; ///< The heading of its front, for what turns and has no angle.
    static constexpr RoleOf<bool> Flipped{17};
    static constexpr RoleOf<double> TypeSize{18};
    static constexpr RoleOf<bool> Locked{19};
    static constexpr int count = 20;
};

} // namespace kekkai
