#pragma once

#include "renderer.h"

namespace kekkai {

struct Gait {
    Vec2 facing{0, 1};
    double stride = 0; ///< Ticks into the walk cycle. At 0 it stands upright.
};
/// In ticks.
constexpr double walkCycle = 20;

Color usualRobeOf(Person person);
/// Within the 20 x 28 box, but for a hat's brim or a tail. `outline` may have no colour.
void drawPerson(FigurePainter painter, Person person, Color robe, Pen outline, Gait gait);

} // namespace kekkai
