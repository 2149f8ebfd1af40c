#include "action.h"
#include "edits/adding.h"
#include "edits/arranging.h"
#include "edits/dressing.h"
#include "file_error.h"
#include "goal_exits.h"
#include "window/main_window.h"
#include "window/repeat_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace kekkai {

namespace {

/// Mid-gesture, undo takes back only the gesture.
void undo(MainWindow& window) {
    if (window.canvas().tool().isBusy())
        return window.canvas().takeBack();
    window.workspace().finishInput();
    window.workspace().historyToUndo().undo();
}

constexpr QLatin1String exitsType("application/x-kekkai-exits");

void copy(const Workspace& workspace) {
    auto* data = new QMimeData;
    data->setText(QString::fromUtf8(clipboardText(workspace.current())));
    if (const QStringList exits = exitsOfSelection(workspace); !exits.empty())
        data->setData(exitsType, exits.join(QChar()).toUtf8());
    QApplication::clipboard()->setMimeData(data);
}

void pasteAt(MainWindow& window, std::optional<Vec2> at) {
    Workspace& workspace = window.workspace();
    if (const QMimeData* data = QApplication::clipboard()->mimeData(); data && hasArt(*data))
        return window.canvas().place(*data, at.value_or(window.canvas().camera().centre));
    try {
        const std::uint64_t before = workspace.current().revision();
        paste(workspace.current(), QApplication::clipboard()->text().toUtf8(), at, workspace.options().gridStep);
        if (const QMimeData* data = QApplication::clipboard()->mimeData();
            data && workspace.current().revision() != before)
            giveExitsToSelection(workspace, QString::fromUtf8(data->data(exitsType)).split(QChar()));
    } catch (const FileError& error) {
        Q_EMIT workspace.statusMessage(Tr::tr("The clipboard does not hold Kekkai actors: %1").arg(error.message()));
    }
}

std::vector<Action> selectingTypes(Workspace& workspace) {
    std::vector<Action> rows;
    for (const ActorType& type : actorTypes())
        rows.push_back({.id = QByteArray("edit.selectType.") + type.key, .label = type.label, .run = [&] {
                            selectTypes(workspace.current(), std::uint64_t{1} << type.prototype.data.index());
                        }});
    return rows;
}

std::vector<Action> historyRows(MainWindow& window) {
    Workspace& workspace = window.workspace();
    Canvas& canvas = window.canvas();
    return {{.id = "edit.undo",
             .label = Tr::later("Undo"),
             .keys = "Ctrl+Z",
             .icon = icon(Icon::Undo),
             .placements = Placement::ToolBar,
             .enabled = [&] { return workspace.historyToUndo().canUndo() || canvas.tool().isBusy(); },
             .run = [&] { undo(window); },
             .detail = [&] { return workspace.historyToUndo().undoText(); },
             .keepsInput = true},
            {.id = "edit.redo",
             .label = Tr::later("Redo"),
             .keys = "Ctrl+Shift+Z; Ctrl+Y",
             .icon = icon(Icon::Redo),
             .placements = Placement::ToolBar,
             .enabled = [&] { return workspace.historyToRedo() && !canvas.tool().isBusy(); },
             .run = [&] { workspace.historyToRedo()->redo(); },
             .detail = [&] { return workspace.historyToRedo() ? workspace.historyToRedo()->redoText() : QString(); }}};
}

std::vector<Action> copyingRows(MainWindow& window) {
    Workspace& workspace = window.workspace();
    Canvas& canvas = window.canvas();
    const auto anySelected = [&] { return !workspace.current().selection().empty(); };
    const Phrase nothingToPaste = Tr::later("The clipboard holds no actors.");
    return {{.id = "edit.cut",
             .label = Tr::later("Cut"),
             .keys = "Ctrl+X",
             .placements = Placement::CanvasMenu,
             .enabled = anySelected,
             .run =
                 [&] {
                     copy(workspace);
                     deleteSelection(workspace.current());
                 }},
            {.id = "edit.copy",
             .label = Tr::later("Copy"),
             .keys = "Ctrl+C",
             .placements = Placement::CanvasMenu,
             .enabled = anySelected,
             .run = [&] { copy(workspace); }},
            {.id = "edit.paste",
             .label = Tr::later("Paste"),
             .keys = "Ctrl+V",
             .placements = Placement::CanvasMenu,
             .run = [&] { pasteAt(window, canvas.target()); },
             .whyIdle = nothingToPaste},
            {.id = "edit.pasteInPlace",
             .label = Tr::later("Paste in Place"),
             .keys = "Ctrl+Shift+V",
             .run = [&] { pasteAt(window, std::nullopt); },
             .whyIdle = nothingToPaste},
            {.id = "edit.duplicate",
             .label = Tr::later("Duplicate"),
             .keys = "Ctrl+D",
             .placements = Placement::CanvasMenu,
             .enabled = anySelected,
             .run =
                 [&] {
                     const QStringList exits = exitsOfSelection(workspace);
                     duplicateSelection(workspace.current(), Vec2{2, 2} * workspace.options().gridStep);
                     giveExitsToSelection(workspace, exits);
                 }},
            {.id = "edit.repeat",
             .label = Tr::later("Repeat…"),
             .keys = "Ctrl+R",
             .placements = Placement::CanvasMenu,
             .enabled = anySelected,
             .run = [&] { askToRepeat(&window, workspace); }},
            {.id = "edit.delete",
             .label = Tr::later("Delete"),
             .keys = "Del",
             .placements = Placement::CanvasMenu,
             .enabled = anySelected,
             .run = [&] { canvas.erase(); }}};
}

std::vector<Action> styleRows(Workspace& workspace) {
    const auto anySelected = [&] { return !workspace.current().selection().empty(); };
    const auto personSelected = [&] {
        return (workspace.current().selectedTypes() &
                (1U << ActorData(PlayerActor{}).index() | 1U << ActorData(NpcActor{}).index())) != 0;
    };
    return {
        {.id = "edit.copyStyle",
         .label = Tr::later("Copy the Style"),
         .keys = "Ctrl+Alt+C",
         .placements = Placement::CanvasMenu,
         .enabled = anySelected,
         .run = [&] { workspace.styles.copyFrom(workspace.current(), workspace.current().wholeSelection().front()); }},
        {.id = "edit.pasteStyle",
         .label = Tr::later("Paste the Style"),
         .keys = "Ctrl+Alt+V",
         .placements = Placement::CanvasMenu,
         .enabled = [=, &workspace] { return anySelected() && workspace.styles.hasCopy(); },
         .run = [&] { workspace.styles.pasteOnSelection(workspace.current()); },
         .whyIdle = Tr::later("It has that style already.")},
        {.id = "edit.lockScenery",
         .label = Tr::later("Lock or Unlock Scenery"),
         .keys = "Ctrl+L",
         .placements = Placement::CanvasMenu,
         .run = [&] { lockScenery(workspace.current()); },
         .whyIdle = Tr::later("Select a picture, a floor or words to lock.")},
        {.id = "edit.makeHero",
         .label = Tr::later("Make It the Pack's Hero"),
         .placements = Placement::CanvasMenu,
         .enabled = personSelected,
         .run = [&] { makeHero(workspace); }}};
}

std::vector<Action> selectingRows(MainWindow& window) {
    Workspace& workspace = window.workspace();
    Canvas& canvas = window.canvas();
    const auto anySelected = [&] { return !workspace.current().selection().empty(); };
    return {{.id = "edit.selectAll",
             .label = Tr::later("Select All"),
             .keys = "Ctrl+A",
             .run = [&] { selectAll(workspace.current()); }},
            {.id = "edit.selectNone",
             .label = Tr::later("Select None"),
             .keys = "Ctrl+Shift+A",
             .enabled = anySelected,
             .run = [&] { workspace.current().select({}); }},
            {.id = "edit.selectNext",
             .label = Tr::later("Select the Next One Under the Pointer"),
             .keys = "A",
             .placements = Placement::CanvasMenu,
             .run = [&] { canvas.selectNextAtTarget(); }},
            {.id = "edit.selectSameType",
             .label = Tr::later("Select Same Type"),
             .keys = "Shift+A",
             .placements = Placement::CanvasMenu,
             .enabled = anySelected,
             .run = [&] { selectTypes(workspace.current(), workspace.current().selectedTypes()); }},
            {.id = "edit.selectType", .label = Tr::later("Select All of a Type"), .rows = selectingTypes(workspace)}};
}

} // namespace

Action editMenu(MainWindow& window) {
    Action menu{.id = "edit", .label = Tr::later("&Edit")};
    for (const std::vector<Action>& group :
         {historyRows(window), copyingRows(window), styleRows(window.workspace()), selectingRows(window)}) {
        menu.rows.insert(menu.rows.end(), group.begin(), group.end());
        menu.rows.emplace_back();
    }
    menu.rows.push_back({.id = "edit.levelSettings",
                         .label = Tr::later("Level Settings"),
                         .placements = Placement::CanvasMenu,
                         .run = [&] {
                             window.workspace().current().select({});
                             window.docks().raise(Dock::Inspector);
                         }});
    return menu;
}

} // namespace kekkai
