#include "motion_preview.h"

namespace kekkai {

MotionPreview::MotionPreview(Workspace& workspace, const std::function<void()>& advanced) : m_workspace(workspace) {
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this, advanced] {
        advance();
        advanced();
    });
    connect(&workspace, &Workspace::levelChanged, this, [this] { m_world.reset(); });
    connect(&workspace, &Workspace::viewChanged, this, [this] {
        if (m_world && !m_world->flags.on.empty())
            m_world.reset();
        if (m_workspace.options().motion)
            return m_timer.start(1000 / ticksPerSecond);
        m_timer.stop();
        m_world.reset();
    });
}

void MotionPreview::advance() {
    if (m_workspace.current().isPreviewing())
        return;
    if (!m_world) {
        const std::set<std::string>& flags = m_workspace.current().view.flagsOn;
        m_world = startWorld(m_workspace.current().scene(), {.flags = {flags.begin(), flags.end()}});
        m_world->awayTicks = std::numeric_limits<int>::max();
        m_clock.start();
    }
    // A level too heavy for real time runs slow, so that the editor still answers.
    for (int ticks = 0; ticks < 2 && m_world->tick * 1000 <= m_clock.elapsed() * ticksPerSecond; ++ticks)
        tick(*m_world, {});
}

} // namespace kekkai
