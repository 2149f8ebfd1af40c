#pragma once

#include "errand.h"
#include "states/dooms.h"

namespace kekkai {

/// What an earlier run has shown of the way through one thing, to cut the corner there.
struct Hint {
    Vec2 before;
    Vec2 after;
    double rank = 0; ///< Of a gem, in the order to take them.
};

/// By the actor, or for an area, by -1 less its number.
using Hints = std::map<int, Hint>;

/// Chooses errands by a graph of states.
class Planner {
public:
    struct Choice {
        Errand errand;
        int subject = 0; ///< As in Hints.
    };

    Planner(const StateGraph& graph, const Hints& hints, Random& random);

    const StateGraph& graph() const { return *m_graph; }
    /// Or -1. `area` is where the last errand was to end, which tells apart the rides through one ledge.
    int stateOf(const World& world, int area, bool misses) const;
    /// The same, but with a new graph from there if it is not in this one.
    int findState(const World& world, int area, const Progress& progress);
    Bits takenIn(const World& world) const;

    /// The next step towards winning. With `strays`, it is not always the nearest.
    std::optional<Choice> towardsGoal(const World& world, int state, bool strays);
    /// The next step towards taking every gem in the state's cycle, and then to `last`, which is in that cycle.
    std::optional<Choice> withinCycle(const World& world, int state, int last, bool sweeps);
    Choice along(const World& world, int state, const StateGraph::Edge& edge, bool strays) const;

private:
    /// A gem or a goal, and an area from which it is touched.
    struct Prize {
        int mark = 0;
        int area = 0;
    };

    using Allowed = std::function<bool(const StateGraph::Edge&)>;

    bool isQuiet(const StateGraph::Edge& edge) const;
    std::vector<int> quietlyFrom(int state, const Allowed& allowed);
    std::optional<Choice> takeNear(const World& world, int state, bool goals, bool strays);
    std::optional<Choice> firstStepTo(const World& world, std::span<const int> nearby, const Allowed& allowed,
                                      const std::function<bool(const StateGraph::Edge&)>& isWanted, bool strays);
    void addEnds(Errand& errand, int area, int subject, Vec2 from) const;
    Vec2 placeOf(const StateGraph::Edge& edge, Vec2 from) const;

    const StateGraph* m_graph;
    Rooms& m_rooms;
    const Ground& m_ground;
    const Hints& m_hints;
    Random& m_random;
    std::optional<StateGraph> m_own;
    std::vector<Prize> m_prizes;
    std::vector<int> m_seenIn; ///< By state, the last search that came to it.
    int m_searches = 0;
};

} // namespace kekkai
