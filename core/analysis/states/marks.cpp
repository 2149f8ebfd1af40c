#include "marks.h"

#include "common_rules.h"
#include "field/action.h"
#include "field/field_mode.h"
#include "mesh/islands.h"

#include <numbers>

namespace kekkai {

namespace {

using Kind = Mark::Kind;

Obstacle envelopeOf(const Box& box, int actor) {
    return Obstacle::block(box.centre(), Hull::box(box.size() / 2), Owner::ofActor(actor));
}

class Surveyor {
public:
    Surveyor(const Scene& scene, Logic& logic, Survey& survey)
        : m_scene(scene), m_logic(logic), m_survey(survey), m_zones(survey.zones), m_half(scene.playerHull.half),
          m_stride(2 * walkingSpeed * scene.rules.scale) {
        m_anyBumps = std::ranges::any_of(scene.bodies, [&](int actor) { return !scene.parts[actor].traits.harmful; });
        m_anyHarm = std::ranges::any_of(scene.parts, [](const Parts& parts) { return isEntered(parts.traits); });
    }

    void addObstacles(Vec2 start, bool wary) {
        m_zones.list.reserve(m_scene.solids.fixed().size());
        const SpatialIndex arrivals = arrivalsWith(start);
        for (std::span<const Obstacle> rest = m_scene.solids.fixed(); !rest.empty();) {
            const auto actor = rest.front().owner.actor();
            const auto own = rest.first(
                std::ranges::find_if(rest, [&](const Obstacle& other) { return other.owner.actor() != actor; }) -
                rest.begin());
            rest = rest.subspan(own.size());
            if (!actor ||
                (own.size() > 1 && isNeverEntered(m_scene.parts[*actor], arrivals) && addIsland(m_zones, own)))
                continue;
            for (const Obstacle& obstacle : own)
                addObstacle(obstacle, m_logic.conditionOf(*actor));
        }
        for (const Obstacle& obstacle : m_scene.sensors.fixed())
            if (const Traits traits = m_scene.traitsOf(obstacle); traits.harmful && !traits.solid)
                addObstacle(obstacle, m_logic.conditionOf(*obstacle.owner.actor()));
        for (const Terrain* terrain : {&m_scene.solids, &m_scene.sensors})
            for (const MovingWall& wall : terrain->moving())
                if (const Traits traits = m_scene.parts[wall.actor()].traits;
                    terrain == &m_scene.solids || (traits.harmful && !traits.solid))
                    addMovingWall(wall, wary);
        for (const int actor : m_scene.bodies)
            addBody(actor);
    }

    void addSensors() {
        // Finer circles would cost more than they tell, among so many.
        constexpr size_t manyCircles = 400;
        m_zones.setSides(m_scene.collectibles.size() + m_scene.portals.size() > manyCircles ? 8 : 32);
        for (int actor = 0; actor < std::ssize(m_scene.parts); ++actor) {
            const Parts& parts = m_scene.parts[actor];
            const Traits traits = parts.traits;
            const bool acts = parts.wiring && m_logic.effectOf(actor);
            if (traits.pickup && (acts || !traits.optional))
                addSensor(Kind::Pickup, actor);
            else if (traits.goal || traits.portal || traits.checkpoint || (traits.zone && acts))
                addSensor(traits.goal ? Kind::Goal
                                      : (traits.portal ? Kind::Portal : (traits.zone ? Kind::Zone : Kind::Checkpoint)),
                          actor);
            else if (acts && parts.motion.moves())
                addSensor(Kind::Device, actor);
        }
    }

private:
    /// Harm that the player can be inside.
    static bool isEntered(const Traits& traits) {
        return traits.harmful && (!traits.solid || traits.oneWay) && !traits.body;
    }

    SpatialIndex arrivalsWith(Vec2 start) const {
        const auto spotOf = [&](Vec2 at) { return Box::around(m_scene.rules.bounds().nearest(at), 1); };
        std::vector<Footprint> places{Footprint::of(spotOf(start))};
        for (const Parts& parts : m_scene.parts)
            if (parts.traits.portal || parts.traits.checkpoint)
                places.push_back(Footprint::of(parts.traits.portal ? spotOf(parts.wires().destination) : parts.bounds));
        return SpatialIndex(std::move(places));
    }

    /// Of a closed outline. A ledge round a gem or a goal is left as it is, so that it can be given as the reason.
    bool isNeverEntered(const Parts& parts, const SpatialIndex& arrivals) {
        arrivals.query(parts.bounds.grown(m_half * 4), m_found);
        if (!m_found.empty() || parts.isConditional() || isEntered(parts.traits))
            return false;
        if (parts.traits.oneWay)
            m_scene.sensors.fixedIndex().query(parts.bounds, m_found);
        return std::ranges::none_of(m_found, [&](int i) {
            const Traits traits = m_scene.traitsOf(m_scene.sensors.fixed()[i]);
            return traits.pickup || traits.goal;
        });
    }

    int markFor(Kind kind, int actor, int condition) {
        m_survey.marks.push_back({kind, actor, condition});
        return static_cast<int>(m_survey.marks.size()) - 1;
    }

    /// The edges of one actor share their marks.
    int sharedMark(Kind kind, int actor, int condition, int side = 0) {
        const auto entry = m_shared.try_emplace({kind, actor, side}, 0);
        return entry.second ? entry.first->second = markFor(kind, actor, condition) : entry.first->second;
    }

    bool isMovingWallAt(const Box& box) {
        m_scene.solids.movingIndex().query(box, m_found);
        return !m_found.empty();
    }

    void addObstacle(const Obstacle& obstacle, int condition) {
        const int actor = *obstacle.owner.actor();
        const Traits traits = m_scene.parts[actor].traits;
        if (isEntered(traits))
            m_zones.add(obstacle, Zone::Kind::Mark, sharedMark(Kind::Harm, actor, condition));
        if (!traits.solid && !traits.body)
            return;
        const bool isLedge = obstacle.kind == Obstacle::Kind::Ledge;
        if (condition == Logic::always && isLedge) {
            m_zones.addLedge(obstacle, m_anyBumps || isMovingWallAt(obstacle.line.bounds().grown(m_half * 2)));
        } else if (condition == Logic::always) {
            m_zones.add(obstacle, Zone::Kind::Wall);
        } else if (isLedge) {
            for (const Kind kind : {Kind::GateFront, Kind::GateBack}) {
                m_zones.addHalf(obstacle, kind == Kind::GateFront, markFor(kind, actor, condition));
                m_survey.marks.back().arrow = obstacle.arrow;
            }
        } else if (obstacle.isLine() && !m_logic.onlyEnds(condition)) {
            // One that shuts on the player leaves it on its own side.
            for (const int side : {0, 1})
                m_zones.addHalf(obstacle, side == 0, sharedMark(Kind::Door, actor, condition, side));
        } else {
            m_zones.add(obstacle, Zone::Kind::Mark, sharedMark(Kind::Door, actor, condition));
        }
    }

    void addMovingWall(const MovingWall& wall, bool wary) {
        m_survey.anyMoves = true;
        const int actor = wall.actor();
        if (const int condition = m_logic.conditionOf(actor); wary && condition != Logic::always)
            m_zones.add(envelopeOf(wall.envelope(), actor), Zone::Kind::Mark, markFor(Kind::Door, actor, condition));
        if (const auto resting = m_logic.whileAtRest(actor)) {
            std::vector<int> edges;
            const Pose pose = wall.edgesNear(wall.envelope().centre(), length(wall.envelope().size()), Moment{}, edges);
            for (const int edge : edges)
                addObstacle(wall.edge(edge, pose), *resting);
        }
    }

    /// An enemy with no speed is a block, unless something can shove it.
    void addBody(int actor) {
        const Parts& parts = m_scene.parts[actor];
        const Box around = parts.bounds.grown(1);
        m_scene.solids.fixedIndex().query(around, m_found);
        const bool isByDoor = std::ranges::any_of(m_found, [&](int i) {
            const auto owner = m_scene.solids.fixed()[i].owner.actor();
            return owner && m_scene.parts[*owner].isConditional();
        });
        if (parts.velocity != Vec2{} || isByDoor || isMovingWallAt(around)) {
            m_survey.anyMoves = true;
            return;
        }
        addObstacle(Obstacle::block(placed(m_scene.rules, m_scene.lastingSolids(), parts.hull, parts.centre, 0),
                                    parts.hull, Owner::ofActor(actor)),
                    m_logic.conditionOf(actor));
    }

    /// The tick that clears a level may go into harm, and takes the gems on its way. So what lies by harm may be
    /// touched from wherever one tick could bring the player to it. Gives that, and whether a goal is as near.
    std::optional<std::pair<Obstacle, bool>> lastTickReachOf(const Parts& parts, int actor) {
        const Box walked = parts.bounds.grown(m_stride);
        // A wall can take the player anywhere that it goes, and hand it on to another.
        Box swept = walked;
        for (Box before; std::exchange(before, swept) != swept;) {
            m_scene.solids.movingIndex().query(swept.grown(m_half * 2), m_found);
            for (const int wall : m_found)
                if (const MovingWall& moving = m_scene.solids.moving()[wall]; moving.topSpeed() > m_stride)
                    swept = swept.merged(moving.envelope().grown(m_stride));
        }
        m_scene.sensors.fixedIndex().query(swept.grown(m_half * 2), m_found);
        const auto isAny = [&](bool (*test)(const Traits&)) {
            return std::ranges::any_of(m_found,
                                       [&](int i) { return test(m_scene.traitsOf(m_scene.sensors.fixed()[i])); });
        };
        if (!isAny(isEntered))
            return std::nullopt;
        return {{swept == walked && !parts.motion.moves()
                     ? Obstacle::block(parts.centre, parts.hull + Hull::disc(m_stride), Owner::ofActor(actor))
                     : envelopeOf(swept, actor),
                 isAny([](const Traits& traits) { return traits.goal; })}};
    }

    void addSensor(Kind kind, int actor) {
        const Parts& parts = m_scene.parts[actor];
        Obstacle shape = Obstacle::block(parts.centre, parts.hull, Owner::ofActor(actor));
        if (parts.motion.moves())
            shape = envelopeOf(parts.bounds.grown(kind == Kind::Device ? actionReachOf(m_scene, parts) : 0), actor);
        const Mark mark{kind,
                        actor,
                        m_logic.conditionOf(actor),
                        parts.motion.moves(),
                        m_logic.effectOf(actor),
                        parts.traits.pickup && !parts.traits.optional};
        m_survey.anyMoves = m_survey.anyMoves || mark.roams;
        const auto add = [&](const Obstacle& where, const Mark& what) {
            m_zones.add(where, Zone::Kind::Mark, static_cast<int>(m_survey.marks.size()), true);
            m_survey.marks.push_back(what);
        };
        add(shape, mark);
        if (const auto reach = m_anyHarm && (kind == Kind::Pickup || kind == Kind::Goal) ? lastTickReachOf(parts, actor)
                                                                                         : std::nullopt) {
            Mark grasp = mark;
            grasp.kind = reach->second ? kind : Kind::LastGrasp;
            grasp.roams = true;
            add(reach->first, grasp);
        }
    }

    const Scene& m_scene;
    Logic& m_logic;
    Survey& m_survey;
    Zones& m_zones;
    Vec2 m_half;
    double m_stride; ///< A ledge adds its carry to the player's own step.
    bool m_anyBumps = false;
    bool m_anyHarm = false;
    std::map<std::tuple<Kind, int, int>, int> m_shared;
    std::vector<int> m_found;
};

} // namespace

Survey::Survey(const Scene& scene, Logic& logic, Vec2 start, bool wary) : zones(scene.playerHull.half) {
    Surveyor surveyor(scene, logic, *this);
    surveyor.addObstacles(start, wary);
    surveyor.addSensors();
}

double actionReachOf(const Scene& scene, const Parts& parts) {
    return (2 + std::numbers::sqrt2) * probeHalf * scene.rules.scale + parts.hull.outerRadius();
}

double safeReachIn(const Scene& scene) {
    return (safeTicksOnReturn + 1) * scene.lastingSolids().longestStep(walkingSpeed * scene.rules.scale);
}

} // namespace kekkai
