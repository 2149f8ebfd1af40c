#pragma once

#include "neighbours.h"
#include "trace.h"

#include <utility>

namespace kekkai {

/// The bodies of a world, and how they move among walls and each other.
class BodySet {
public:
    const std::vector<Body>& bodies() const { return m_bodies; }
    void add(const Body& body);
    /// Marks a body as gone, with sparks at `where`. It stays in its place until `removeGone`.
    void burst(int place, Vec2 where);
    /// Marks a body as gone, with no sparks.
    void dismiss(int place);
    void removeGone();
    void replace(std::vector<Body> bodies);

    /// Begins a tick: moves the walls from `time` to `time + 1`. Those that they crush are marked as gone.
    void pushByWalls(const TerrainView& terrain, double time);
    /// Gives each body its step in turn, among the walls as they stand at `time`.
    void fly(const TerrainView& terrain, double time, const std::optional<Obstacle>& player);

    /// Calls `visit(place, leg, offPlayer)` for each straight leg of each body's path in this tick, in order.
    /// `offPlayer` tells that the leg ended in a bounce off the player.
    template <class Visit>
    void forEachLeg(Visit visit) const {
        auto turn = m_turns.begin();
        for (int place = 0; place < std::ssize(m_bodies); ++place) {
            Vec2 from = m_bodies[place].before;
            for (; turn != m_turns.end() && turn->body == place; ++turn)
                visit(place, Segment{std::exchange(from, turn->at), turn->at}, turn->offPlayer);
            visit(place, Segment{from, m_bodies[place].at}, false);
        }
    }

    /// Whether, in this tick, any body was pushed or came within its step of the player.
    bool mayHaveMetPlayer() const { return m_mayHaveMetPlayer; }
    /// Where bodies burst in this tick.
    const std::vector<Vec2>& bursts() const { return m_bursts; }

private:
    /// A corner in a body's path: where it was pushed to, or bounced.
    struct Turn {
        int body = 0;
        Vec2 at;
        bool offPlayer = false;
    };

    void bounce(const TerrainView& terrain, int place, std::span<const Obstacle> obstacles);

    std::vector<Body> m_bodies;
    std::vector<Turn> m_turns;
    std::vector<Vec2> m_bursts;
    bool m_anyGone = false;
    NeighbourCache m_neighbours;
    bool m_strayed = false;
    bool m_mayHaveMetPlayer = false;
};

} // namespace kekkai
