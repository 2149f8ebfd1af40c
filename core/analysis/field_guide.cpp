#include "field_guide.h"

#include <queue>

namespace kekkai {

FieldGuide::FieldGuide(const Scene& scene, const std::optional<FieldReach>& reach) : m_scene(scene), m_reach(reach) {
    if (!reach)
        return;
    const auto& portals = reach->mesh().portals();
    m_entrances.resize(reach->mesh().cellCount());
    for (int i = 0; i < std::ssize(portals); ++i)
        m_entrances[portals[i].to].push_back(i);
}

double FieldGuide::straightDistance(const World& world) const {
    double nearest = infinity;
    for (const int actor : world.gemsLeft > 0 ? m_scene.gems : m_scene.goals)
        if (world.gemsLeft == 0 || !world.isTaken(actor))
            nearest = std::min(nearest, distance(world.player, world.centreOf(actor)));
    return nearest;
}

std::optional<double> FieldGuide::distanceLeft(const World& world) {
    const auto cell = m_reach ? m_reach->mesh().cellAt(world.player) : std::nullopt;
    if (!cell)
        return straightDistance(world);
    const Course& course = courseFor(world);
    if (!m_reach->leadsOn(*cell, course.taken))
        return std::nullopt;
    const NavMesh& mesh = m_reach->mesh();
    double best = infinity;
    for (const NavMesh::Portal& portal : mesh.exits(*cell))
        best =
            std::min(best, distance(world.player, portal.middle) + course.fromPortal[&portal - mesh.portals().data()]);
    for (auto spot = course.spots.constFind(*cell); spot != course.spots.cend() && spot.key() == *cell; ++spot)
        best = std::min(best, distance(world.player, *spot));
    if (course.anyMoves)
        best += straightDistance(world) / 2;
    return best < infinity ? std::optional(best) : std::nullopt;
}

const FieldGuide::Course& FieldGuide::courseFor(const World& world) {
    if (const auto known = m_courses.find(world.collected); known != m_courses.end())
        return known->second;
    constexpr size_t mostDistances = 50'000'000;
    if (m_courses.size() * m_reach->mesh().portals().size() > mostDistances)
        m_courses.clear();
    Course& course = m_courses[world.collected];
    course.taken.resize(m_scene.gemCount());
    for (int gem = 0; gem < m_scene.gemCount(); ++gem)
        course.taken.setBit(gem, world.isTaken(m_scene.gems[gem]));
    for (int target = 0; target < std::ssize(m_reach->spots()); ++target) {
        if (target < m_scene.gemCount() ? course.taken[target] : world.gemsLeft > 0)
            continue;
        const int actor =
            target < m_scene.gemCount() ? m_scene.gems[target] : m_scene.goals[target - m_scene.gemCount()];
        course.anyMoves = course.anyMoves || m_scene.parts[actor].motion.moves();
        // A gem beyond a ledge waits until none is left on this side.
        for (const FieldReach::Spot& spot : m_reach->spots()[target])
            if (m_reach->leadsOn(spot.cell, course.taken))
                course.spots.insert(spot.cell, spot.at);
    }
    measure(course);
    return course;
}

/// Dijkstra's algorithm over the portals, backwards from the spots.
void FieldGuide::measure(Course& course) const {
    const auto& portals = m_reach->mesh().portals();
    course.fromPortal.assign(portals.size(), std::numeric_limits<float>::infinity());
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto offer = [&](int cell, Vec2 point, double onward) {
        for (const int portal : m_entrances[cell])
            if (const auto total =
                    static_cast<float>(onward + distance(m_reach->mesh().arrivalOf(portals[portal]), point));
                total < course.fromPortal[portal]) {
                course.fromPortal[portal] = total;
                open.emplace(total, portal);
            }
    };
    for (auto spot = course.spots.cbegin(); spot != course.spots.cend(); ++spot)
        offer(spot.key(), *spot, 0);
    while (!open.empty()) {
        const Entry entry = open.top();
        open.pop();
        if (entry.first <= course.fromPortal[entry.second])
            offer(portals[entry.second].from, portals[entry.second].middle, entry.first);
    }
}

} // namespace kekkai
