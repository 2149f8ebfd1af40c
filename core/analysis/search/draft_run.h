#pragma once

#include "mesh/drift.h"
#include "replay.h"

#include <deque>

namespace kekkai {

/// The arrow keys for each way of the compass.
inline Keys keysFor(int way) {
    const std::array<Keys, 8> keys{Key::Right, Key::Right | Key::Down, Key::Down, Key::Down | Key::Left,
                                   Key::Left,  Key::Left | Key::Up,    Key::Up,   Key::Up | Key::Right};
    return keys[way];
}

/// A run that is being worked out, and can be taken back to any earlier tick.
class DraftRun {
public:
    explicit DraftRun(World first) : m_world(std::move(first)), m_snapshots{m_world} {}

    const World& world() const { return m_world; }
    std::int64_t ticks() const { return std::ssize(m_keys); }
    Keys lastKeys() const { return m_keys.empty() ? Keys{} : m_keys.back(); }

    Events play(Keys keys);
    void rewind(std::int64_t ticks);
    /// Keeps the world as it is now among its snapshots.
    void mark();
    /// Its snapshots from that tick on.
    std::vector<World> worldsSince(std::int64_t ticks) const;
    Replay replay(const Start& start) const;

private:
    World m_world;
    std::vector<Keys> m_keys;
    std::deque<World> m_snapshots; ///< By rising tick.
};

} // namespace kekkai
