#pragma once

#include "replay.h"

namespace kekkai {

/// A run that can be scrubbed back to any tick and played on from there, while its level is edited.
class Timeline {
public:
    struct Mark {
        std::int64_t tick = 0;
        Events events;
    };

    Timeline(ScenePtr scene, const Start& start);

    const World& world() const { return m_world; }
    /// All the keys so far, those after the present tick included.
    const Replay& keys() const { return m_keys; }
    const std::vector<Mark>& marks() const { return m_marks; }
    /// What the snapshots and their revisions take.
    size_t bytes() const { return m_bytes; }

    /// Takes effect on the next tick that is played.
    void setScene(ScenePtr scene) { m_latest = std::move(scene); }
    /// Plays a tick on the latest revision. Whatever lay after the present tick is dropped.
    Events play(Keys keys);
    /// Shows a past tick on the revision that it was played on. In a long drag, only some revisions are kept, and the
    /// last tick before the gap is shown.
    void seek(std::int64_t tick);

private:
    struct Snapshot {
        World world;
        std::int64_t lastTick = 0; ///< The keys lead from `world` to any tick up to this.
    };

    void keepSnapshot();
    void thin();
    void measure();

    World m_world;
    ScenePtr m_latest;
    Replay m_keys;
    std::vector<Mark> m_marks;
    std::vector<Snapshot> m_snapshots;
    std::int64_t m_interval = ticksPerSecond;
    size_t m_bytes = 0;
};

} // namespace kekkai
