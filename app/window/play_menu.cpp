#include "dialogs.h"
#include "disk.h"
#include "menus.h"
#include "output_file.h"
#include "player/player_window.h"
#include "replay_json.h"
#include "retranslate.h"
#include "sound/volume_control.h"
#include "transform.h"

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
        return void(Q_EMIT window.workspace().said(Tr::tr("Play or solve the level first.")));
    const QString path =
        askSavePath(&window, Tr::tr("Save the Replay"), window.desk().pathBeside(QStringLiteral("replay.json")),
                    Tr::tr("Kekkai replays (*.json)"));
    if (path.isEmpty())
        return;
    // The keys are run again on the level as it is now, since the run may span edits.
    const Replay sealed = sealedFor(window.workspace().current().scene(), *run);
    attempt(&window, Tr::tr("The replay was not saved."), [&] {
        OutputFile(path, FileKind::Replay, window.workspace().sources()).write(replayBytes({&sealed, 1}));
    });
}

void watchReplay(MainWindow& window) {
    const QString path = askOpenPath(&window, Tr::tr("Watch a Replay"), QFileInfo(window.desk().pathBeside({})).path(),
                                     Tr::tr("Kekkai replays (*.json)"));
    if (path.isEmpty())
        return;
    attempt(&window, Tr::tr("The file could not be opened."), [&] {
        const std::vector<Replay> replays = loadWith(path, parseReplays).content;
        const ScenePtr scene = window.workspace().current().scene();
        const auto fitting =
            std::find_if(replays.begin(), replays.end(), [&](const Replay& replay) { return !misfit(replay, *scene); });
        window.playtest().watch(fitting == replays.end() ? replays.front() : *fitting);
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

} // namespace

void fillPlayMenu(const CommandMenu& menu, MainWindow& window) {
    Playtest& playtest = window.playtest();
    menu.add(
        Tr::later("Play"), "F5", [&] { playtest.play(); }, Icon::Play);
    menu.add(Tr::later("Play from Here"), "Shift+F5", [&] {
        playtest.play(Vec2{std::round(window.canvas().target().x), std::round(window.canvas().target().y)});
    });
    QAction* pause = menu.addToggle(
        Tr::later("Pause"), "F6", false, [&](bool on) { playtest.setPaused(on); }, Icon::Pause);
    QAction* step = menu.addUnsettling(
        Tr::later("Step One Tick"), "F7", [&] { playtest.step(); }, Icon::Step);
    QAction* stop = menu.addUnsettling(
        Tr::later("Stop"), "F8", [&] { playtest.stop(); }, Icon::Stop);
    QAction* shapes = menu.addToggle(
        Tr::later("Hit Shapes"), "F3", false, [&](bool on) { playtest.setShowsHitShapes(on); }, Icon::HitShapes);
    menu.separate();
    menu.add(
        Tr::later("Solve"), "F9",
        [&] {
            window.raiseDock("Problems");
            window.analyst().solve();
        },
        Icon::Solve);
    QAction* save = menu.add(
        Tr::later("Save the Run as a Replay…"), {}, [&] { saveReplay(window); }, Icon::Save);
    menu.add(Tr::later("Watch a Replay…"), {}, [&] { watchReplay(window); });
    menu.add(Tr::later("Forget the Last Run"), {}, [&] { window.analyst().setLastRun(std::nullopt); });
    menu.separate();
    menu.add(Tr::later("Volume…"), {}, [&] { askVolume(&window); });
    menu.add(Tr::later("Play the Built-in Games"), {}, [&] { window.openGame(builtInGames()); });

    playtest.addControls({stop, pause, step, shapes, save});
    const auto follow = [=, &playtest] {
        for (QAction* action : {pause, step, stop})
            action->setEnabled(playtest.isActive());
        pause->setChecked(playtest.isActive() && playtest.isPaused());
    };
    QObject::connect(&playtest, &Playtest::stateChanged, pause, follow);
    follow();
}

} // namespace kekkai
