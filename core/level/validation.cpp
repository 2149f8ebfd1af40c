#include "validation.h"

#include "play_words.h"
#include "terms.h"

#include <QSet>

#include <unordered_map>

namespace kekkai {

namespace {

QString briefly(double value) {
    return std::abs(value) < 1e16 ? numberText(value) : QString::number(value);
}

template <OneOf<double, int> Number>
std::optional<QString> faultInValue(const FieldInfo& field, const Number& number) {
    if (number >= field.range.least && number <= field.range.most)
        return std::nullopt;
    return numberFault(field.key, number, field.range, false);
}

std::optional<QString> faultInValue(const FieldInfo& field, const Points& points) {
    if (static_cast<double>(points.size()) > field.items.most)
        return Tr::tr("\"%1\" has more points than the limit of %2.").arg(field.keyText(), briefly(field.items.most));
    if (static_cast<double>(points.size()) < field.items.least)
        return Tr::tr("\"%1\" needs at least two points, such as [[0, 0], [40, 0]].").arg(field.keyText());
    for (const Vec2 point : points)
        for (const double coordinate : {point.x, point.y})
            if (auto fault = faultInValue(field, coordinate))
                return fault;
    return std::nullopt;
}

std::optional<QString> faultInValue(const FieldInfo& field, const Terms& terms) {
    for (const Term& term : terms) {
        if (const auto fault = faultInFlagName(term.flag))
            return QStringLiteral("\"%1\": %2").arg(field.keyText(), *fault);
        if (!term.on && !field.negates)
            return Tr::tr("\"%1\" takes the names of flags, without \"!\".").arg(field.keyText());
    }
    return std::nullopt;
}

std::optional<QString> faultInValue(const FieldInfo& field, const Messages& messages) {
    for (qsizetype page = 0; page < messages.size(); ++page)
        if (const auto fault = faultInValue({"when", {}, {}}, messages[page].when))
            return Tr::tr("\"%1\", item %2").arg(field.keyText()).arg(page + 1) + QStringLiteral(": ") + *fault;
    return std::nullopt;
}

/// Any value of these kinds will do. A reference is checked against its level.
template <class Type>
    requires OneOf<Type, bool, QString, QStringList, Text, Tint, UserData, ActorRef, FileRef, Tiles, MapLink> ||
             Keyword<Type>
std::optional<QString> faultInValue(const FieldInfo& /*field*/, const Type& /*value*/) {
    return std::nullopt;
}

template <class Owner>
std::optional<QString> faultInFields(const Owner& owner, std::type_identity_t<std::span<const FieldOf<Owner>>> fields) {
    for (const FieldOf<Owner>& field : fields)
        if (auto fault = field.view(owner, [&](const auto& value) { return faultInValue(field, value); }))
            return fault;
    return std::nullopt;
}

/// `speed` is in pixels a second, of its fastest point.
std::optional<QString> faultInSpeed(double speed) {
    if (speed <= limits::speed + safetyMargin)
        return std::nullopt;
    return Tr::tr("It would move at %1 px/s, past the speed limit of %2 px/s. Make it slower or smaller.")
        .arg(briefly(std::ceil(speed)), briefly(limits::speed));
}

std::optional<QString> faultInSpeed(const Parts& parts) {
    return parts.motion.moves() ? faultInSpeed(parts.envelope().topSpeed * ticksPerSecond) : std::nullopt;
}

/// Gives actors' parts as their groups move them, and keeps those of the groups.
class JoinedParts {
public:
    JoinedParts(std::span<const Actor> actors, const GroupTree& tree) : m_actors(actors), m_tree(tree) {}

    const Parts& ofGroup(int group) {
        const auto known = m_groups.find(group);
        return known != m_groups.end() ? known->second : m_groups.emplace(group, of(group)).first->second;
    }
    Parts of(int place) {
        Parts parts = m_actors[place].parts();
        if (m_tree.parentOf(place) != GroupTree::none)
            parts.join(ofGroup(m_tree.parentOf(place)));
        return parts;
    }

private:
    std::span<const Actor> m_actors;
    const GroupTree& m_tree;
    std::unordered_map<int, Parts> m_groups;
};
} // namespace

std::optional<QString> numberFault(std::string_view key, double value, Range range, bool whole) {
    if (!(value >= range.least && value <= range.most))
        return Tr::tr("\"%1\" is %2, but must be from %3 to %4.")
            .arg(QString::fromUtf8(key.data(), std::ssize(key)), briefly(value), briefly(range.least),
                 briefly(range.most));
    if (whole && value != std::floor(value))
        return Tr::tr("\"%1\" is %2, but must be a whole number.")
            .arg(QString::fromUtf8(key.data(), std::ssize(key)), briefly(value));
    return std::nullopt;
}

std::optional<QString> faultIn(const Actor& actor) {
    const auto fault = faultInFields(actor, actor.fieldsInUse());
    return fault ? fault : faultAmongFields(actor);
}

std::optional<QString> faultAmongFields(const Actor& actor) {
    auto own = std::visit(
        [](const auto& data) -> std::optional<QString> {
            if constexpr (requires { data.fault(); })
                return data.fault();
            else
                return std::nullopt;
        },
        actor.data);
    if (own)
        return own;
    if (auto fault = faultInTotals(1, actor.edgeCount()))
        return fault;
    if (const int facings = actor.hasNotes() ? actor.notes().facings : 1; facings != 1 && facings != 4)
        return Tr::tr("\"facings\" is %1, but must be 1 or 4.").arg(facings);
    const Vec2 velocity = actor.get(Role::Velocity);
    const bool travels = actor.hasNotes() && actor.notes().travels();
    if (travels && velocity != Vec2{})
        return Tr::tr(
            "An actor cannot have both a velocity and a path. Set \"vx\" and \"vy\" to 0, or take the path away.");
    return travels || actor.get(Role::Spin) != 0 ? faultInSpeed(actor.parts()) : faultInSpeed(length(velocity));
}

std::optional<QString> faultInNesting(std::span<const Actor> actors, const GroupTree& tree) {
    for (const int start : tree.groups()) {
        int depth = 0;
        for (int group = start; group != GroupTree::none && depth <= limits::groupDepth;
             group = tree.parentOf(group), ++depth)
            if (tree.parentOf(group) == start)
                return Tr::tr("Group #%1 is inside itself, by a circle of groups. Take \"group\" off one of them.")
                    .arg(actors[start].id);
        if (depth > limits::groupDepth && !tree.membersOf(start).empty())
            return Tr::tr("Group #%1 lies deeper than the limit of %2 groups, or in a circle of groups.")
                .arg(actors[start].id)
                .arg(limits::groupDepth);
    }
    return std::nullopt;
}

std::optional<QString> faultInGroups(std::span<const Actor> actors, const std::vector<int>* changed) {
    const GroupTree tree(actors);
    for (int place = 0; place < std::ssize(actors); ++place)
        if (actors[place].group() && tree.parentOf(place) == GroupTree::none)
            return Tr::tr("Actor #%1 has \"group\": %2, but no group has that id.")
                .arg(actors[place].id)
                .arg(*actors[place].group());
    if (auto fault = faultInNesting(actors, tree))
        return fault;
    JoinedParts parts(actors, tree);
    for (const int place : tree.withMembers(tree.outermostOf(changed ? *changed : tree.groups())))
        if (const int group = tree.parentOf(place); group != GroupTree::none && parts.ofGroup(group).motion.moves())
            if (const auto fault = faultInSpeed(parts.of(place)))
                return Tr::tr("Actor #%1, with the motion of its groups: %2").arg(actors[place].id).arg(*fault);
    return std::nullopt;
}

std::optional<QString> faultIn(const Header& header) {
    if (auto fault = faultInFields(header, headerFields()))
        return fault;

    const ModeDescription& mode = describe(header.mode);
    if (std::min(header.width, header.height) < mode.leastSide || std::max(header.width, header.height) > mode.mostSide)
        return Tr::tr("The level is %1 × %2, but in %5 mode each side must be from %3 to %4.")
            .arg(briefly(header.width), briefly(header.height), briefly(mode.leastSide), briefly(mode.mostSide),
                 wordsFor(header.mode).name.text());
    if (header.layers.size() > limits::layers)
        return Tr::tr("There are more layers than the limit of %L1.").arg(limits::layers);
    QSet<QString> seen;
    for (const QString& layer : header.layers) {
        if (seen.contains(layer))
            return Tr::tr("Two layers are named \"%1\". Give each its own name.").arg(layer);
        seen.insert(layer);
    }
    return std::nullopt;
}

std::optional<QString> faultInTotals(std::int64_t actors, std::int64_t edges) {
    if (actors > limits::actors)
        return Tr::tr("There are more actors than the limit of %L1.").arg(limits::actors);
    if (edges > limits::edges)
        return Tr::tr("There are more wall edges than the limit of %L1.").arg(limits::edges);
    return std::nullopt;
}

std::optional<QString> faultIn(const FieldInfo& field, const Value& value) {
    return std::visit([&](const auto& typed) { return faultInValue(field, typed); }, value);
}

} // namespace kekkai
