#include "tool_box.h"

#include "freehand_tool.h"
#include "icons.h"
#include "node_tool.h"
#include "place_tool.h"
#include "polygon_tool.h"
#include "select_tool.h"
#include "wall_tool.h"

namespace kekkai {

namespace {

Actor with(Actor actor, Role flag) {
    actor.set(flag, true);
    return actor;
}

} // namespace

std::vector<ToolEntry> makeTools(ToolContext& context) {
    std::vector<ToolEntry> tools;
    tools.push_back({"select", Tr::later("Select"), "S", icon(Icon::Select), std::make_unique<SelectTool>(context)});
    tools.push_back({"nodes", Tr::later("Edit Nodes"), "O", icon(Icon::Nodes), std::make_unique<NodeTool>(context)});
    for (const ActorType& type : actorTypes()) {
        const Actor& plain = type.prototype;
        if (plain.has(Role::End)) {
            tools.push_back(
                {type.key, type.label, type.shortcut, icon(Icon::Wall), std::make_unique<WallTool>(context, plain)});
            tools.push_back({"ledge", Tr::later("Ledge"), QStringLiteral("Shift+") + type.shortcut, icon(Icon::Ledge),
                             std::make_unique<WallTool>(context, with(plain, Role::OneWay))});
        } else if (plain.has(Role::Points)) {
            tools.push_back({type.key, type.label, type.shortcut, icon(Icon::Polygon),
                             std::make_unique<PolygonTool>(context, plain)});
            tools.push_back({"curve", Tr::later("Curve"), "U", icon(Icon::Curve),
                             std::make_unique<PolygonTool>(context, with(plain, Role::Smooth))});
            tools.push_back({"freehand", Tr::later("Freehand"), "B", icon(Icon::Freehand),
                             std::make_unique<FreehandTool>(context, plain)});
        } else {
            tools.push_back(
                {type.key, type.label, type.shortcut, iconOf(type), std::make_unique<PlaceTool>(context, plain)});
        }
    }
    return tools;
}

} // namespace kekkai
