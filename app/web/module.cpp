// What the module exports. page/module.d.ts says the same for the script.

#include "frontend.h"
#include "page_host.h"
#include "run_json.h"
#include "script_values.h"

#ifdef __wasm__
#define KEKKAI_EXPORT(name) [[clang::export_name(#name)]]
#else
#define KEKKAI_EXPORT(name)
#endif

namespace kekkai {

namespace {

struct Running {
    Running(Bundle bundle, std::uint64_t seed) : host(std::move(bundle)), frontend(host.game(), host, seed) {}

    PageHost host;
    Frontend frontend;
    PadButtons pads;
    Vec2 canvas;
    double ratio = 1;
};

std::string incoming;
Recording incomingSound;
std::optional<Running> game;

void writeWholeState(const World& world) {
    ScriptWriter out;
    out.beginObject();
    writeState(out, world, game->frontend.options().language);
    out.key("hash").string(hexOf(digestOf(world)));
    out.end();
}

void writeBox(ScriptWriter& out, const Box& box) {
    const Box shown = game->frontend.toView(box);
    writeCoordinates(out, shown.low);
    out.key("width").number(shown.size().x);
    out.key("height").number(shown.size().y);
}

} // namespace

/// Makes room for the bundle's bytes, and gives where the script is to put them.
KEKKAI_EXPORT(reserveBundle) char* reserveBundle(size_t size) {
    incoming.resize(size);
    return incoming.data();
}

KEKKAI_EXPORT(open) bool openBundle(std::uint32_t seed) {
    if (std::optional<Bundle> bundle = bundleFrom(std::exchange(incoming, {})))
        game.emplace(std::move(*bundle), seed);
    return game.has_value();
}

/// The canvas is so many of its own pixels, and has `ratio` of them for each of the page's.
KEKKAI_EXPORT(resize) void resizeView(double width, double height, double ratio) {
    game->canvas = {width, height};
    game->ratio = ratio;
    game->frontend.resize(game->canvas / ratio, ratio);
    game->frontend.rereadOptions();
}

KEKKAI_EXPORT(setKey) void setKey(Button button, bool isDown) {
    isDown ? game->frontend.press(button, Device::Keyboard) : game->frontend.release(button);
}

KEKKAI_EXPORT(addPad) void addPad(unsigned buttons, double x, double y) {
    game->pads.add(buttons, {x, y});
}

KEKKAI_EXPORT(pointerDown) void pointerDown(int finger, double x, double y) {
    game->frontend.pointerDown(finger, {x, y});
}

KEKKAI_EXPORT(pointerMove) void pointerMove(int finger, double x, double y) {
    game->frontend.pointerMove(finger, {x, y});
}

KEKKAI_EXPORT(pointerUp) void pointerUp(int finger, double x, double y) {
    game->frontend.pointerUp(finger, {x, y});
}

KEKKAI_EXPORT(scroll) void scrollBy(int step) {
    game->frontend.scroll(step);
}

KEKKAI_EXPORT(type) void typeText(int text) {
    game->frontend.type(ScriptValue(text).text());
}

KEKKAI_EXPORT(finishTyping) void finishTyping() {
    game->frontend.finishTyping();
}

KEKKAI_EXPORT(suspend) void suspend() {
    game->frontend.suspend();
    game->host.mixer().dropEffects();
}

/// The pads must have been added since the last one.
KEKKAI_EXPORT(tick) void tickGame() {
    game->pads.report([](Button button, bool isDown) {
        isDown ? game->frontend.press(button, Device::Pad) : game->frontend.release(button);
    });
    game->frontend.tick();
}

KEKKAI_EXPORT(paint) void paintGame(double blend) {
    CanvasSurface& surface = game->host.surface();
    surface.begin(game->canvas);
    {
        Renderer renderer(surface, game->frontend.camera(blend), game->ratio);
        renderer.setDecor(game->host.decorOf(game->frontend.shownLevel()));
        game->frontend.paintPicture(renderer, blend);
    }
    surface.setRatio(game->ratio);
    game->frontend.paintOverlay(surface, blend);
}

KEKKAI_EXPORT(dropSheets) void dropSheets() {
    game->host.surface().dropSheets();
}

/// Gives so many frames, left and right in turn, or null for silence.
KEKKAI_EXPORT(mix) const std::int16_t* mixFrames(size_t frames) {
    static std::vector<std::int16_t> samples;
    if (game->host.mixer().isSilent())
        return nullptr;
    samples.resize(2 * frames);
    game->host.mixer().mix(samples);
    return samples.data();
}

/// Makes room for a decoded sound, at the mixer's rate.
KEKKAI_EXPORT(reserveSound) std::int16_t* reserveSound(size_t frames) {
    incomingSound = {std::vector<std::int16_t>(2 * frames), sampleRate};
    return incomingSound.samples.data();
}

/// With none reserved, the file could not be decoded.
KEKKAI_EXPORT(takeSound) void takeSound(int file) {
    game->host.takeSound(file, incomingSound.samples.empty()
                                   ? nullptr
                                   : std::make_shared<const Recording>(std::exchange(incomingSound, {})));
}

// Each of these writes one value.

/// What the page shows besides the canvas.
KEKKAI_EXPORT(writeOutline) void writeOutline() {
    const Frontend& frontend = game->frontend;
    const Menu* menu = frontend.menu();
    const MenuItem* item = menu ? &menu->page().items[menu->focus()] : nullptr;
    ScriptWriter out;
    out.beginObject();
    out.key("title").string(frontend.say(frontend.game().title));
    out.key("language").string(frontend.options().language == Language::Japanese ? "ja" : "en");
    out.key("focus").string(item ? item->label + ' ' + item->value : std::string());
    if (menu && menu->page().field) {
        const TypingField& field = *menu->page().field;
        out.key("field").beginObject();
        writeBox(out, field.box);
        out.key("text").string(field.text);
        out.key("longest").number(field.longest);
        out.key("color").number(panelStyleOf(frontend.game().theme).text);
        out.key("edge").number(panelStyleOf(frontend.game().theme).accent);
        out.end();
    }
    out.end();
}

KEKKAI_EXPORT(writeMenu) void writeMenu() {
    const Menu* menu = game->frontend.menu();
    ScriptWriter out;
    if (!menu)
        return out.null();
    out.beginObject();
    out.key("texts").beginArray();
    for (const MenuLabel& label : menu->page().labels)
        out.string(label.text);
    out.end();
    out.key("items").beginArray();
    for (const MenuItem& item : menu->page().items) {
        out.beginObject();
        out.key("label").string(item.label);
        out.key("value").string(item.value);
        writeBox(out, item.box);
        out.end();
    }
    out.end();
    out.key("focus").number(menu->focus());
    out.key("ready").flag(!menu->isGuarded());
    out.end();
}

KEKKAI_EXPORT(writeState) void writeRunningState() {
    game->frontend.menu() ? ScriptWriter::null() : writeWholeState(game->frontend.session()->campaign().world());
}

/// The last state of the last of a list of replays, which must have one.
KEKKAI_EXPORT(simulate) void simulate(int list) {
    const Replay replay = replaysIn(ScriptValue(list)).back();
    const Stages& stages = game->host.game().stages;
    writeWholeState(playedOut(stages.sceneOf(stages.levelOf(replay.start)), replay));
}

} // namespace kekkai
