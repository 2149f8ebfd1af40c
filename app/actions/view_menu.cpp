#include "action.h"
#include "settings.h"
#include "window/main_window.h"

namespace kekkai {

namespace {

template <class Type>
void setOption(Workspace& workspace, Type ViewOptions::* option, Type value) {
    ViewOptions options = workspace.options();
    options.*option = value;
    workspace.setOptions(options);
}

enum class Memory { Remembered, Forgotten };

/// `name` is its setting's too.
Action toggle(Workspace& workspace, const char* name, Phrase label, const char* keys, bool ViewOptions::* option,
              const QIcon& picture, Memory memory = Memory::Remembered) {
    const Setting<bool> setting = settings::viewOption(name, workspace.options().*option);
    if (memory == Memory::Remembered)
        setOption(workspace, option, setting.get());
    return {.id = QByteArray("view.") + name,
            .label = label,
            .keys = keys,
            .icon = picture,
            .placements = picture.isNull() ? Placements() : Placement::ToolBar,
            .checked = [=, &workspace] { return workspace.options().*option; },
            .run =
                [=, &workspace] {
                    setOption(workspace, option, !(workspace.options().*option));
                    if (memory == Memory::Remembered)
                        setting.set(workspace.options().*option);
                },
            .keepsInput = true};
}

std::vector<Action> gridSizes(Workspace& workspace) {
    constexpr std::array<std::pair<int, const char*>, 10> sizes{{{1, "1 px"},
                                                                 {2, "2 px"},
                                                                 {4, "4 px"},
                                                                 {5, "5 px"},
                                                                 {8, "8 px"},
                                                                 {10, "10 px"},
                                                                 {16, "16 px"},
                                                                 {20, "20 px"},
                                                                 {32, "32 px"},
                                                                 {64, "64 px"}}};
    std::vector<Action> rows;
    for (const auto& size : sizes) {
        const double step = size.first;
        if (step == settings::gridStep.get())
            setOption(workspace, &ViewOptions::gridStep, step);
        rows.push_back({.id = "view.gridStep." + QByteArray::number(size.first),
                        .label = Phrase::verbatim(size.second),
                        .checked = [=, &workspace] { return workspace.options().gridStep == step; },
                        .run =
                            [=, &workspace] {
                                setOption(workspace, &ViewOptions::gridStep, step);
                                settings::gridStep.set(step);
                            }});
    }
    return rows;
}

std::vector<Action> panelRows(MainWindow& window) {
    std::vector<Action> rows;
    for (int place = 0; place < dockCount; ++place) {
        const auto dock = static_cast<Dock>(place);
        rows.push_back(
            {.id = "view.panel." + nameOf(dock),
             .label = titleOf(dock),
             .keys = dock == Dock::PackMap ? QStringLiteral("Ctrl+M") : QStringLiteral("Ctrl+%1").arg(place + 1),
             .run = [&window, dock] { window.docks().focus(dock); }});
    }
    rows.emplace_back();
    rows.push_back({.id = "view.resetLayout", .label = Tr::later("Reset the Layout"), .run = [&] {
                        window.docks().resetLayout();
                    }});
    return rows;
}

} // namespace

Action viewMenu(MainWindow& window) {
    Canvas& canvas = window.canvas();
    Workspace& workspace = window.workspace();
    const auto zooming = [](const char* id, Phrase label, const char* keys, const std::function<void()>& run) {
        return Action{.id = id, .label = label, .keys = keys, .run = run, .keepsInput = true};
    };
    const auto cycling = [&](const char* id, Phrase label, const char* keys, int by) {
        return Action{
            .id = id,
            .label = label,
            .keys = keys,
            .enabled = [&] { return workspace.documents().size() > 1; },
            .run =
                [&workspace, by] {
                    const int count = static_cast<int>(workspace.documents().size());
                    workspace.setCurrent(
                        *workspace.documents()[(workspace.indexOf(workspace.current()) + count + by) % count]);
                }};
    };
    return {
        .id = "view",
        .label = Tr::later("&View"),
        .rows = {
            zooming("view.zoomIn", Tr::later("Zoom In"), "Ctrl++; Ctrl+=", [&] { canvas.zoomBy(1.5); }),
            zooming("view.zoomOut", Tr::later("Zoom Out"), "Ctrl+-", [&] { canvas.zoomBy(1 / 1.5); }),
            zooming("view.actualSize", Tr::later("Actual Size"), "Ctrl+0",
                    [&] { canvas.setCamera({canvas.camera().centre, 1, {}}); }),
            zooming("view.fit", Tr::later("Fit the Level"), "Ctrl+/", [&] { canvas.fitLevel(); }),
            {},
            toggle(workspace, "grid", Tr::later("Grid"), "#", &ViewOptions::grid, icon(Icon::Grid)),
            toggle(workspace, "snapToGrid", Tr::later("Snap to Grid"), "%", &ViewOptions::snapToGrid, icon(Icon::Snap)),
            toggle(workspace, "snapToWalls", Tr::later("Snap to Walls"), "", &ViewOptions::snapToWalls, {}),
            toggle(workspace, "keepJoints", Tr::later("Keep Joints Together"), "D", &ViewOptions::keepJoints,
                   icon(Icon::Joint), Memory::Forgotten),
            {.id = "view.gridStep", .label = Tr::later("Grid Size"), .rows = gridSizes(workspace)},
            {},
            // Forgotten, so that the editor always starts idle.
            toggle(workspace, "motion", Tr::later("Preview Motion"), "M", &ViewOptions::motion, icon(Icon::Motion),
                   Memory::Forgotten),
            toggle(workspace, "reach", Tr::later("Reach"), "Shift+R", &ViewOptions::reach, icon(Icon::Reach)),
            toggle(workspace, "reachByOrder", Tr::later("Order of Opening"), "Ctrl+Shift+R", &ViewOptions::reachByOrder,
                   {}, Memory::Forgotten),
            toggle(workspace, "ghost", Tr::later("Ghost Trail"), "Shift+G", &ViewOptions::ghost, icon(Icon::Ghost)),
            toggle(workspace, "screenFrame", Tr::later("Screen Frame"), "V", &ViewOptions::screenFrame,
                   icon(Icon::Frame)),
            {},
            cycling("view.nextLevel", Tr::later("Next Level"), "Ctrl+Tab; Ctrl+PgDown", 1),
            cycling("view.previousLevel", Tr::later("Previous Level"), "Ctrl+Shift+Tab; Ctrl+PgUp", -1),
            {.id = "view.panels", .label = Tr::later("Panels"), .rows = panelRows(window)}}};
}

} // namespace kekkai
