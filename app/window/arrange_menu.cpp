#include "edits/arranging.h"
#include "edits/walls.h"
#include "menus.h"

namespace kekkai {

void fillArrangeMenu(const CommandMenu& menu, MainWindow& /*window*/) {
    menu.addForSelection(Tr::later("Make or Flip Ledge"), "F", makeOrFlipLedges);
    const CommandMenu walls = menu.submenu(Tr::later("Walls"));
    walls.addForSelection(Tr::later("Make Ordinary Wall"), "Shift+F", makeOrdinaryWalls);
    walls.addForSelection(Tr::later("Join Walls"), "J", joinWalls, 2);
    walls.addForSelection(Tr::later("Split Walls"), "Shift+J", splitWalls);
    walls.addForSelection(Tr::later("Convert to Polygon"), "Shift+P", freePolygons);

    const CommandMenu transforms = menu.submenu(Tr::later("Transform"));
    transforms.addForSelection(Tr::later("Turn Right"), "Z", [](Document& document) { turnSelection(document, 90); });
    transforms.addForSelection(Tr::later("Turn Left"), "Shift+Z",
                               [](Document& document) { turnSelection(document, -90); });
    transforms.addForSelection(Tr::later("Flip Horizontally"), "X", [](Document& document) {
        flipSelection(document, {-1, 1});
    });
    transforms.addForSelection(Tr::later("Flip Vertically"), "Y", [](Document& document) {
        flipSelection(document, {1, -1});
    });

    const CommandMenu aligning = menu.submenu(Tr::later("Align"));
    const auto align = [&](Phrase text, Axis axis, double share) {
        aligning.addForSelection(
            text, {}, [=](Document& document) { alignSelection(document, axis, share); }, 2);
    };
    align(Tr::later("Left Edges"), &Vec2::x, 0);
    align(Tr::later("Centres, Left to Right"), &Vec2::x, 0.5);
    align(Tr::later("Right Edges"), &Vec2::x, 1);
    align(Tr::later("Top Edges"), &Vec2::y, 0);
    align(Tr::later("Centres, Top to Bottom"), &Vec2::y, 0.5);
    align(Tr::later("Bottom Edges"), &Vec2::y, 1);
    aligning.separate();
    aligning.addForSelection(
        Tr::later("Distribute Horizontally"), {}, [](Document& document) { distributeSelection(document, &Vec2::x); },
        3);
    aligning.addForSelection(
        Tr::later("Distribute Vertically"), {}, [](Document& document) { distributeSelection(document, &Vec2::y); }, 3);

    const CommandMenu order = menu.submenu(Tr::later("Order"));
    const auto restack = [&](Phrase text, const char* key, Restack how) {
        order.addForSelection(text, key, [how](Document& document) { restackSelection(document, how); });
    };
    restack(Tr::later("Bring to Front"), "Home", Restack::ToFront);
    restack(Tr::later("Bring Forward"), "PgUp", Restack::Raise);
    restack(Tr::later("Send Backward"), "PgDown", Restack::Lower);
    restack(Tr::later("Send to Back"), "End", Restack::ToBack);
}

} // namespace kekkai
