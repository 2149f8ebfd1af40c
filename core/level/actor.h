#pragma once

#include "actors/bodies.h"
#include "actors/magic_circles.h"
#include "actors/markers.h"
#include "actors/walls.h"

#include <array>

namespace kekkai {

/// The list of actor types, in the order of the tool bar.
using ActorData = std::variant<LineActor, PolygonActor, StarActor, HexagramActor, RectActor, CircleActor, PlayerActor,
                               EnemyActor, NpcActor, GemActor, CheckpointActor, GoalActor>;

/// What few actors have, kept apart so that the rest stay small.
struct Notes {
    QString name;
    Tint color;
    UserData properties;
    QStringList intended; ///< The codes of warnings that the designer has waved through.
    QByteArray unknown;   ///< JSON members that Kekkai does not know, kept for saving.

    friend bool operator==(const Notes&, const Notes&) = default;
};

struct ActorType;

struct Actor {
    /// For one that has yet to be given an id.
    static constexpr ActorId noId = -1;

    ActorId id = 0;
    double x = 0;
    double y = 0;
    int layer = 0;
    ActorData data;

    Actor() = default;
    Actor(Vec2 at, ActorData data) : x(at.x), y(at.y), data(std::move(data)) {}

    Vec2 position() const { return {x, y}; }
    const ActorType& type() const;
    Parts parts() const;
    std::int64_t edgeCount() const;
    const Notes& notes() const;
    Notes& editNotes();

    bool has(Role role) const;
    /// These need a field with that role.
    template <class Type>
    Type get(Role role) const;
    void set(Role role, const Value& value);
    Vec2 pair(Role role) const;
    void setPair(Role role, Vec2 value);

    friend bool operator==(const Actor& a, const Actor& b) {
        return a.id == b.id && a.position() == b.position() && a.layer == b.layer && a.data == b.data &&
               a.notes() == b.notes();
    }

private:
    std::shared_ptr<const Notes> m_notes;
};

struct ActorType : Description {
    Actor prototype;
    std::array<int, roleCount> roles{}; ///< The place in `fields` of each role, or -1.

    const Field& fieldAs(Role role, int offset = 0) const { return fields[roles[static_cast<int>(role)] + offset]; }
    const Field* fieldNamed(std::string_view fieldKey) const;
};

/// In the order of ActorData. Each has its whole table of fields, the shared ones included.
const std::vector<ActorType>& actorTypes();

template <class Type>
Type Actor::get(Role role) const {
    return std::get<Type>(type().fieldAs(role).get(*this));
}

struct ActorAccess {
    template <class Holder>
    static const Holder& view(const Actor& actor) {
        if constexpr (std::is_same_v<Holder, Notes>)
            return actor.notes();
        else
            return within<const Holder>(actor);
    }
    template <class Holder>
    static Holder& edit(Actor& actor) {
        if constexpr (std::is_same_v<Holder, Notes>)
            return actor.editNotes();
        else
            return within<Holder>(actor);
    }

private:
    template <class Holder, class Whole>
    static Holder& within(Whole& actor) {
        if constexpr (std::is_same_v<std::remove_const_t<Holder>, Actor>) {
            return actor;
        } else {
            return std::visit(
                [](auto& data) -> Holder& {
                    if constexpr (std::is_convertible_v<decltype(&data), Holder*>)
                        return data;
                    else
                        throw std::bad_variant_access();
                },
                actor.data);
        }
    }
};

template <auto member>
Field field(const char* key, Phrase label) {
    return fieldOver<Actor, ActorAccess, member>(key, label);
}

} // namespace kekkai
