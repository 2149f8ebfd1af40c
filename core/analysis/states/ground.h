#pragma once

#include "actions.h"
#include "marks.h"

namespace kekkai {

/// A Field level as areas, in each of which the player can go anywhere and nothing happens, and the ways between them.
/// It has only those that the player could come to if every door let it.
class Ground {
public:
    struct Options {
        bool keepsAllWalls = false; ///< For finding a way, and not only whether there is one.
        bool wary = false;
        std::vector<std::string> watched = {}; ///< Flags of the level's that are followed, whatever they bear on.
    };

    struct Link {
        int to = 0;
        NavMesh::Crossing crossing;
    };

    /// What the action key can do in an area.
    struct Action {
        std::vector<Reached> reached;
        std::vector<std::pair<int, Vec2>> spots; ///< Each in its cell.
    };

    struct Area {
        int cover = 0;
        std::vector<int> cells = {};
        std::vector<Link> links = {};
        std::vector<Action> actions = {};
        int ledge = -1; ///< The actor, if it is the part of a ledge that is ridden from one other area.
        std::optional<Vec2> wedge = {};
        /// A gem or a goal that can be walked round is no place of its own, but a part of the area about it.
        int host = -1;
        std::vector<int> guests = {};
    };

    /// Where the player is put, which may depend on the doors there.
    struct Arrival {
        Vec2 at;
        std::vector<int> doors; ///< Their conditions.
        std::vector<int> areas; ///< For each way that those can be, or -1 where it is stuck in a wall.
    };

    /// Null where there is no telling: it was cancelled, the level is too intricate, or the start is blocked.
    static std::shared_ptr<const Ground> of(ScenePtr scene, const Start& start, const Options& options,
                                            const Progress& progress);

    const Scene& scene() const { return *m_scene; }
    const Logic& logic() const { return m_logic; }
    const NavMesh& mesh() const { return m_mesh; }
    const std::vector<Mark>& marks() const { return m_survey.marks; }
    std::span<const int> marksOf(int area) const { return m_mesh.marksIn(m_areas[area].cover); }
    const std::vector<Area>& areas() const { return m_areas; }
    /// The start's comes first.
    const std::vector<Arrival>& arrivals() const { return m_arrivals; }
    int areaOnArriving(int arrival, const Bits& setting) const;
    /// More than one, for a cell in a ledge. None for one that is never reached.
    SmallArray<int, 4> areasOf(int cell) const;
    bool canCross(NavMesh::Crossing crossing) const {
        return m_isRidden[crossing.code] ||
               (!m_mesh.driftOf(m_mesh.from(crossing)) && !m_mesh.driftOf(m_mesh.to(crossing)));
    }

    /// Gems that are found in just the same areas and settings are of one kind, and are all taken or left alike.
    int gemKindCount() const { return static_cast<int>(m_gemsOfKind.size()); }
    int kindOfGem(int actor) const { return m_kindOfGem[m_scene->collectibleOf(actor)]; }
    const std::vector<int>& gemsOfKind(int kind) const { return m_gemsOfKind[kind]; }

    bool anyMoves() const { return m_survey.anyMoves; }
    /// False if something that moves could put the player anywhere, as it comes out of a portal, or with `misses`, as
    /// it returns.
    bool knowsArrivals(bool misses) const { return m_knowsPortals && (m_knowsReturns || !misses); }

private:
    class Mapper;

    Ground(ScenePtr scene, const Start& start, const Options& options)
        : m_scene(std::move(scene)), m_logic(*m_scene, options.wary, options.watched),
          m_survey(*m_scene, m_logic, start.position.value_or(m_scene->start()), options.wary) {}

    ScenePtr m_scene;
    Logic m_logic;
    Survey m_survey;
    NavMesh m_mesh;
    std::vector<Area> m_areas;
    std::vector<Arrival> m_arrivals;
    std::vector<int> m_areaOf; ///< By cell, or -1. For a cell in a ledge, the first.
    QMultiHash<int, int> m_moreAreas;
    std::vector<bool> m_isRidden; ///< By crossing.
    std::vector<int> m_kindOfGem; ///< By collectible.
    std::vector<std::vector<int>> m_gemsOfKind;
    bool m_knowsPortals = true;
    bool m_knowsReturns = true;
};

} // namespace kekkai
