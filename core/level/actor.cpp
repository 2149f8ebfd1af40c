#include "actor.h"

namespace kekkai {

namespace {

Fields positionFields() {
    return {field<&Actor::x>("x", Tr::later("X")).in(Unit::Pixels).as(Role::Position).needed(),
            field<&Actor::y>("y", Tr::later("Y")).in(Unit::Pixels).needed()};
}

Fields noteFields() {
    return {field<&Notes::name>("name", Tr::later("Name")), field<&Notes::color>("color", Tr::later("Colour")),
            field<&Notes::intended>("intended", Tr::later("Intended")).as(Role::Intended),
            field<&Notes::properties>("properties", Tr::later("Properties"))};
}

ActorType typeOf(Description description, const ActorData& data) {
    ActorType type{std::move(description), Actor({}, data)};
    type.fields = positionFields() + type.fields + noteFields();
    type.roles.fill(-1);
    for (int i = 0; i < std::ssize(type.fields); ++i) {
        Field& field = type.fields[i];
        field.initial = field.get(type.prototype);
        type.roles[static_cast<int>(field.role)] = i;
    }
    return type;
}

template <class... Types>
std::vector<ActorType> typesIn(const std::variant<Types...>& /*list*/) {
    return {typeOf(Types::describe(), Types{})...};
}

} // namespace

const std::vector<ActorType>& actorTypes() {
    static const std::vector<ActorType> types = typesIn(ActorData{});
    return types;
}

const Field* ActorType::fieldNamed(std::string_view fieldKey) const {
    const auto found =
        std::find_if(fields.begin(), fields.end(), [&](const Field& field) { return field.key == fieldKey; });
    return found == fields.end() ? nullptr : &*found;
}

const ActorType& Actor::type() const {
    return actorTypes()[data.index()];
}

Parts Actor::parts() const {
    Parts parts = std::visit([&](const auto& own) { return own.parts(position()); }, data);
    parts.id = id;
    parts.layer = layer;
    if (m_notes)
        parts.tint = m_notes->color.rgba;
    parts.bounds = parts.restBounds();
    if (parts.motion.moves())
        parts.bounds = parts.motion.envelope(parts.bounds, parts.centre, parts.reach());
    return parts;
}

std::int64_t Actor::edgeCount() const {
    return std::visit(
        [](const auto& own) -> std::int64_t {
            if constexpr (requires { own.edgeCount(); })
                return own.edgeCount();
            else
                return 0;
        },
        data);
}

const Notes& Actor::notes() const {
    static const Notes none;
    return m_notes ? *m_notes : none;
}

Notes& Actor::editNotes() {
    const auto copy = std::make_shared<Notes>(notes());
    m_notes = copy;
    return *copy;
}

bool Actor::has(Role role) const {
    return type().roles[static_cast<int>(role)] >= 0;
}

void Actor::set(Role role, const Value& value) {
    type().fieldAs(role).set(*this, value);
}

Vec2 Actor::pair(Role role) const {
    return {get<double>(role), std::get<double>(type().fieldAs(role, 1).get(*this))};
}

void Actor::setPair(Role role, Vec2 value) {
    set(role, value.x);
    type().fieldAs(role, 1).set(*this, value.y);
}

} // namespace kekkai
