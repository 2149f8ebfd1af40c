#include "actor.h"

#include "terms.h"

namespace kekkai {

namespace {

Fields positionFields() {
    return {pointField<&Actor::position>("x", Tr::later("X"), "y", Tr::later("Y"))
                .in(Unit::Pixels)
                .as(Role::Position)
                .stored(Stored::Required)};
}

/// A time counts only for what is set, so a lever or a plate that is given one sets its flags from then on.
void makeTimeCount(Actor& actor) {
    if (actor.notes().forSeconds == 0 || !actor.notes().sets.empty())
        return;
    Notes& notes = actor.editNotes();
    notes.sets = notes.holds + notes.toggles;
    notes.holds = notes.toggles = {};
}

Fields wireFields(const Description& type) {
    Fields fields;
    if (type.acts != Acts::Never)
        fields = {field<&Notes::sets>("sets", Tr::later("Sets")).since(2),
                  field<&Notes::forSeconds>("forSeconds", Tr::later("For"))
                      .in(Unit::Seconds, {0, 1e6, 0.5})
                      .since(2)
                      .afterEdit(makeTimeCount),
                  field<&Notes::toggles>("toggles", Tr::later("Toggles")).namesOnly().since(2)};
    if (type.acts == Acts::ByHolding)
        fields = {field<&Notes::holds>("holds", Tr::later("Holds")).namesOnly().since(2), fields};
    if (!type.isAlwaysThere)
        fields = {fields, field<&Notes::when>("when", Tr::later("Exists when")).since(2)};
    return fields;
}

template <class Data>
concept HasOwnWiring = requires(const Data& data, Wiring& wiring) { data.addTo(wiring); };

template <class Data>
std::shared_ptr<const Wiring> wiringOf(const Data& data, const Notes& notes) {
    if (!HasOwnWiring<Data> && notes.when.empty() && notes.sets.empty() && notes.toggles.empty() &&
        notes.holds.empty() && notes.movesWhen.empty())
        return nullptr;
    Wiring wiring{lowered(notes.when),
                  lowered(notes.sets),
                  lowered(notes.toggles),
                  lowered(notes.holds),
                  notes.forSeconds,
                  {},
                  {notes.name.toStdString(), {}},
                  {},
                  {},
                  lowered(notes.movesWhen)};
    if constexpr (HasOwnWiring<Data>)
        data.addTo(wiring);
    return std::make_shared<const Wiring>(std::move(wiring));
}

/// Those that have always travelled keep their path ahead of their wires, as their files have it.
Fields wireAndPathFields(const Description& type) {
    if (type.isAlwaysThere)
        return wireFields(type);
    const Fields path = Travelling::fields(type.travelsSince);
    return {type.travelsSince == 1 ? Fields{path, wireFields(type)} : Fields{wireFields(type), path},
            field<&Notes::group>("group", Tr::later("Group")).since(2).listed(Listed::WhenSet)};
}

Script scriptOf(const Actor& actor, const Parts& parts, double spin) {
    Itinerary itinerary = actor.notes().itinerary();
    itinerary.faces = itinerary.faces && parts.traits.turns;
    return {actor.id,
            parts.centre,
            Path(std::move(itinerary)),
            spin,
            actor.has(Role::Front) ? actor.get(Role::Front) : parts.angle,
            parts.traits.talks || !actor.notes().movesWhen.empty()};
}

template <class Data>
std::shared_ptr<const Style> styleOf(const Data& data, const Notes* notes) {
    if constexpr (requires(Style& style) { data.addTo(style); }) {
        Style style = notes ? notes->style() : Style{};
        data.addTo(style);
        return std::make_shared<const Style>(std::move(style));
    } else {
        static const Styling plain;
        return notes && static_cast<const Styling&>(*notes) != plain ? std::make_shared<const Style>(notes->style())
                                                                     : nullptr;
    }
}

Fields noteFields(Dress dress) {
    return {field<&Notes::name>("name", Tr::later("Name")),
            field<&Notes::color>("color", Tr::later("Colour")).asStyle().mattersIf([](const Actor& actor) {
                return actor.type().dress != Dress::None && actor.type().dress != Dress::Picture;
            }),
            Styling::fields(dress), field<&Notes::intended>("intended", Tr::later("Intended")).listed(Listed::WhenSet),
            field<&Notes::properties>("properties", Tr::later("Properties"))};
}

/// What the compiler cannot hold a description to.
bool isSound(const ActorType& type) {
    using Gesture = ToolDescription::Gesture;
    const auto has = [&](auto role) { return type.roles[role.index].has_value(); };
    const auto isServed = [&](const ToolDescription& tool) {
        return (!tool.turnsOn || has(*tool.turnsOn)) &&
               (tool.gesture == Gesture::Place || tool.gesture == Gesture::Picture ||
                (tool.gesture == Gesture::Wall ? has(Role::End) : has(Role::Points)));
    };
    const auto hasOwnKey = [&](const Field& field) {
        const auto isItsKey = [&](std::string_view key) {
            return qstrnicmp(key.data(), std::ssize(key), field.key.data(), std::ssize(field.key)) == 0;
        };
        const auto sharing = [&](auto test) { return std::ranges::count_if(type.fields, test); };
        // Both halves of a point have its role.
        const int rowsOfRole = std::holds_alternative<Accessor<Actor, Vec2>>(field.roleAccessor) ? 2 : 1;
        return !isItsKey("id") && !isItsKey("type") && !isItsKey("layer") &&
               sharing([&](const Field& other) { return isItsKey(other.key); }) == 1 &&
               (field.role < 0 || sharing([&](const Field& other) { return other.role == field.role; }) == rowsOfRole);
    };
    return std::ranges::all_of(type.tools, isServed) && std::ranges::all_of(type.fields, hasOwnKey);
}

ActorType typeOf(Description description, const ActorData& data) {
    ActorType type{std::move(description), Actor({}, data)};
    type.fields = Fields{positionFields(), type.fields};
    type.firstNoteField = type.fields.size();
    type.fields = Fields{type.fields, wireAndPathFields(type), noteFields(type.dress)}.withDefaults(type.prototype);
    for (const Field& field : type.fields) {
        if (field.role >= 0 && !type.roles[field.role])
            type.roles[field.role] = field;
        if (const auto* reference = std::get_if<Accessor<Actor, ActorRef>>(&field.accessor))
            type.references.push_back(*reference);
        if (field.holds<FileRef>())
            type.fileFields.push_back(&field - type.fields.data());
    }
    if (!isSound(type))
        qFatal("The type \"%s\" repeats a key or a role, or lacks a role that one of its tools needs.", type.key);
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

const ActorType& Actor::type() const {
    return actorTypes()[data.index()];
}

Parts Actor::parts(double scale) const {
    Parts parts = std::visit([&](const auto& own) { return own.parts(position); }, data);
    double spin = 0;
    std::visit(
        [&]<class Data>(const Data& own) {
            if (m_notes || HasOwnWiring<Data>)
                parts.wiring = wiringOf(own, notes());
            parts.style = styleOf(own, m_notes.get());
            if constexpr (requires { own.spin; })
                spin = own.spin;
        },
        data);
    if (scale != 1 && type().scales)
        parts.hull = parts.hull * scale;
    parts.id = id;
    parts.layer = layer;
    if (m_notes)
        parts.tint = m_notes->color.rgba;
    parts.bounds = parts.restBounds();
    if (spin != 0 || (m_notes && m_notes->travels()))
        parts.setMotion(Motion::of(scriptOf(*this, parts, spin)));
    return parts;
}

bool Actor::isScenery() const {
    return type().family == Family::Scenery;
}

Phrase Actor::label() const {
    for (const ToolDescription& tool : type().tools)
        if ((tool.wired == ToolDescription::Wired::AsDoor && !notes().when.empty()) ||
            (tool.turnsOn == Role::Shows && get(Role::Shows)))
            return *tool.label;
    return type().label;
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

std::span<const Field> Actor::fieldsInUse() const {
    const ActorType& own = type();
    return {own.fields.data(), m_notes ? own.fields.size() : own.firstNoteField};
}

const Notes& Actor::notes() const {
    static const Notes none;
    return m_notes ? *m_notes : none;
}

Notes& Actor::editNotes() {
    if (m_notes.use_count() != 1)
        m_notes = std::make_shared<Notes>(notes());
    return *m_notes;
}

} // namespace kekkai
