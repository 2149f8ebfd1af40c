#pragma once

#include "nav_mesh.h"
#include "scene.h"

#include <QBitArray>

namespace kekkai {

/// Where the player can walk in a Field level without a miss. It errs only towards "can": so "cannot" is certain.
/// It takes every door as open, and every portal as there to be used or passed by.
class FieldReach {
public:
    struct Options {
        /// Takes all that a moving wall ever covers as shut, instead of as open.
        bool movingWallsBlock = false;
        double widestCell = infinity;
        /// Also goes where a miss could lead: through harm while safe, and to checkpoints. Only `spots` then holds.
        bool missesAllowed = false;
    };
    /// A cell from which an actor can be touched, and a point in it that does.
    struct Spot {
        int cell = 0;
        Vec2 at;
    };

    /// Gives nothing where there is no telling: it was cancelled, the level is too intricate, or the start is blocked.
    static std::optional<FieldReach> of(const Scene& scene, Options options, const Progress& progress);

    const NavMesh& mesh() const { return m_mesh; }
    int startCell() const { return m_startCell; }
    bool isReached(int cell) const { return m_regionOf[cell] >= 0; }
    /// Reached, but on no route that takes every gem and then a goal.
    bool isTrap(int cell) const { return isReached(cell) && !m_regions[m_regionOf[cell]].onWinningRoute; }
    /// The reached spots of each of the scene's gems, and then of each goal.
    const std::vector<std::vector<Spot>>& spots() const { return m_spots; }
    /// Whether a goal, and every gem that is not in `taken`, can still be reached from this cell.
    bool leadsOn(int cell, const QBitArray& taken) const;

private:
    /// Cells that can all be reached from each other. A region's exits lead only to regions earlier in the list.
    struct Region {
        QBitArray gemsHere;
        QBitArray gemsOnward;
        std::vector<int> exits;
        bool goalHere = false;
        bool goalOnward = false;
        bool onWinningRoute = false;
    };

    void findRegions(int root);
    /// Reached or not.
    std::vector<Spot> allSpotsOf(Vec2 centre, const Hull& hull) const;
    std::vector<Spot> spotsOf(Vec2 centre, const Hull& hull) const;
    /// Gives false if there is no telling where one leads.
    bool addPortals(const Scene& scene);
    void addLastTickSpots(const Scene& scene, const Parts& target, std::vector<Spot>& spots) const;
    void followCheckpoints(const Scene& scene);
    void findWinningRoutes(int gems);

    NavMesh m_mesh;
    Vec2 m_half; ///< Of the player.
    int m_startCell = 0;
    std::vector<int> m_regionOf;
    std::vector<Region> m_regions;
    std::vector<std::vector<Spot>> m_spots;
    int m_gemsTracked = 0;
};

} // namespace kekkai
