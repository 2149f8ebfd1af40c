#pragma once

#include "level_limits.h"
#include "text.h"
#include "vec.h"

#include <QList>
#include <QStringList>
#include <QtGui/qrgb.h>

#include <variant>

namespace kekkai {

using Points = QList<Vec2>;
using Texts = QList<Text>;

/// Absent means that the actor has the colour of its type.
struct Tint {
    std::optional<QRgb> rgba;
    friend bool operator==(const Tint&, const Tint&) = default;
};

/// A JSON object of the user's own, as text, so that it survives exactly. Empty when there is none.
struct UserData {
    QByteArray json;
    friend bool operator==(const UserData&, const UserData&) = default;
};

using Value = std::variant<double, bool, Points, Text, Texts, QString, Tint, UserData, QStringList>;

enum class Unit { None, Pixels, Degrees, Seconds, PixelsPerSecond, DegreesPerSecond, Percent };

/// What a field means to the canvas. Position, End, Size, Velocity and Travel are pairs: x, then y in the next field.
enum class Role {
    None,
    Position,
    End,
    Points,
    Radius,
    Size,
    Angle,
    Spin,
    Velocity,
    Travel,
    OneWay,
    Closed,
    Smooth,
    Intended,
    EncloseRule
};
constexpr int roleCount = static_cast<int>(Role::EncloseRule) + 1;

struct Range {
    double least = -limits::coordinate;
    double most = limits::coordinate;
    double step = 1; ///< For the arrow keys and scrubbing.
};

/// One row of a table that JSON, the schema, the inspector, the handles and validation all read.
template <class Owner>
struct FieldOf {
    const char* key = "";
    Phrase label;
    Value (*get)(const Owner&) = nullptr;
    void (*set)(Owner&, const Value&) = nullptr;
    bool whole = false;
    Unit unit = Unit::None;
    Range range;
    Role role = Role::None;
    bool required = false;
    Value initial; ///< The default. It also tells the field's type.

    template <class Type>
    bool holds() const {
        return std::holds_alternative<Type>(initial);
    }
    FieldOf in(Unit newUnit, Range newRange = {}) && {
        unit = newUnit;
        range = newRange;
        return std::move(*this);
    }
    FieldOf as(Role newRole) && {
        role = newRole;
        return std::move(*this);
    }
    FieldOf needed() && {
        required = true;
        return std::move(*this);
    }
};

template <class Member>
struct MemberTraits;
template <class Class, class Type>
struct MemberTraits<Type Class::*> {
    using Holder = Class;
    using Stored = Type;
};

/// A field over a data member. `Access::view<Holder>` and `Access::edit<Holder>` find the struct that has it.
template <class Owner, class Access, auto member>
FieldOf<Owner> fieldOver(const char* key, Phrase label) {
    using Holder = typename MemberTraits<decltype(member)>::Holder;
    using Stored = typename MemberTraits<decltype(member)>::Stored;
    using Shown = std::conditional_t<std::is_same_v<Stored, int>, double, Stored>;
    FieldOf<Owner> field;
    field.key = key;
    field.label = label;
    field.whole = std::is_same_v<Stored, int>;
    field.get = [](const Owner& owner) {
        return Value(std::in_place_type<Shown>, Access::template view<Holder>(owner).*member);
    };
    field.set = [](Owner& owner, const Value& value) {
        Access::template edit<Holder>(owner).*member = static_cast<Stored>(std::get<Shown>(value));
    };
    return field;
}

} // namespace kekkai
