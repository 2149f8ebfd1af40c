#pragma once

#include "actor_types.h"
#include "styling.h"
#include "travel.h"

#include <array>

namespace kekkai {

/// What few actors have, kept apart so that the rest stay small.
struct Notes : Travelling, Styling {
    ActorRef group;
    Terms when;
    Terms sets;
    Terms toggles;
    Terms holds;
    double forSeconds = 0;
    QString name;
    Tint color;
    UserData properties;
    QStringList intended; ///< The codes of warnings that the designer has waved through.
    JsonMembers unknown;  ///< Those that Kekkai does not know, kept for saving.

    friend bool operator==(const Notes&, const Notes&) = default;
};

struct ActorType;

struct Actor {
    /// For one that has yet to be given an id.
    static constexpr ActorId noId = -1;

    ActorId id = 0;
    Vec2 position;
    int layer = 0;
    ActorData data;

    Actor() = default;
    Actor(Vec2 at, ActorData data) : position(at), data(std::move(data)) {}

    const ActorType& type() const;
    /// Its type's, but that a door or a plate is called so.
    Phrase label() const;
    /// As it is outside any group. `scale` is the level's, for figures.
    Parts parts(double scale = 1) const;
    std::int64_t edgeCount() const;
    bool isScenery() const;
    bool isGroup() const { return std::holds_alternative<GroupActor>(data); }
    /// The id of the group that it is in.
    std::optional<ActorId> group() const { return m_notes ? m_notes->group.id : std::nullopt; }
    const Notes& notes() const;
    bool hasNotes() const { return m_notes != nullptr; }
    Notes& editNotes();
    void shareNotesOf(const Actor& other) { m_notes = other.m_notes; }
    /// Its type's fields, without those of the notes if it has none. The others are at their defaults.
    std::span<const Field> fieldsInUse() const;

    template <class Type>
    bool has(RoleOf<Type> role) const;
    /// Zero, false or empty for a role that its type lacks.
    template <class Type>
    Type get(RoleOf<Type> role) const;
    /// Does nothing for a role that its type lacks.
    template <class Type>
    void set(RoleOf<Type> role, const std::type_identity_t<Type>& value);
    friend bool operator==(const Actor& a, const Actor& b) {
        return a.id == b.id && a.position == b.position && a.layer == b.layer && a.data == b.data &&
               (a.m_notes == b.m_notes || a.notes() == b.notes());
    }

private:
    std::shared_ptr<Notes> m_notes; ///< Copies share them until one is edited.
};

struct ActorType : Description {
    Actor prototype;
    size_t firstNoteField = 0; ///< Those of the notes come last.
    std::array<std::optional<Field>, Role::count> roles = {};
    std::vector<Accessor<Actor, ActorRef>> references = {};
    std::vector<size_t> fileFields = {}; ///< Places in `fields`.
};
/// In the order of ActorData. Each has its whole table of fields, the shared ones included.
const std::vector<ActorType>& actorTypes();

template <class Type>
bool Actor::has(RoleOf<Type> role) const {
    return type().roles[role.index].has_value();
}

template <class Type>
Type Actor::get(RoleOf<Type> role) const {
    const std::optional<Field>& field = type().roles[role.index];
    return field ? std::get<Accessor<Actor, Type>>(field->roleAccessor).view(*this) : Type{};
}

template <class Type>
void Actor::set(RoleOf<Type> role, const std::type_identity_t<Type>& value) {
    const std::optional<Field>& field = type().roles[role.index];
    // A field of the notes must not give notes to an actor that has no need of them.
    if (const auto* access = field ? &std::get<Accessor<Actor, Type>>(field->roleAccessor) : nullptr;
        access && access->view(*this) != value)
        access->edit(*this) = value;
}

template <>
struct Holders<Actor> {
    template <class Holder>
    static const Holder& view(const Actor& actor) {
        if constexpr (std::is_base_of_v<Holder, Notes>)
            return actor.notes();
        else
            return within<const Holder>(actor);
    }
    template <class Holder>
    static Holder& edit(Actor& actor) {
        if constexpr (std::is_base_of_v<Holder, Notes>)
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
auto field(std::string_view key, Phrase label) {
    return fieldOf<Actor, member>(key, label);
}

template <auto member>
auto pointField(std::string_view xKey, Phrase xLabel, std::string_view yKey, Phrase yLabel) {
    return pointFieldOf<Actor, member>(xKey, xLabel, yKey, yLabel);
}

} // namespace kekkai
