#pragma once

#include "actions/action_table.h"
#include "game/frame_clock.h"
#include "game/game_view.h"
#include "timeline_bar.h"
#include "workspace.h"

#include <QLabel>
#include <QToolBar>

namespace kekkai {

/// The pane beside the canvas that plays the current level while it is edited. It never writes to the level.
class Playtest : public QWidget {
    Q_OBJECT

public:
    explicit Playtest(Workspace& workspace);
    ~Playtest() override;

    /// Adds buttons above the game.
    void addControls(const ActionTable& actions);

    void play(std::optional<Vec2> from = {});
    void watch(const Replay& replay);
    void stop();
    void setPaused(bool paused);
    void step();

    bool isActive() const { return m_timeline.has_value(); }
    bool isPaused() const { return !m_clock.isRunning(); }
    /// Only while it is active.
    const Timeline& timeline() const { return *m_timeline; }
    /// Those that are on, by the names that they have in the level now. Nothing while it is not active.
    std::optional<std::vector<std::string>> liveFlags() const;
    GameView& view() const { return *m_view; }

Q_SIGNALS:
    /// It started, paused, went on or stopped.
    void stateChanged();
    void advanced();
    /// On a pause or a stop, with the keys of the whole run.
    void halted(const kekkai::Replay& run);

protected:
    bool event(QEvent* event) override;

private:
    void begin(const Start& start);
    void tick();
    void present(double blend);
    void seek(int tick);
    std::optional<Banner> banner() const;

    Workspace& m_workspace;
    GameView* m_view;
    TimelineBar* m_bar;
    QLabel* m_time;
    QToolBar* m_controls;
    FrameClock m_clock;
    std::optional<Timeline> m_timeline;
    std::optional<Replay> m_watched;
    std::optional<ReplayMismatch> m_mismatch;
    std::int64_t m_endedTicks = 0;
};

} // namespace kekkai
