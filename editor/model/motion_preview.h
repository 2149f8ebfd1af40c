#pragma once

#include "workspace.h"
#include "world.h"

#include <QElapsedTimer>
#include <QTimer>

namespace kekkai {

/// While that view option is on, runs the current level's walls and bodies with no player among them.
/// Playing, it starts again after each edit. Paused, it stays at its time, so that an edit shows at that moment.
class MotionPreview : public QObject {
    Q_OBJECT

public:
    explicit MotionPreview(Workspace& workspace);

    /// Nothing while the option is off.
    std::optional<Moment> moment() const;
    /// Where they have flown to, or none until they have caught up.
    std::span<const Body> bodies() const;

    std::int64_t ticks() const { return m_ticks; }
    /// How many ticks show the whole of the slowest motion, within reason.
    int span() const;
    bool isPaused() const { return m_paused; }
    void setPaused(bool paused);
    /// Pauses it there.
    void seek(std::int64_t ticks);

Q_SIGNALS:
    void changed();

private:
    void restart();
    void advance();

    Workspace& m_workspace;
    std::optional<World> m_world;
    std::vector<Clock> m_clocks; ///< The last world's, for while an edit is being dragged.
    std::int64_t m_ticks = 0;
    bool m_paused = false;
    mutable std::optional<int> m_span;
    QTimer m_timer;
    QElapsedTimer m_clock;
    std::int64_t m_clockStart = 0; ///< The tick at which it was started.
};

} // namespace kekkai
