#include "art_files.h"
#include "building.h"
#include "measure.h"
#include "window.h"

namespace kekkai {

namespace {

double draggingFrame(const Level& level) {
    Designer designer(level);
    pressKeys("Ctrl+/");
    designer.awaitCheck();
    const Vec2 from = level.actors[2].position;
    int count = 0;
    designer.pressAt(from);
    const double time = timeInWindow(41, [&] { designer.moveTo(from + Vec2{20.0 + 16 * (++count % 4), 16}); });
    designer.releaseAt(from);
    return time;
}

} // namespace

void benchArt() {
    table("A 4,096 px backdrop, 200 textured shapes and 200 sprites",
          {"Theme", "A scrolling frame, 1920 x 1080", "With nearly all in view", "Dragging, all in view"});
    for (const auto& [name, theme] : {std::pair{"Neon", ThemeName::Neon},
                                      {"Night shrine", ThemeName::Shrine},
                                      {"Ink on paper", ThemeName::Ink},
                                      {"Garden", ThemeName::Garden}}) {
        const Level level = paintedLevel(theme, {1366, 768});
        row({name, figure(scrollingFrame(level)), figure(scrollingFrame(paintedLevel(theme, {900, 400}))),
             figure(draggingFrame(level))});
    }
}

} // namespace kekkai
