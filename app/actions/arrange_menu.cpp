#include "action.h"
#include "edits/adding.h"
#include "edits/arranging.h"
#include "edits/grouping.h"
#include "edits/moving.h"
#include "edits/walls.h"
#include "edits/wiring.h"
#include "shelf_panel.h"
#include "window/main_window.h"

namespace kekkai {

namespace {

using TypeTest = bool (*)(const ActorType&);

/// Whether at least `least` actors are selected, and one of them is of a type that passes.
Action::Test selected(Workspace& workspace, size_t least = 1, TypeTest passes = [](const ActorType&) { return true; }) {
    std::uint64_t types = 0;
    for (const ActorType& type : actorTypes())
        types |= std::uint64_t{passes(type) ? 1U : 0U} << type.prototype.data.index();
    return [&workspace, least, types] {
        return workspace.current().selection().size() >= least && (workspace.current().selectedTypes() & types) != 0;
    };
}

bool canBeLedge(const ActorType& type) {
    return type.prototype.has(Role::OneWay);
}

std::vector<Action> wallRows(Workspace& workspace) {
    const auto with = [&](void (*edit)(LevelDocument&)) { return [&workspace, edit] { edit(workspace.current()); }; };
    const TypeTest hasEdges = [](const ActorType& type) {
        return type.prototype.parts().form != Form::Hull && !type.prototype.isScenery();
    };
    return {{.id = "arrange.ordinaryWall",
             .label = Tr::later("Make Ordinary Wall"),
             .keys = "Shift+F",
             .enabled = selected(workspace, 1, canBeLedge),
             .run = with(makeOrdinaryWalls),
             .whyIdle = Tr::later("No ledge is selected.")},
            {.id = "arrange.join",
             .label = Tr::later("Join Walls"),
             .keys = "J",
             .enabled = selected(workspace, 2, hasEdges),
             .run = with(joinWalls)},
            {.id = "arrange.split",
             .label = Tr::later("Split Walls"),
             .keys = "Shift+J",
             .enabled = selected(workspace, 1, hasEdges),
             .run = with(splitWalls),
             .whyIdle = Tr::later("The wall is too short to split.")},
            {.id = "arrange.toPolygon",
             .label = Tr::later("Convert to Polygon"),
             .keys = "Shift+P",
             .enabled = selected(workspace, 1, convertsToPolygon),
             .run = with(convertToPolygons)}};
}

std::vector<Action> groupRows(Workspace& workspace) {
    const TypeTest isGroup = [](const ActorType& type) { return type.prototype.isGroup(); };
    return {
        {.id = "arrange.group",
         .label = Tr::later("Group the Selection"),
         .keys = "Ctrl+G",
         .enabled = selected(workspace),
         .run = [&] { groupSelection(workspace.current(), workspace.options().gridStep); }},
        {.id = "arrange.ungroup",
         .label = Tr::later("Ungroup"),
         .keys = "Ctrl+Shift+G",
         .enabled = selected(workspace, 1, isGroup),
         .run = [&] { ungroupSelection(workspace.current()); }},
        {.id = "arrange.duplicateLinked",
         .label = Tr::later("Duplicate as a Linked Copy"),
         .keys = "Ctrl+Shift+D",
         .enabled = selected(workspace, 1, isGroup),
         .run = [&] { duplicateLinked(workspace.current(), Vec2{2, 2} * workspace.options().gridStep); }},
        {.id = "arrange.detach",
         .label = Tr::later("Detach the Copy"),
         .enabled = selected(workspace, 1, isGroup),
         .run = [&] { detachSelection(workspace.current()); },
         .whyIdle = Tr::later("No linked copy is selected.")},
        {.id = "arrange.shelve", .label = Tr::later("Put on the Shelf"), .enabled = selected(workspace), .run = [&] {
             shelveSelection(workspace);
         }}};
}

std::vector<Action> motionRows(MainWindow& window) {
    Workspace& workspace = window.workspace();
    const TypeTest travels = [](const ActorType& type) { return type.prototype.has(Role::Travel); };
    return {{.id = "arrange.path",
             .label = Tr::later("Draw Path"),
             .enabled = selected(workspace, 1, travels),
             .run = [&] { window.canvas().setTool(pathToolIndex); }},
            {.id = "arrange.spin",
             .label = Tr::later("Set Spinning, or Reverse"),
             .keys = "Shift+S",
             .enabled = selected(workspace, 1, travels),
             .run = [&] { setSpinning(workspace.current(), workspace.options().gridStep); }},
            {.id = "arrange.stop",
             .label = Tr::later("Stop Moving"),
             .enabled = selected(workspace, 1, travels),
             .run = [&] { stopSelection(workspace.current()); },
             .whyIdle = Tr::later("The selection has no motion of its own.")}};
}

std::vector<Action> transformRows(Workspace& workspace) {
    const auto row = [&](const char* id, Phrase label, const char* keys, auto edit, auto how) {
        return Action{.id = id,
                      .label = label,
                      .keys = keys,
                      .enabled = selected(workspace),
                      .run = [=, &workspace] { edit(workspace.current(), how, workspace.options().gridStep); },
                      .whyIdle = Tr::later("The selection is the same either way.")};
    };
    return {row("arrange.turnRight", Tr::later("Turn Right"), "Z", turnSelection, 90),
            row("arrange.turnLeft", Tr::later("Turn Left"), "Shift+Z", turnSelection, -90),
            row("arrange.flipX", Tr::later("Flip Horizontally"), "X", flipSelection, Vec2{-1, 1}),
            row("arrange.flipY", Tr::later("Flip Vertically"), "Y", flipSelection, Vec2{1, -1})};
}

std::vector<Action> alignRows(Workspace& workspace) {
    const Phrase already = Tr::later("They are already placed so.");
    const auto align = [&](const char* id, Phrase label, Axis axis, double share) {
        return Action{.id = id,
                      .label = label,
                      .enabled = selected(workspace, 2),
                      .run = [=, &workspace] { alignSelection(workspace.current(), axis, share); },
                      .whyIdle = already};
    };
    const auto distribute = [&](const char* id, Phrase label, Axis axis) {
        return Action{.id = id,
                      .label = label,
                      .enabled = selected(workspace, 3),
                      .run = [=, &workspace] { distributeSelection(workspace.current(), axis); },
                      .whyIdle = already};
    };
    return {align("arrange.left", Tr::later("Left Edges"), &Vec2::x, 0),
            align("arrange.centreX", Tr::later("Centres, Left to Right"), &Vec2::x, 0.5),
            align("arrange.right", Tr::later("Right Edges"), &Vec2::x, 1),
            align("arrange.top", Tr::later("Top Edges"), &Vec2::y, 0),
            align("arrange.centreY", Tr::later("Centres, Top to Bottom"), &Vec2::y, 0.5),
            align("arrange.bottom", Tr::later("Bottom Edges"), &Vec2::y, 1),
            {},
            distribute("arrange.distributeX", Tr::later("Distribute Horizontally"), &Vec2::x),
            distribute("arrange.distributeY", Tr::later("Distribute Vertically"), &Vec2::y)};
}

std::vector<Action> orderRows(Workspace& workspace) {
    const auto row = [&](const char* id, Phrase label, const char* keys, Restack how) {
        return Action{.id = id,
                      .label = label,
                      .keys = keys,
                      .enabled = selected(workspace),
                      .run = [=, &workspace] { restackSelection(workspace.current(), how); },
                      .whyIdle = how >= Restack::Raise ? Tr::later("It is already at the front.")
                                                       : Tr::later("It is already at the back.")};
    };
    return {row("arrange.toFront", Tr::later("Bring to Front"), "Home", Restack::ToFront),
            row("arrange.raise", Tr::later("Bring Forward"), "PgUp", Restack::Raise),
            row("arrange.lower", Tr::later("Send Backward"), "PgDown", Restack::Lower),
            row("arrange.toBack", Tr::later("Send to Back"), "End", Restack::ToBack)};
}

} // namespace

Action arrangeMenu(MainWindow& window) {
    Workspace& workspace = window.workspace();
    const auto submenu = [](const char* id, Phrase label, std::vector<Action> rows) {
        return Action{.id = id, .label = label, .placements = Placement::CanvasMenu, .rows = std::move(rows)};
    };
    return {.id = "arrange",
            .label = Tr::later("&Arrange"),
            .rows = {{.id = "arrange.ledge",
                      .label = Tr::later("Make or Flip Ledge"),
                      .keys = "F",
                      .placements = Placement::CanvasMenu,
                      .enabled = selected(workspace, 1, canBeLedge),
                      .run = [&] { makeOrFlipLedges(workspace.current()); }},
                     {.id = "arrange.wayBack",
                      .label = Tr::later("Make the Way Back"),
                      .keys = "Shift+W",
                      .placements = Placement::CanvasMenu,
                      .enabled = selected(workspace, 1,
                                          [](const ActorType& type) { return type.prototype.has(Role::Destination); }),
                      .run = [&] { makeWaysBack(workspace.current()); },
                      .whyIdle = Tr::later("There is a portal there already.")},
                     submenu("arrange.groups", Tr::later("Groups"), groupRows(workspace)),
                     submenu("arrange.motion", Tr::later("Motion"), motionRows(window)),
                     submenu("arrange.walls", Tr::later("Walls"), wallRows(workspace)),
                     submenu("arrange.transform", Tr::later("Transform"), transformRows(workspace)),
                     submenu("arrange.align", Tr::later("Align"), alignRows(workspace)),
                     submenu("arrange.order", Tr::later("Order"), orderRows(workspace))}};
}

} // namespace kekkai
