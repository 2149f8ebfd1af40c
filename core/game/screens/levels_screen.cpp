#include "screens.h"

namespace kekkai {

namespace {

MenuItem cardFor(Frontend& game, int level) {
    MenuItem card{MenuItem::Kind::Card, game.game().numberShownFor(level + 1), {}};
    if (!game.saved().isUnlocked(level))
        return card;
    card.label += "  " + game.say(game.game().levels[level].name);
    card.level = level;
    card.choose = [&game, level] { game.begin(game.saved().startOf(level)); };
    if (const auto best = game.saved().bestTicks(level))
        card.value = game.say(lines::best, timeText(*best));
    return card;
}

} // namespace

Menu levelsScreen(Frontend& game) {
    std::vector<int> listed;
    for (int level = 0; level < std::ssize(game.game().levels); ++level)
        if (!game.game().levels[level].secret || game.saved().isUnlocked(level))
            listed.push_back(level);
    const int last = game.saved().levelToContinue().value_or(0);
    const int wanted = static_cast<int>(std::ranges::find(listed, last) - listed.begin());
    return {[&game, listed, wanted, leaves = Leaves()](int focus) {
        constexpr Vec2 cell{124, 122};
        const Vec2 size = game.size();
        const int count = static_cast<int>(listed.size());
        const int columns = std::clamp(static_cast<int>((size.x - 28) / cell.x), 1, 5);
        const int rows = std::clamp(static_cast<int>((size.y - 146) / cell.y), 1, (count + columns - 1) / columns);
        const Box panel = Box::around(size / 2, Vec2{columns * cell.x + 20, rows * cell.y + 130} / 2);
        Page page{{panel},
                  {{MenuLabel::Role::Heading,
                    game.say(lines::levels),
                    {panel.low + Vec2{10, 10}, {panel.high.x - 10, panel.low.y + 46}}}}};
        const int first = leaves.lay(game, page, panel, count, columns * rows, wanted);
        for (int place = first; place < std::min(count, first + columns * rows); ++place) {
            const int row = (place - first) / columns;
            const int inRow = std::min(columns, count);
            const Vec2 corner{panel.centre().x + ((place - first) % columns - inRow / 2.0) * cell.x,
                              panel.low.y + 50 + row * cell.y};
            if (place == wanted)
                page.firstFocus = static_cast<int>(page.items.size());
            page.items.emplace_back(cardFor(game, listed[place])).box = Box{corner, corner + cell}.grown(-2);
        }
        if (focus >= 0 && focus < std::ssize(page.items) && page.items[focus].level >= 0) {
            std::string note;
            for (const std::string& line : game.instructionsFor(game.game().levels[page.items[focus].level]))
                note += (note.empty() ? "" : "\n") + line;
            page.labels.push_back(
                {MenuLabel::Role::Note, note, {{panel.low.x + 10, panel.high.y - 74}, panel.high - Vec2{10, 38}}});
        }
        return page;
    }};
}

} // namespace kekkai
