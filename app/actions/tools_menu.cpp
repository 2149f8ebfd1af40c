#include "action.h"
#include "window/main_window.h"

namespace kekkai {

Action toolsMenu(MainWindow& window) {
    Canvas& canvas = window.canvas();
    Action menu{.id = "tools", .label = Tr::later("&Tools")};
    for (int index = 0; index < std::ssize(canvas.tools()); ++index) {
        const ToolEntry& tool = canvas.tools()[index];
        if (index > 0 && tool.family != canvas.tools()[index - 1].family)
            menu.rows.emplace_back();
        menu.rows.push_back({.id = QByteArray("tools.") + tool.id,
                             .label = tool.label,
                             .keys = tool.shortcut,
                             .icon = tool.icon,
                             .placements = Placement::Palette,
                             .checked = [&canvas, index] { return canvas.toolIndex() == index; },
                             .run =
                                 [&canvas, index] {
                                     canvas.setTool(index);
                                     canvas.setFocus();
                                 }});
    }
    return menu;
}

} // namespace kekkai
