#pragma once

#include "remark.h"
#include "states/state_graph.h"

#include <QSet>

namespace kekkai {

/// All that the player can get to from one state of a graph.
struct Reach {
    Reach(const StateGraph& graph, int first);

    std::vector<bool> areas;
    Bits gems;
    QSet<int> goals;
};

/// Tells what keeps the player from the actors that it cannot get to.
class Reasons {
public:
    /// `reached` is by area, and must last.
    Reasons(const Ground& ground, const std::vector<bool>& reached);

    Remarks whyNot(int actor);
    /// The key, lever or the like that would open the way to it, if that is out of reach too.
    std::optional<int> keyTo(int actor) const;

private:
    /// The mark that shuts the way to it, or -1 if it is reached, or nothing leads to it.
    int lockOn(int actor) const;
    bool isReached(int actor) const;
    /// Those that could open a lock, or bring what is absent.
    std::vector<int> openersOf(const Mark& lock) const;
    void spreadBlame(bool ofHarm);
    bool isBehindLedge(int actor);

    const Ground& m_ground;
    const std::vector<bool>& m_reached;
    QMultiHash<int, int> m_areasOf; ///< By actor.
    std::vector<int> m_lockOf;      ///< By area: the first mark on a way to it that the player does not get past.
    std::optional<QSet<int>> m_behindLedges;
};

} // namespace kekkai
