#include "safe_time.h"

#include "common_rules.h"
#include "field/field_mode.h"

namespace kekkai {

namespace {

/// Spreads over the cells that are near enough as the crow flies.
class SafeWalk {
public:
    explicit SafeWalk(const Ground& ground)
        : m_ground(ground), m_scene(ground.scene()), m_mesh(ground.mesh()), m_safe(ground.areas().size()) {}

    std::vector<bool> from(int home) {
        arrive(home, (safeTicksOnReturn + 1) * walkingSpeed * m_scene.rules.scale);
        while (!m_pending.empty() && !m_isAnywhere) {
            const Lead lead = m_pending.back();
            m_pending.pop_back();
            spread(lead);
        }
        if (m_isAnywhere)
            m_safe.assign(m_safe.size(), true);
        return std::move(m_safe);
    }

private:
    struct Lead {
        int arrival = 0;
        int cell = 0;
        double reach = 0; ///< From the arrival.
    };

    void offer(const Lead& lead) {
        if (double& known = m_reachOf[{lead.arrival, lead.cell}]; lead.reach > known) {
            known = lead.reach;
            m_pending.push_back(lead);
        }
    }

    void arrive(int arrival, double reach) {
        const Ground::Arrival& own = m_ground.arrivals()[arrival];
        const Vec2 size = m_scene.playerHull.half * 2;
        std::vector<int> carriers;
        m_scene.solids.movingIndex().query(Box::around(own.at, reach).grown(size), carriers);
        bool isPlaced = false;
        for (const int cell : m_mesh.cellsNear(Box::around(own.at, size))) {
            const auto areas = m_ground.areasOf(cell);
            if (std::find_first_of(areas.begin(), areas.end(), own.areas.begin(), own.areas.end()) == areas.end())
                continue;
            offer({arrival, cell, reach + (m_mesh.driftOf(cell) ? length(size) : 0)});
            isPlaced = true;
        }
        m_isAnywhere = m_isAnywhere || !isPlaced || !carriers.empty();
    }

    void spread(const Lead& lead) {
        const Vec2 origin = m_ground.arrivals()[lead.arrival].at;
        for (const int area : m_ground.areasOf(lead.cell))
            m_safe[area] = true;
        for (const int place : m_mesh.marksIn(m_mesh.coverOf(lead.cell)))
            if (const Mark& mark = m_ground.marks()[place];
                mark.kind == Mark::Kind::Portal && !m_ground.arrivals()[mark.arrival].areas.empty())
                arrive(mark.arrival, lead.reach - distance(origin, nearestIn(m_mesh.corners(lead.cell), origin)));
        for (const NavMesh::Crossing exit : m_mesh.exits(lead.cell)) {
            if (!m_ground.canCross(exit) || distance(m_mesh.lineOf(exit), origin) > lead.reach)
                continue;
            // A ledge carries the player by its own depth, at most.
            const Drift* drift = m_mesh.driftOf(m_mesh.to(exit));
            const double carry = drift && drift != m_mesh.driftOf(lead.cell) ? 2 * length(m_scene.playerHull.half) : 0;
            offer({lead.arrival, m_mesh.to(exit), std::min(lead.reach + carry, safeReachIn(m_scene))});
        }
    }

    const Ground& m_ground;
    const Scene& m_scene;
    const NavMesh& m_mesh;
    std::vector<bool> m_safe;
    std::vector<Lead> m_pending;
    std::map<std::pair<int, int>, double> m_reachOf; ///< By arrival and cell.
    bool m_isAnywhere = false;
};

} // namespace

std::vector<bool> safeAreasFrom(const Ground& ground, int home) {
    return SafeWalk(ground).from(home);
}

} // namespace kekkai
