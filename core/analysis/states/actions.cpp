#include "actions.h"

#include "common_rules.h"
#include "field/action.h"
#include "marks.h"
#include "tolerances.h"

#include <numbers>

namespace kekkai {

namespace {

/// Tries places along rays from one lever or NPC. They go through each point where the answer can change.
class SpotFinder {
public:
    SpotFinder(const Scene& scene, Logic& logic, const NavMesh& mesh, int actor, std::span<const int> devices)
        : m_scene(scene), m_logic(logic), m_mesh(mesh), m_actor(actor), m_centre(scene.parts[actor].centre),
          m_reach(actionReachOf(scene, scene.parts[actor])), m_half(probeHalf * scene.rules.scale) {
        for (const int other : devices)
            if (distance(scene.parts[other].centre, m_centre) < 2 * std::numbers::sqrt2 * m_half +
                                                                    scene.parts[actor].hull.outerRadius() +
                                                                    scene.parts[other].hull.outerRadius())
                m_devices.push_back(other);
        std::vector<int> found;
        scene.solids.fixedIndex().query(Box::around(m_centre, 2 * m_reach), found);
        for (const int i : found)
            m_walls.push_back(&scene.solids.fixed()[i]);
    }

    void find(std::vector<ActionSpot>& spots) {
        for (const Vec2 way : rays()) {
            const Segment ray{m_centre, m_centre + way * m_reach};
            m_mesh.walk(ray, [&](int cell, Stretch part) {
                const double margin = std::min(0.5 / m_reach, (part.high - part.low) / 2);
                if (cell != NavMesh::noCell && part.high > part.low)
                    for (const double share : {(part.low + part.high) / 2, part.low + margin / 50})
                        if (tryAt(cell, lerp(ray.a, ray.b, share), spots))
                            break;
                return true;
            });
        }
    }

private:
    std::vector<Vec2> rays() const {
        constexpr int evenRays = 32;
        constexpr size_t mostRays = 600;
        std::vector<Vec2> ways;
        ways.reserve(evenRays);
        for (int i = 0; i < evenRays; ++i)
            ways.push_back(Rotation::degrees(360.0 * (i + 0.01) / evenRays)({1, 0}));
        const auto aimAt = [&](Vec2 point) {
            if (point != m_centre && distance(point, m_centre) < m_reach && ways.size() < mostRays)
                ways.push_back(unit(point - m_centre));
        };
        for (const Obstacle* wall : m_walls)
            for (const Vec2 end : {wall->line.a, wall->line.b})
                for (const double side : {-deepest, deepest})
                    if (wall->isLine())
                        aimAt(end + leftOf(unit(end - m_centre)) * side);
        for (const int cell : m_mesh.cellsNear(Box::around(m_centre, m_reach))) {
            const Vec2 nearest = nearestIn(m_mesh.corners(cell), m_centre);
            aimAt(nearest + unit(middleOf(m_mesh.corners(cell)) - nearest) * deepest);
        }
        return ways;
    }

    /// Nothing, if a wall that never goes is in the way.
    std::optional<Reached> sightOf(int actor, Vec2 from) const {
        const Parts& parts = m_scene.parts[actor];
        Reached reached{actor, m_logic.conditionOf(actor)};
        for (const Wiring::Message& message : parts.wires().messages)
            reached.pages.push_back(m_logic.conditionFor(message.when));
        for (size_t i = 0; i < m_walls.size() && parts.traits.lever; ++i)
            if (blocksSight(m_scene, *m_walls[i], sightOfLever(from, parts.centre))) {
                const auto owner = m_walls[i]->owner.actor();
                reached.doors.push_back(owner ? m_logic.conditionOf(*owner) : Logic::always);
                if (reached.doors.back() == Logic::always)
                    return std::nullopt;
            }
        return reached;
    }

    bool tryAt(int cell, Vec2 at, std::vector<ActionSpot>& spots) const {
        const size_t before = spots.size();
        for (const Vec2 facing : compass()) {
            const Vec2 probe = at + facing * (2 * m_half);
            const auto isTouched = [&](int actor) {
                return separation(probe - m_scene.parts[actor].centre,
                                  m_scene.parts[actor].hull + Hull::box({m_half, m_half}))
                           .gap < -skin;
            };
            if (!isTouched(m_actor))
                continue;
            if (!sightOf(m_actor, at))
                break;
            std::vector<Reached> all;
            for (const int actor : m_devices)
                if (auto reached = isTouched(actor) ? sightOf(actor, at) : std::nullopt)
                    all.push_back(std::move(*reached));
            const auto rankOf = [&](const Reached& one) {
                return m_scene.parts[one.actor].traits.lever ? -1 : distance(probe, m_scene.parts[one.actor].centre);
            };
            std::ranges::stable_sort(all, [&](const Reached& a, const Reached& b) { return rankOf(a) < rankOf(b); });
            if (std::none_of(spots.begin() + static_cast<std::ptrdiff_t>(before), spots.end(),
                             [&](const ActionSpot& spot) { return spot.reached == all; }))
                spots.push_back({cell, at, std::move(all)});
            if (m_devices.size() == 1)
                break;
        }
        return spots.size() > before;
    }

    const Scene& m_scene;
    Logic& m_logic;
    const NavMesh& m_mesh;
    int m_actor;
    Vec2 m_centre;
    double m_reach;
    double m_half;
    std::vector<int> m_devices; ///< That one press could work with it.
    std::vector<const Obstacle*> m_walls;
};

} // namespace

std::vector<ActionSpot> actionSpotsIn(const Scene& scene, Logic& logic, const NavMesh& mesh) {
    std::vector<int> devices;
    for (const auto& effect : logic.effects())
        if (const Parts& parts = scene.parts[effect.first];
            (parts.traits.lever || parts.traits.talks) && !parts.motion.moves())
            devices.push_back(effect.first);
    std::vector<ActionSpot> spots;
    for (const int actor : devices)
        SpotFinder(scene, logic, mesh, actor, devices).find(spots);
    return spots;
}

} // namespace kekkai
