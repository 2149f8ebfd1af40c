#pragma once

#include "lines.h"
#include "menu.h"
#include "renderer.h"
#include "session.h"
#include "stage_view.h"
#include "touch_buttons.h"

namespace kekkai {

/// A whole game, from its title to its ending. The host gives it input and ticks, and has it draw in two passes.
class Frontend {
public:
    /// It begins on the title. `seed` starts the seeds of its runs. Both references must last.
    Frontend(const GameData& game, GameHost& host, std::uint64_t seed);
    Frontend(const Frontend&) = delete;
    Frontend& operator=(const Frontend&) = delete;

    /// Goes straight into a run that is neither ranked nor saved, and quits when the player leaves it.
    void tryOut(const Start& start);

    // Points and sizes here are in the host's pixels.
    void resize(Vec2 view, double ratio);
    void press(Button button, Device device);
    void release(Button button) { m_controls.release(button); }
    void pointerDown(int finger, Vec2 at);
    void pointerMove(int finger, Vec2 at);
    void pointerUp(int finger, Vec2 at);
    void scroll(int step);
    /// These two are for the text field that a page asks for.
    void type(const std::string& text);
    void finishTyping();
    /// For when the window is left or hidden: it pauses, and lets go of every key.
    void suspend();
    /// Call after the host has changed an option itself.
    void rereadOptions();
    void tick();

    /// Whose files and decor the first pass needs, or with none, the game's own.
    std::optional<int> shownLevel() const;
    Camera camera(double blend) const;
    void paintPicture(Renderer& renderer, double blend) const;
    void paintOverlay(TextSurface& surface, double blend) const;
    Box toView(const Box& box) const { return {box.low * m_scale, box.high * m_scale}; }
    /// Null during play.
    const Menu* menu() const { return m_menu.get(); }
    /// Null on the title and its menus.
    Session* session() const { return m_session.get(); }

    // For its screens.
    const GameData& game() const { return m_game; }
    GameHost& host() const { return m_host; }
    const SavedGame& saved() const { return m_saved; }
    const Options& options() const { return m_options; }
    void changeOptions(const std::function<void(Options&)>& change);
    std::string playerName() const { return m_options.name.empty() ? say(lines::anonymous) : m_options.name; }
    std::string say(Line line, std::string_view first = {}, std::string_view second = {}) const {
        return line.in(m_options.language, first, second);
    }
    const std::string& say(const Words& words) const { return words.in(m_options.language); }
    /// Of the view, in the menus' units.
    Vec2 size() const { return m_view / m_scale; }
    /// How to play it, with what the player is using.
    std::vector<std::string> instructionsFor(const GameData::LevelCard& level) const;

    void show(Menu menu);
    void begin(Start start);
    void watch(std::vector<Replay> replays);
    void resume();
    /// Ends the run, and goes back to where it was begun from.
    void leave();

private:
    StageView stageView(double blend) const;
    std::optional<Banner> banner() const;
    TouchButtons::Offer touchOffer() const;
    bool showsTouchButtons() const;
    void enterStage();
    void tickSession();
    void useMenu(const std::function<std::optional<Tune>(Menu&)>& use);

    const GameData& m_game;
    GameHost& m_host;
    SavedGame m_saved;
    Options m_options;
    Random m_random;
    bool m_isTrial = false;
    Vec2 m_view{640, 400};
    double m_ratio = 1;
    double m_scale = 1;
    std::int64_t m_ticks = 0;
    Device m_device = Device::Keyboard;
    Controls m_controls;
    TouchButtons m_touch;
    std::shared_ptr<Menu> m_menu;
    std::unique_ptr<Session> m_session;
    int m_clearedTicks = 0;
};

} // namespace kekkai
