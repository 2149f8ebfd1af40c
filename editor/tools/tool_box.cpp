#include "tool_box.h"

#include "actor_icons.h"
#include "fill_tool.h"
#include "freehand_tool.h"
#include "icons.h"
#include "node_tool.h"
#include "path_tool.h"
#include "picture_tool.h"
#include "place_tool.h"
#include "polygon_tool.h"
#include "select_tool.h"
#include "wall_tool.h"
#include "wire_tool.h"

namespace kekkai {

namespace {

std::unique_ptr<Tool> makeTool(ToolContext& context, const ToolDescription& description, Actor prototype) {
    if (description.turnsOn)
        prototype.set(*description.turnsOn, true);
    switch (description.gesture) {
    case ToolDescription::Gesture::Wall:
        return std::make_unique<WallTool>(context, prototype, description.wired);
    case ToolDescription::Gesture::Polygon:
        return std::make_unique<PolygonTool>(context, prototype);
    case ToolDescription::Gesture::Freehand:
        return std::make_unique<FreehandTool>(context, prototype);
    case ToolDescription::Gesture::Fill:
        return std::make_unique<FillTool>(context, prototype);
    case ToolDescription::Gesture::Picture:
        return std::make_unique<PictureTool>(context);
    case ToolDescription::Gesture::Place:
        break;
    }
    return std::make_unique<PlaceTool>(context, prototype, description.wired);
}

} // namespace

std::vector<ToolEntry> makeTools(ToolContext& context) {
    std::vector<ToolEntry> tools;
    tools.push_back({"select", Tr::later("Select"), "S", icon(Icon::Select), std::make_unique<SelectTool>(context)});
    tools.push_back({"nodes", Tr::later("Edit Nodes"), "O", icon(Icon::Nodes), std::make_unique<NodeTool>(context)});
    tools.push_back(
        {"path", Tr::later("Path"), "Shift+M", iconNamed(QStringLiteral("path")), std::make_unique<PathTool>(context)});
    for (const ActorType& type : actorTypes()) {
        for (const ToolDescription& tool : type.tools) {
            const char* id = tool.id ? tool.id : type.key;
            tools.push_back({id, tool.label.value_or(type.label), tool.shortcut, toolIcon(id, type),
                             makeTool(context, tool, type.prototype),
                             tool.wired == ToolDescription::Wired::No ? type.family : Family::Devices});
        }
    }

    tools.push_back({"wire", Tr::later("Wire"), "W", iconNamed(QStringLiteral("wire")),
                     std::make_unique<WireTool>(context), Family::Devices});
    std::ranges::stable_sort(tools, [](const ToolEntry& a, const ToolEntry& b) { return a.family < b.family; });
    return tools;
}

} // namespace kekkai
