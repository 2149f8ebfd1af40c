#include "timeline.h"

#include "revision.h"

namespace kekkai {

namespace {

constexpr size_t budget = size_t{64} << 20;
constexpr Events marked = Event::Miss | Event::Key | Event::Gem | Event::Claim | Event::Cleared;

size_t bytesOf(const World& world) {
    return sizeof world + (world.bodySet.bodies().size() + world.absentBodies.size()) * sizeof(Body) +
           (world.collected.size() + world.flags.on.size() + world.flags.holding.size()) / 8 +
           world.effects.flashes.size() * sizeof(Effects::Flash) + world.clocks.size() * sizeof(Clock) +
           (world.enclose() ? world.enclose()->lattice.bytes().size() : 0);
}

size_t bytesOf(const Scene& scene) {
    const size_t obstacles = scene.solids.fixed().size() + scene.sensors.fixed().size();
    const size_t moving = scene.solids.moving().size() + scene.sensors.moving().size();
    return 4096 + scene.parts.size() * sizeof(Parts) + (obstacles + 8 * moving) * 2 * sizeof(Obstacle);
}

} // namespace

Timeline::Timeline(ScenePtr scene, const Start& start)
    : m_world(startWorld(scene, start)), m_latest(std::move(scene)), m_keys{start, 0, {}, {}} {
    keepSnapshot();
}

Events Timeline::play(Keys keys) {
    if (m_world.tick < m_keys.ticks) {
        m_keys.truncate(m_world.tick);
        std::erase_if(m_marks, [&](const Mark& mark) { return mark.tick > m_world.tick; });
        std::erase_if(m_snapshots, [&](const Snapshot& snapshot) { return snapshot.world.tick > m_world.tick; });
        m_snapshots.back().lastTick = m_world.tick;
        measure();
    }
    const bool revised = m_world.scene != m_latest;
    if (revised)
        revise(m_world, m_latest);
    const Events events = tick(m_world, keys);
    m_keys.append(keys);
    if (events.has(marked))
        m_marks.push_back({m_world.tick, events.only(marked)});
    if (revised || m_world.tick - m_snapshots.back().world.tick >= m_interval)
        keepSnapshot();
    m_snapshots.back().lastTick = m_world.tick;
    return events;
}

void Timeline::seek(std::int64_t tickWanted) {
    const auto after = std::partition_point(m_snapshots.begin() + 1, m_snapshots.end(),
                                            [&](const Snapshot& s) { return s.world.tick <= tickWanted; });
    const Snapshot& snapshot = *std::prev(after);
    const std::int64_t target = std::clamp(tickWanted, snapshot.world.tick, snapshot.lastTick);
    if (m_world.tick < snapshot.world.tick || m_world.tick > target)
        m_world = snapshot.world;
    while (m_world.tick < target)
        tick(m_world, m_keys.keysAt(m_world.tick));
}

void Timeline::keepSnapshot() {
    if (!m_snapshots.empty() && m_snapshots.back().world.scene != m_world.scene)
        m_bytes += bytesOf(*m_world.scene);
    m_bytes += bytesOf(m_world);
    m_snapshots.push_back({m_world, m_world.tick});
    while (m_bytes > budget && m_snapshots.size() > 2)
        thin();
}

/// Drops the half of the snapshots that lead to the fewest ticks, but never the first or the last.
void Timeline::thin() {
    const auto span = [](const Snapshot& snapshot) { return snapshot.lastTick - snapshot.world.tick; };
    std::vector<std::int64_t> spans;
    for (size_t i = 1; i + 1 < m_snapshots.size(); ++i)
        spans.push_back(span(m_snapshots[i]));
    std::ranges::sort(spans);
    const std::int64_t median = spans[spans.size() / 2];
    if (median + 1 >= m_interval)
        m_interval *= 2;

    std::vector<Snapshot> kept;
    bool droppedLast = false;
    for (Snapshot& snapshot : m_snapshots) {
        droppedLast = !droppedLast && !kept.empty() && &snapshot != &m_snapshots.back() && span(snapshot) <= median;
        if (!droppedLast)
            kept.push_back(std::move(snapshot));
        else if (kept.back().world.scene == snapshot.world.scene && kept.back().lastTick + 1 == snapshot.world.tick)
            kept.back().lastTick = snapshot.lastTick;
    }
    m_snapshots = std::move(kept);
    measure();
}

/// The first revision is not counted: it is the level itself.
void Timeline::measure() {
    m_bytes = 0;
    const Scene* previous = m_snapshots.front().world.scene.get();
    for (const Snapshot& snapshot : m_snapshots) {
        m_bytes += bytesOf(snapshot.world);
        if (previous != snapshot.world.scene.get())
            m_bytes += bytesOf(*snapshot.world.scene);
        previous = snapshot.world.scene.get();
    }
}

} // namespace kekkai
