#include "node_menu.h"

#include "edits/nodes.h"

namespace kekkai {

void addNodeEntries(QMenu& menu, Canvas& canvas, Workspace& workspace) {
    LevelDocument& document = workspace.current();
    const Vec2 at = canvas.target();
    const auto edit = [&canvas, at] { canvas.editNodeAt(at); };
    if (const std::optional<NodeRef> node = nodeAt(document, at, canvas.pickTolerance())) {
        menu.addAction(Tr::tr("Type the Node's Coordinates"), edit);
        menu.addAction(Tr::tr("Delete the Node"), [&document, node] { removeNodes(document, {*node}); });
        return;
    }
    const std::vector<int> under = actorsAt(document, at, canvas.pickTolerance());
    if (std::ranges::any_of(under, [&](int place) {
            const Actor& actor = document.level().actors[place];
            return document.isSelected(place) && (hasNodes(actor) || actor.notes().travels());
        }))
        menu.addAction(Tr::tr("Add a Node Here"), edit);
}

} // namespace kekkai
