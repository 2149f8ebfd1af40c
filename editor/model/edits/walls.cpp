#include "walls.h"

#include "adding.h"
#include "flag_uses.h"
#include "joints.h"
#include "json.h"
#include "nodes.h"
#include "snapping.h"

#include <deque>
#include <map>

namespace kekkai {

namespace {

/// An actor of another type, with all that the two types share taken from `source`, but for its shape.
Actor converted(const Actor& source, const ActorData& data) {
    Actor result = source;
    result.data = data;
    if (writesFlags(source) && !writesFlags(result)) {
        editOutputs(result, [](Terms& terms) { terms.clear(); });
        if (result.notes().forSeconds != 0)
            result.editNotes().forSeconds = 0;
    }
    // What the new type has no field for would be lost unseen on saving.
    if (result.type().dress == Dress::Line && source.hasNotes())
        static_cast<Styling&>(result.editNotes()) = {};
    for (const Field& field : result.type().fields)
        if (const Field* same = source.type().fields.find(field.key);
            same && field.stored != Stored::Required && field.get(result) != same->get(source))
            field.set(result, same->get(source));
    return result;
}

/// A key that was kept as unknown may be a field of the actor's new type, and would change its meaning in the file.
std::optional<QString> clashIn(const Actor& actor) {
    for (const JsonMember& member : actor.notes().unknown)
        for (const Field& field : actor.type().fields)
            if (sameWord(member.key.toStdString(), field.key))
                return Tr::tr("The actor has a stray key \"%1\". Remove it from the file first.").arg(field.keyText());
    return std::nullopt;
}

/// Puts what `replacing` gives for each selected actor in its place. The first of each keeps the id.
/// `heirs` is read afterwards.
void replaceSelected(LevelDocument& document, Phrase label,
                     const std::function<std::vector<Actor>(int place)>& replacing,
                     const QHash<ActorId, ActorId>& heirs = {}) {
    Change change;
    Selection after;

    int gained = 0;
    for (const int place : document.selection()) {
        std::vector<Actor> actors = replacing(place);
        if (actors.empty())
            change.remove(place);
        for (int i = 0; i < std::ssize(actors); ++i) {
            if (const auto clash = clashIn(actors[i]))
                return void(Q_EMIT document.refused(*clash));
            if (i > 0)
                actors[i].id = Actor::noId;
            after.push_back(place + gained + i);
            change.edits.push_back({i == 0 ? place : Edit::nowhere, after.back(), std::move(actors[i])});
        }
        gained += static_cast<int>(actors.size()) - 1;
    }
    followRemovals(document.level(), change, heirs);
    document.commit(label, std::move(change), std::move(after));
}

bool turnsOfItself(const Actor& actor) {
    return actor.get(Role::Spin) != 0 || actor.get(Role::Faces);
}

Actor lineLike(const Actor& source, const Segment& edge) {
    Actor line = converted(source, LineActor{});
    setNodes(line, std::array{tidy(edge.a), tidy(edge.b)});
    return line;
}

std::vector<Vec2> cornersRound(Vec2 centre, double radius) {
    std::vector<Vec2> corners;
    for (int i = 0; i < sidesOfCircle; ++i) {
        const Vec2 arm = Rotation::degrees(360.0 * i / sidesOfCircle)({radius, 0});
        corners.push_back(centre + Vec2{roundedTo(arm.x, jointTolerance), roundedTo(arm.y, jointTolerance)});
    }
    return corners;
}

/// What must agree for two walls to join without losing anything.
Actor joinSettingsOf(const Actor& wall) {
    Actor settings = converted(wall, PolygonActor{});
    settings.id = 0;
    settings.set(Role::Position, {});
    settings.set(Role::Angle, 0.0);
    settings.set(Role::Closed, false);
    return settings;
}

/// Open walls, to be taken one by one by their ends.
class LooseWalls {
public:
    explicit LooseWalls(const LevelDocument& document) : m_document(document) {
        for (const int place : document.selection()) {
            const Actor& actor = document.level().actors[place];
            const std::vector<Vec2> nodes = nodesOf(actor);
            if (nodes.empty() || actor.isScenery() || (actor.get(Role::Closed) && nodes.size() > 2) ||
                turnsOfItself(actor))
                continue;
            m_nodes[place] = nodes;
            m_ends.add(nodes.front(), place);
            m_ends.add(nodes.back(), place);
        }
    }

    /// Takes a wall and all that chain on from it. Gives their nodes, and notes the others in `absorbed`.
    std::deque<Vec2> takeChain(int place, std::vector<int>& absorbed) {
        const auto first = m_nodes.extract(place);
        if (!first)
            return {};
        std::deque<Vec2> chain(first.mapped().begin(), first.mapped().end());
        const Actor settings = joinSettingsOf(m_document.level().actors[place]);
        for (const bool forwards : {true, false}) {
            while (!isOneJoint(chain.front(), chain.back()) && extend(chain, settings, forwards, absorbed)) {
            }
            std::ranges::reverse(chain);
        }
        return chain;
    }

private:
    bool extend(std::deque<Vec2>& chain, const Actor& settings, bool forwards, std::vector<int>& absorbed) {
        for (const int place : m_ends.at(chain.back())) {
            const auto wall = m_nodes.find(place);
            if (wall == m_nodes.end() || joinSettingsOf(m_document.level().actors[wall->first]) != settings)
                continue;
            std::vector<Vec2>& nodes = wall->second;
            const bool startsHere = isOneJoint(nodes.front(), chain.back());
            if (settings.get(Role::OneWay) && startsHere != forwards)
                continue;
            if (!startsHere)
                std::ranges::reverse(nodes);
            chain.insert(chain.end(), nodes.begin() + 1, nodes.end());
            absorbed.push_back(wall->first);
            m_nodes.erase(wall);
            return true;
        }
        return false;
    }

    const LevelDocument& m_document;
    std::map<int, std::vector<Vec2>> m_nodes;
    JointIndex m_ends;
};

} // namespace

void makeOrFlipLedges(LevelDocument& document) {
    const auto& actors = document.level().actors;
    const bool flipping = std::ranges::all_of(document.selection(), [&](int place) {
        return !actors[place].has(Role::OneWay) || actors[place].get(Role::OneWay);
    });
    document.edit(flipping ? Tr::later("Flip Ledge") : Tr::later("Make Ledge"), document.selection(),
                  [&](Actor& actor, int) {
                      if (actor.has(Role::OneWay))
                          flipping ? reverse(actor) : actor.set(Role::OneWay, true);
                  });
}

void makeOrdinaryWalls(LevelDocument& document) {
    document.edit(Tr::later("Make Ordinary Wall"), document.selection(),
                  [](Actor& actor, int) { actor.set(Role::OneWay, false); });
}

void splitWalls(LevelDocument& document) {
    replaceSelected(document, Tr::later("Split Walls"), [&](int place) -> std::vector<Actor> {
        const Actor& actor = document.level().actors[place];
        const Parts& parts = document.parts()[place];
        if (parts.form == Form::Line && !turnsOfItself(actor) && length(parts.line.delta()) > 2 * jointTolerance)
            return {lineLike(actor, {parts.line.a, parts.line.middle()}),
                    lineLike(actor, {parts.line.middle(), parts.line.b})};
        if (parts.form == Form::Hull || (parts.form == Form::Line && !turnsOfItself(actor)))
            return {actor};
        if (turnsOfItself(actor) || !parts.traits.solid) {
            Q_EMIT document.refused(
                Tr::tr("Only a solid wall that does not turn can be split. Give the turning to a group round it."));
            return {actor};
        }
        std::vector<Actor> lines;
        for (const Segment& edge : parts.edges())
            lines.push_back(lineLike(actor, edge));
        return lines;
    });
}

void joinWalls(LevelDocument& document) {
    LooseWalls walls(document);
    QHash<ActorId, ActorId> heirs;
    const auto joined = [&](int place) -> std::vector<Actor> {
        const Actor& actor = document.level().actors[place];
        if (heirs.contains(actor.id))
            return {};
        std::vector<int> absorbed;
        const std::deque<Vec2> chain = walls.takeChain(place, absorbed);
        if (absorbed.empty())
            return {actor};
        for (const int other : absorbed)
            heirs.insert(document.level().actors[other].id, actor.id);
        const bool closed = chain.size() > 3 && isOneJoint(chain.front(), chain.back());
        Actor polygon =
            polygonThrough(joinSettingsOf(actor), std::vector(chain.begin(), chain.end() - (closed ? 1 : 0)), closed);
        polygon.id = actor.id;
        return {polygon};
    };
    replaceSelected(document, Tr::later("Join Walls"), joined, heirs);
    if (heirs.empty())
        Q_EMIT document.refused(Tr::tr("To join walls, select ones that meet end to end and have the same settings."));
}

bool convertsToPolygon(const ActorType& type) {
    return type.isPlainShape || (type.prototype.parts().form == Form::Polygon && !hasNodes(type.prototype));
}

void convertToPolygons(LevelDocument& document) {
    replaceSelected(document, Tr::later("Convert to Polygon"), [&](int place) -> std::vector<Actor> {
        const Actor& actor = document.level().actors[place];
        const Parts& parts = document.parts()[place];
        if (!convertsToPolygon(actor.type()))
            return {actor};
        if (parts.velocity != Vec2{}) {
            Q_EMIT document.refused(Tr::tr("A polygon cannot fly. Set the velocity to 0 first."));
            return {actor};
        }
        if (parts.form != Form::Polygon) {
            const std::vector<Vec2> corners =
                parts.hull.radius > 0 ? cornersRound(parts.centre, parts.hull.radius) : anchorsOf(actor);
            return {polygonThrough(converted(actor, PolygonActor{}), corners, parts.form == Form::Hull)};
        }
        std::vector<Actor> loops;
        std::vector<Vec2> nodes;
        for (const Segment& edge : document.parts()[place].edges()) {
            nodes.push_back(edge.a);
            if (edge.b != nodes.front())
                continue;
            setNodes(loops.emplace_back(converted(actor, PolygonActor{})), std::exchange(nodes, {}));
        }
        return loops;
    });
}

} // namespace kekkai
