#include "screens.h"

namespace kekkai {

int Leaves::lay(Frontend& game, Page& page, const Box& panel, int count, int perLeaf, int wanted) const {
    const int from = *first = std::clamp(*first < 0 ? wanted : *first, 0, std::max(0, count - 1)) / perLeaf * perLeaf;
    const Vec2 foot{panel.centre().x, panel.high.y - 22};
    page.back = [&game] { game.show(titleScreen(game)); };
    page.items.push_back(button(game.say(lines::back), page.back, Box::around(foot, {60, 12})));
    if (count <= perLeaf)
        return from;
    const int leaves = (count + perLeaf - 1) / perLeaf;
    page.turn = [at = first, leaves, perLeaf](int step) { *at = (*at / perLeaf + step + leaves) % leaves * perLeaf; };
    for (const int step : {-1, 1})
        page.items.push_back(button(
            step < 0 ? "◀" : "▶", [step, turn = page.turn] { turn(step); },
            Box::around(foot + Vec2{100.0 * step, 0}, {24, 12})));
    page.labels.push_back({MenuLabel::Role::Right, std::to_string(from / perLeaf + 1) + " / " + std::to_string(leaves),
                           Box::around({panel.high.x - 46, foot.y}, {30, 12})});
    return from;
}

} // namespace kekkai
