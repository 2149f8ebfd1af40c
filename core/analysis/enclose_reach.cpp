#include "enclose_reach.h"

#include "tolerances.h"

namespace kekkai {

namespace {

/// Whether harm that never moves or goes comes within reach of a ship on this line.
bool isHarmed(const Scene& scene, const Segment& step) {
    const Hull reach = Hull::disc(shipReach + skin + inclusiveMargin);
    thread_local std::vector<Obstacle> around;
    around.clear();
    scene.lastingSensors().gatherFixed(step.bounds().grown(reach.radius), around);
    return std::ranges::any_of(around, [&](const Obstacle& obstacle) {
        return scene.traitsOf(obstacle).harmful &&
               (obstacle.holds(reach, step.a) || obstacle.holds(reach, step.middle()) || obstacle.holds(reach, step.b));
    });
}

} // namespace

EncloseReach::EncloseReach(const Scene& scene, Harm harm)
    : m_lattice(scene.rules.width, scene.rules.height), m_start(m_lattice.nearestPoint(scene.start())),
      m_steps(m_lattice.bytes().size()) {
    m_lattice.begin(m_start);
    const auto isShunned = [&](Site from, Site to) {
        return harm == Harm::Avoided && !scene.sensors.fixed().empty() &&
               isHarmed(scene, {Lattice::positionOf(from), Lattice::positionOf(to)});
    };
    m_startsInHarm = isShunned(m_start, m_start);
    std::vector<Site> points{m_start};
    for (size_t next = 0; next < points.size(); ++next) {
        const Site point = points[next];
        std::uint8_t& steps = m_steps[m_lattice.indexOf(point)];
        for (const Heading heading : headings) {
            const Site there = point.toward(heading);
            if (!m_lattice.hasPoint(there) || isWalled(scene.lastingSolids(), point, heading) ||
                isShunned(point, there))
                continue;
            steps |= 1 << static_cast<int>(heading);
            if (!m_lattice.isVisited(there))
                points.push_back(there);
            // An edge inside claimed ground cuts off nothing new, but its far end still counts as reached.
            if (m_lattice.claimedBeside(point, heading) == 2)
                m_lattice.begin(there);
            else
                m_lattice.draw(point, heading);
        }
        if (steps == 0)
            m_deadEnds.push_back(point);
    }
}

} // namespace kekkai
