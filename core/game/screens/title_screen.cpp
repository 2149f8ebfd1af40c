#include "screens.h"

namespace kekkai {

namespace {

bool isWide(Vec2 size) {
    return size.x >= 520;
}

void startAfresh(Frontend& game) {
    tell(game, {}, game.game().opening, {}, [&game] { game.begin(game.game().stages.startOf(0)); });
}

Menu gamesScreen(Frontend& game) {
    return {[&game, titles = game.host().gameTitles()](int /*focus*/) {
        Page page{.back = [&game] { game.show(titleScreen(game)); }};
        std::vector<MenuItem> column;
        column.reserve(titles.size() + 2);
        for (int other = 0; other < std::ssize(titles); ++other)
            column.push_back(button(titles[other], [&game, other] { game.host().openGame(other); }));
        column.push_back(button(game.say(lines::gameFile), [&game] { game.host().openGame(std::nullopt); }));
        column.push_back(button(game.say(lines::back), page.back));
        page.addDialog(game.size(), 320, game.say(lines::openGame), {}, std::move(column));
        return page;
    }};
}

std::vector<MenuItem> choicesOf(Frontend& game) {
    const auto backToTitle = [&game] { game.show(titleScreen(game)); };
    const std::optional<int> last = game.saved().levelToContinue();
    std::vector<MenuItem> items;
    const auto offer = [&](Line label, std::function<void()> choose) {
        items.push_back(button(game.say(label), std::move(choose)));
    };
    if (last)
        offer(lines::continueGame, [&game, last] { game.begin(game.saved().startOf(*last)); });
    offer(last ? lines::newGame : lines::start, [&game] { startAfresh(game); });
    offer(lines::levels, [&game] { game.show(levelsScreen(game)); });
    offer(lines::ranking, [&game] { game.show(rankingScreen(game)); });
    offer(lines::settings, [&game] { game.show(settingsScreen(game)); });
    if (!game.game().credits.empty())
        offer(lines::credits, [&game, backToTitle] { showCredits(game, {}, backToTitle); });
    if (game.host().isPage())
        return items;
    offer(lines::openGame, [&game] { game.show(gamesScreen(game)); });
    offer(lines::quit, [&game] { game.host().quit(); });
    return items;
}

} // namespace

Vec2 emblemIn(Vec2 size) {
    return isWide(size) ? Vec2{size.x / 2 + 124, size.y - 148} : Vec2{size.x / 2, size.y / 2 - 40};
}

Menu titleScreen(Frontend& game) {
    return {[&game](int /*focus*/) {
                const Vec2 size = game.size();
                Page page{.items = choicesOf(game)};
                const double middle =
                    isWide(size) ? (game.game().picture.empty() ? size.x / 2 - 150 : 124) : size.x / 2;
                const double height = rowHeight * static_cast<double>(page.items.size());
                const Box panel{{middle - 100, size.y - 70 - height}, {middle + 100, size.y - 52}};
                for (double top = panel.low.y + 10; MenuItem& item : page.items) {
                    item.box = {{panel.low.x + 10, top}, {panel.high.x - 10, top + rowHeight - 2}};
                    top += rowHeight;
                }
                const Box tag{{panel.low.x, panel.high.y + 6}, {panel.high.x, panel.high.y + 38}};
                page.panels = {panel, tag};
                page.items.push_back(button(
                    game.say(lines::playingAs, game.playerName()),
                    [&game] { game.show(typingScreen(game, nameOption, [&game] { game.show(titleScreen(game)); })); },
                    tag.grown(-5)));
                const double top = isWide(size) ? 22 : 50;
                page.labels.push_back(
                    {MenuLabel::Role::Title, game.say(game.game().title), {{16, top}, {size.x - 16, top + 62}}});
                if (!game.game().author.empty())
                    page.labels.push_back({MenuLabel::Role::Byline,
                                           game.say(lines::by, game.game().author),
                                           {{16, top + 62}, {size.x - 16, top + 82}}});
                return page;
            },
            Menu::Behind::Title};
}

} // namespace kekkai
