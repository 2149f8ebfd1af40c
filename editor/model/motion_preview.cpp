#include "motion_preview.h"

#include <QDeadlineTimer>

namespace kekkai {

MotionPreview::MotionPreview(Workspace& workspace) : m_workspace(workspace) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(1000 / ticksPerSecond);
    connect(&m_timer, &QTimer::timeout, this, &MotionPreview::advance);
    connect(&workspace, &Workspace::levelChanged, this, [this] {
        m_span.reset();
        restart();
    });
    connect(&workspace, &Workspace::viewChanged, this, [this] {
        m_paused = m_paused && m_workspace.options().motion;
        if (!m_workspace.options().motion || !m_world || !m_world->flags.on.empty())
            restart();
        Q_EMIT changed();
    });
}

void MotionPreview::restart() {
    m_world.reset();
    if (!m_paused)
        m_ticks = 0;
    m_clock.invalidate();
    m_workspace.options().motion ? m_timer.start() : m_timer.stop();
}

std::optional<Moment> MotionPreview::moment() const {
    if (!m_workspace.options().motion || (!m_paused && !m_world))
        return std::nullopt;
    return Moment{static_cast<double>(m_ticks), m_clocks};
}

std::span<const Body> MotionPreview::bodies() const {
    return m_world ? m_world->bodySet.bodies() : std::span<const Body>();
}

int MotionPreview::span() const {
    if (!m_span) {
        double slowest = 4 * ticksPerSecond;
        for (const Parts& parts : m_workspace.current().parts())
            if (const Script* script = parts.ownScript())
                slowest = std::max({slowest, script->path.cycle(),
                                    script->spin == 0 ? 0 : 360 * ticksPerSecond / std::abs(script->spin)});
        m_span = static_cast<int>(std::ceil(std::min(slowest / ticksPerSecond, 120.0))) * ticksPerSecond;
    }
    return *m_span;
}

void MotionPreview::setPaused(bool paused) {
    m_paused = paused;
    m_clock.invalidate();
    m_timer.start();
    Q_EMIT changed();
}

void MotionPreview::seek(std::int64_t ticks) {
    m_ticks = ticks;
    if (m_world && m_world->tick > ticks && !m_world->scene->bodies.empty())
        m_world.reset();
    setPaused(true);
    advance();
}

void MotionPreview::advance() {
    if (m_workspace.current().isPreviewing())
        return;
    if (!m_world) {
        const std::set<std::string>& flags = m_workspace.current().view.flagsOn;
        m_world = startWorld(m_workspace.current().scene(), {.flags = {flags.begin(), flags.end()}});
        m_world->awayTicks = std::numeric_limits<int>::max();
        m_clocks = m_world->clocks;
    }
    if (!m_clock.isValid()) {
        m_clock.start();
        m_clockStart = m_ticks;
    }
    // A level too heavy for real time runs slow, so that the editor still answers.
    if (!m_paused)
        m_ticks = std::min<std::int64_t>(m_ticks + 2, m_clockStart + 1 + m_clock.elapsed() * ticksPerSecond / 1000);
    const QDeadlineTimer deadline(10);
    while (!m_world->scene->bodies.empty() && m_world->tick < m_ticks && !deadline.hasExpired())
        tick(*m_world, {});
    if (m_paused && (m_world->scene->bodies.empty() || m_world->tick == m_ticks))
        m_timer.stop();
    Q_EMIT changed();
}

} // namespace kekkai
