#include "draft_run.h"

namespace kekkai {

namespace {

constexpr int ticksBetweenSnapshots = 12;

} // namespace

Events DraftRun::play(Keys keys) {
    if (m_world.tick - m_snapshots.back().tick >= ticksBetweenSnapshots) {
        // Only the last seconds are often gone back to.
        constexpr std::ptrdiff_t recent = 64;
        if (std::ssize(m_snapshots) > recent)
            if (const auto old = m_snapshots.end() - recent; old->tick - std::prev(old)->tick < 600)
                m_snapshots.erase(old);
        m_snapshots.push_back(m_world);
    }
    m_keys.push_back(keys);
    return tick(m_world, keys);
}

void DraftRun::rewind(std::int64_t ticks) {
    if (ticks == m_world.tick)
        return;
    while (m_snapshots.back().tick > ticks)
        m_snapshots.pop_back();
    m_keys.resize(ticks);
    for (m_world = m_snapshots.back(); m_world.tick < ticks;)
        tick(m_world, m_keys[m_world.tick]);
}

std::vector<World> DraftRun::worldsSince(std::int64_t ticks) const {
    std::vector<World> worlds;
    std::ranges::copy_if(m_snapshots, std::back_inserter(worlds),
                         [&](const World& world) { return world.tick >= ticks; });
    return worlds;
}

void DraftRun::mark() {
    if (m_snapshots.back().tick != m_world.tick)
        m_snapshots.push_back(m_world);
}

Replay DraftRun::replay(const Start& start) const {
    Replay replay{start, 0, {}, {}};
    for (const Keys keys : m_keys)
        replay.append(keys);
    return replay;
}

} // namespace kekkai
