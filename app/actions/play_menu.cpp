#include "action.h"
#include "dialogs.h"
#include "disk.h"
#include "files.h"
#include "output_file.h"
#include "pack/pack_export.h"
#include "player_window.h"
#include "replay_json.h"
#include "sound/volume_control.h"
#include "window/main_window.h"

#include <QBoxLayout>
#include <QDialogButtonBox>

namespace kekkai {

namespace {

std::optional<Replay> latestRun(MainWindow& window) {
    return window.playtest().isActive() ? window.playtest().timeline().keys()
                                        : window.workspace().current().view.lastRun;
}

void saveReplay(MainWindow& window) {
    window.playtest().setPaused(true);
    const auto run = latestRun(window);
    if (!run)
        return void(Q_EMIT window.workspace().statusMessage(Tr::tr("Play or solve the level first.")));
    const QString path =
        askSavePath(&window, Tr::tr("Save the Replay"), window.manager().pathBeside(QStringLiteral("replay.json")),
                    Tr::tr("Kekkai replays (*.json)"));
    if (path.isEmpty())
        return;
    // The keys are run again on the level as it is now, since the run may span edits.
    const Replay stamped = stampedFor(window.workspace().current().scene(), *run);
    attempt(&window, Tr::tr("The replay was not saved."), [&] {
        OutputFile(path, FileKind::Replay, window.workspace().sources()).write(replayBytes({&stamped, 1}));
    });
}

void watchReplay(MainWindow& window) {
    const QString path =
        askOpenPath(&window, Tr::tr("Watch a Replay"), QFileInfo(window.manager().pathBeside({})).path(),
                    Tr::tr("Kekkai replays (*.json)"));
    if (path.isEmpty())
        return;
    attempt(&window, Tr::tr("The file could not be opened."), [&] {
        const std::vector<Replay> replays = loadWith(path, parseReplays).content;
        const ScenePtr scene = window.workspace().current().scene();
        const auto fitting =
            std::ranges::find_if(replays, [&](const Replay& replay) { return !mismatchOf(replay, *scene); });
        window.playtest().watch(fitting == replays.end() ? replays.front() : *fitting);
    });
}

Action playersRunsMenu(MainWindow& window) {
    PlayersRuns& runs = window.canvas().playersRuns();
    const auto show = [&window] {
        const QStringList paths =
            askOpenPaths(&window, Tr::tr("Players' Runs"), QFileInfo(window.manager().pathBeside({})).path(),
                         Tr::tr("Kekkai replays (*.json)"));
        if (!paths.empty())
            window.showRuns(paths);
    };
    return {.id = "play.runs",
            .label = Tr::later("Players' Runs"),
            .rows = {{.id = "play.runs.show", .label = Tr::later("Show Players' Runs…"), .run = show},
                     {.id = "play.runs.hide",
                      .label = Tr::later("Hide Players' Runs"),
                      .placements = Placement::CanvasMenu,
                      .enabled = [&] { return !runs.isEmpty(); },
                      .run = [&] { runs.forget(); }}}};
}

Action fillingWindow(MainWindow& window) {
    return {.id = "play.fillWindow",
            .label = Tr::later("Give the Game the Whole Window"),
            .keys = "F11",
            .icon = iconNamed(QStringLiteral("fill-window")),
            .placements = Placement::PlaytestBar,
            .checked = [&] { return window.splitter().fillsWindow(); },
            .run =
                [&] {
                    if (!window.playtest().isActive())
                        window.playtest().play();
                    window.splitter().setFillsWindow(!window.splitter().fillsWindow());
                    window.playtest().setFocus();
                }};
}

void playPack(MainWindow& window) {
    attempt(&window, Tr::tr("The pack could not be played."), [&] {
        Pack pack = window.workspace().livePack();
        refuseUnlessPlayable(pack);
        window.openGame({Game::of(std::move(pack), window.workspace().pack()->file.path)});
    });
}

void askVolume(QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Volume"));
    auto* column = new QVBoxLayout(&dialog);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    column->addWidget(makeVolumeControl());
    column->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    runDialog(dialog);
}

std::vector<Action> wholeGameRows(MainWindow& window) {
    return {{.id = "play.volume", .label = Tr::later("Volume…"), .run = [&] { askVolume(&window); }},
            {.id = "play.pack",
             .label = Tr::later("Play the Pack from Its Title"),
             .keys = "Ctrl+F5",
             .enabled = [&] { return window.workspace().pack() != nullptr; },
             .run = [&] { playPack(window); }},
            needingWebPage(window, {.id = "play.inBrowser",
                                    .label = Tr::later("Play in Browser"),
                                    .keys = "Ctrl+Shift+F5",
                                    .run = [&] { playInBrowser(&window, window.workspace()); }}),
            {.id = "play.builtIn", .label = Tr::later("Play the Built-in Games"), .run = [&] {
                 window.openGame(builtInGames());
             }}};
}

} // namespace

Action playMenu(MainWindow& window) {
    Playtest& playtest = window.playtest();
    const auto playing = [&] { return playtest.isActive(); };
    const auto fromTarget = [&] {
        playtest.play(Vec2{std::round(window.canvas().target().x), std::round(window.canvas().target().y)});
    };
    Action menu{
        .id = "play",
        .label = Tr::later("&Play"),
        .rows = {{.id = "play.start",
                  .label = Tr::later("Play"),
                  .keys = "F5",
                  .icon = icon(Icon::Play),
                  .placements = Placement::ToolBarWithText,
                  .run = [&] { playtest.play(); }},
                 {.id = "play.fromHere",
                  .label = Tr::later("Play from Here"),
                  .keys = "Shift+F5",
                  .placements = Placement::CanvasMenu,
                  .run = fromTarget},
                 fillingWindow(window),
                 {.id = "play.stop",
                  .label = Tr::later("Stop"),
                  .keys = "F8",
                  .icon = icon(Icon::Stop),
                  .placements = Placement::PlaytestBar,
                  .enabled = playing,
                  .run = [&] { playtest.stop(); },
                  .keepsInput = true},
                 {.id = "play.pause",
                  .label = Tr::later("Pause"),
                  .keys = "F6",
                  .icon = icon(Icon::Pause),
                  .placements = Placement::PlaytestBar,
                  .enabled = playing,
                  .checked = [&] { return playtest.isActive() && playtest.isPaused(); },
                  .run = [&] { playtest.setPaused(!playtest.isPaused()); },
                  .keepsInput = true},
                 {.id = "play.step",
                  .label = Tr::later("Step One Tick"),
                  .keys = "F7",
                  .icon = icon(Icon::Step),
                  .placements = Placement::PlaytestBar,
                  .enabled = playing,
                  .run =
                      [&] {
                          window.workspace().typing.commit();
                          playtest.step();
                      },
                  .keepsInput = true},
                 {.id = "play.hitShapes",
                  .label = Tr::later("Hit Shapes"),
                  .keys = "F3",
                  .icon = icon(Icon::HitShapes),
                  .placements = Placement::PlaytestBar,
                  .checked = [&] { return playtest.view().showsHitShapes(); },
                  .run = [&] { playtest.view().setShowsHitShapes(!playtest.view().showsHitShapes()); },
                  .keepsInput = true},
                 {},
                 {.id = "play.solve",
                  .label = Tr::later("Solve"),
                  .keys = "F9",
                  .icon = icon(Icon::Solve),
                  .placements = Placement::ToolBarWithText,
                  .run =
                      [&] {
                          window.docks().raise(Dock::Problems);
                          window.analysis().solve();
                      }},
                 {.id = "play.saveReplay",
                  .label = Tr::later("Save the Run as a Replay…"),
                  .icon = icon(Icon::Save),
                  .placements = Placement::PlaytestBar,
                  .run = [&] { saveReplay(window); }},
                 {.id = "play.watchReplay", .label = Tr::later("Watch a Replay…"), .run = [&] { watchReplay(window); }},
                 {.id = "play.forgetRun",
                  .label = Tr::later("Forget the Last Run"),
                  .enabled = [&] { return window.workspace().current().view.lastRun.has_value(); },
                  .run = [&] { window.analysis().setLastRun(std::nullopt); }},
                 {},
                 playersRunsMenu(window),
                 {}}};
    const std::vector<Action> more = wholeGameRows(window);
    menu.rows.insert(menu.rows.end(), more.begin(), more.end());
    return menu;
}

} // namespace kekkai
