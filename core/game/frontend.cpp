#include "frontend.h"

#include "backdrop.h"
#include "page_painter.h"
#include "palette.h"
#include "screens/screens.h"
#include "world_painter.h"

namespace kekkai {

Frontend::Frontend(const GameData& game, GameHost& host, std::uint64_t seed)
    : m_game(game), m_host(host), m_saved(game, host), m_options(host.options()), m_random(seed) {
    show(titleScreen(*this));
}

void Frontend::tryOut(const Start& start) {
    m_isTrial = true;
    begin(start);
}

void Frontend::resize(Vec2 view, double ratio) {
    m_view = {std::max(1.0, view.x), std::max(1.0, view.y)};
    m_ratio = ratio;
    m_scale = std::min(std::min(m_view.x, m_view.y) / 400, std::max(m_view.x, m_view.y) / 560);
    if (m_menu)
        m_menu->refresh();
}

void Frontend::changeOptions(const std::function<void(Options&)>& change) {
    change(m_options);
    m_host.setOptions(m_options);
}

void Frontend::rereadOptions() {
    m_options = m_host.options();
}

void Frontend::show(Menu menu) {
    m_menu = std::make_shared<Menu>(std::move(menu));
    m_menu->refresh();
    m_controls.settle();
    m_touch.releaseAll();
}

void Frontend::begin(Start start) {
    start.seed = m_isTrial ? start.seed : m_random.below(std::numeric_limits<int>::max());
    m_session = std::make_unique<Session>(m_game, start, m_isTrial ? nullptr : &m_saved);
    m_host.play(Event::NextStage);
    enterStage();
}

void Frontend::watch(std::vector<Replay> replays) {
    m_session = std::make_unique<Session>(m_game, std::move(replays));
    resume();
}

void Frontend::enterStage() {
    if (const Words* intro = m_session->takeIntro())
        introduce(*this, *intro);
    else if (m_menu)
        resume();
}

void Frontend::resume() {
    m_menu.reset();
    m_controls.settle();
}

void Frontend::leave() {
    if (m_isTrial)
        return m_host.quit();
    show(m_session && m_session->isWatched() ? rankingScreen(*this) : titleScreen(*this));
    m_session.reset();
}

void Frontend::useMenu(const std::function<std::optional<Tune>(Menu&)>& use) {
    // It is kept until what it sets off is over.
    const std::shared_ptr<Menu> menu = m_menu;
    if (const std::optional<Tune> sound = use(*menu))
        m_host.play(*sound);
    if (m_menu)
        m_menu->refresh();
}

void Frontend::press(Button button, Device device) {
    m_device = device;
    m_controls.press(button);
    if (m_menu)
        useMenu([&](Menu& menu) { return menu.press(button); });
    else if (button == Button::Pause || (button == Button::Back && device == Device::Keyboard))
        show(pauseScreen(*this));
}

TouchButtons::Offer Frontend::touchOffer() const {
    const bool plays =
        !m_session->isWatched() && (m_options.buttons == Options::Buttons::Always ||
                                    (m_options.buttons == Options::Buttons::ForPointer && m_device == Device::Pointer));
    return {plays, plays && describe(m_session->card().mode).hasActionKey};
}

/// The pause button shows for a pointer even with the others turned off, or there would be no way back.
bool Frontend::showsTouchButtons() const {
    return m_options.buttons == Options::Buttons::Always || m_device == Device::Pointer;
}

void Frontend::pointerDown(int finger, Vec2 at) {
    m_device = Device::Pointer;
    at = at / m_scale;
    if (m_menu)
        useMenu([&](Menu& menu) { return menu.pointerDown(at); });
    else if (TouchButtons::pauseIn(size()).contains(at))
        show(pauseScreen(*this));
    else if (m_touch.press(finger, at, size(), touchOffer()))
        m_controls.tap(m_touch.keys());
    else if (m_session->campaign().world().message())
        m_controls.tap(Key::Action);
}

void Frontend::pointerMove(int finger, Vec2 at) {
    if (m_menu)
        useMenu([&](Menu& menu) { return menu.pointerMove(at / m_scale); });
    else
        m_touch.move(finger, at / m_scale, size());
}

void Frontend::pointerUp(int finger, Vec2 at) {
    m_touch.release(finger);
    if (m_menu)
        useMenu([&](Menu& menu) { return menu.pointerUp(at / m_scale); });
}

void Frontend::scroll(int step) {
    if (m_menu)
        useMenu([&](Menu& menu) { return menu.turn(step); });
}

void Frontend::type(const std::string& text) {
    if (m_menu && m_menu->page().field) {
        m_menu->page().field->edit(text);
        m_menu->refresh();
    }
}

void Frontend::finishTyping() {
    if (const std::shared_ptr<Menu> menu = m_menu; menu && menu->page().field)
        menu->page().field->finish();
}

void Frontend::suspend() {
    m_controls.releaseAll();
    m_touch.releaseAll();
    if (!m_menu)
        show(pauseScreen(*this));
    // The host may send no more ticks, and the menu would be left half faded in.
    while (m_menu->age() < ticksPerSecond / 2)
        m_menu->tick();
    m_host.setMusic(std::nullopt);
}

void Frontend::tickSession() {
    const bool isFresh = m_controls.hasFreshKey();
    const Events events = m_session->tick(m_controls.takeKeys() | m_touch.keys(), isFresh);
    m_clearedTicks = m_session->campaign().world().status == Status::Cleared ? m_clearedTicks + 1 : 0;
    m_host.play(events);
    if (events.has(Event::NextStage))
        enterStage();
    if (!m_session->isOver())
        return;
    if (m_session->isRanked())
        m_host.record(m_session->campaign(), playerName());
    conclude(*this);
}

void Frontend::tick() {
    ++m_ticks;
    if (!m_menu)
        tickSession();
    else if (const std::optional<Button> again = m_controls.repeated())
        useMenu([&](Menu& menu) { return menu.press(*again); });
    if (m_menu) {
        m_menu->refresh();
        m_menu->tick();
    }
    if (!shownLevel())
        m_host.setMusic(m_game.music);
    else
        m_host.setMusic(m_session->isOver() ? std::nullopt : m_session->music());
}

std::optional<int> Frontend::shownLevel() const {
    const bool showsStage = m_session && (!m_menu || m_menu->behind() == Menu::Behind::Stage);
    return showsStage ? std::optional(m_session->campaign().levelIndex()) : std::nullopt;
}

StageView Frontend::stageView(double blend) const {
    const bool isStill = m_menu || m_session->titleLeft() > 0;
    return {m_session->campaign().world(), m_view, m_session->card().aspect, isStill ? 1 : blend, m_ratio};
}

Camera Frontend::camera(double blend) const {
    return shownLevel() ? stageView(blend).camera() : Camera{size() / 2, m_scale, m_view};
}

void Frontend::paintPicture(Renderer& renderer, double blend) const {
    if (shownLevel())
        paintWorld(renderer, m_session->campaign().world(), stageView(blend).blend);
    else
        paintBackdrop(renderer, m_game.picture,
                      m_menu->behind() == Menu::Behind::Title ? std::optional(emblemIn(size())) : std::nullopt,
                      static_cast<double>(m_ticks) + blend);
}

std::vector<std::string> Frontend::instructionsFor(const GameData::LevelCard& level) const {
    const bool walks = describe(level.mode).hasActionKey;
    std::vector<std::string> all{say(walks ? (level.hasGems ? lines::gemAim : lines::gateAim) : lines::encloseAim)};
    if (m_device == Device::Keyboard)
        all.push_back(say(walks ? lines::fieldKeys : lines::encloseKeys));
    if (m_device == Device::Pad)
        all.push_back(say(walks ? lines::fieldPad : lines::enclosePad));
    return all;
}

std::optional<Banner> Frontend::banner() const {
    const Campaign& campaign = m_session->campaign();
    if (campaign.world().status == Status::Cleared)
        return Banner{
            say(lines::stageClear),
            {say(m_session->isNewBest() ? lines::newBest : lines::timeTaken, timeText(campaign.world().clock))},
            std::min(1.0, m_clearedTicks / 12.0)};
    const double left = m_session->titleLeft();
    if (left == 0)
        return std::nullopt;
    Banner title{say(lines::stageNumber, m_game.numberShownFor(campaign.stageNumber())),
                 {},
                 std::min({1.0, 8 * (1 - left), 10 * left})};
    if (const auto mismatch = m_session->mismatch())
        title.details.push_back(say(lineFor(*mismatch)));
    else if (!say(m_session->card().name).empty())
        title.details.push_back(say(m_session->card().name));
    if (campaign.replays().size() == 1 && !m_session->isWatched() && m_device != Device::Pointer)
        title.details.push_back(instructionsFor(m_session->card()).back());
    return title;
}

void Frontend::paintOverlay(TextSurface& surface, double blend) const {
    if (shownLevel())
        stageView(blend).paint(surface, {m_options.language, m_game.theme,
                                         m_game.numberShownFor(m_session->campaign().stageNumber()), m_device,
                                         m_menu ? std::nullopt : banner(), m_session->isWatched()});
    if (shownLevel() && m_menu)
        surface.fillBox({{}, m_view},
                        palette::faded(themeOf(m_game.theme).outside, std::min(0.55, m_menu->age() / 16.0)));
    surface.setFrame({}, m_scale);
    if (m_menu)
        paintPage(surface, m_menu->page(),
                  {m_game.theme, m_menu->age() + blend, m_menu->focus(), m_menu->highlight(),
                   [&](int level, const Box& box) { m_host.drawThumbnail(surface, level, box); }});
    else if (showsTouchButtons())
        m_touch.paint(surface, size(), touchOffer(), panelStyleOf(m_game.theme));
    surface.setFrame({}, 1);
}

} // namespace kekkai
