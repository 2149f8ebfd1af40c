#include "screens.h"

namespace kekkai {

namespace {

using Cells = std::array<std::string, 6>;

std::string stagesOf(const Frontend& game, const RankingTable::Row& row) {
    const std::string first = game.game().numberShownFor(row.firstStage);
    const std::string last = game.game().numberShownFor(row.lastStage);
    if (row.firstStage == 1)
        return row.completed ? game.say(lines::everyStage) : last;
    return row.completed ? game.say(lines::toTheEnd, first) : first + " → " + last;
}

/// The name takes what the other columns leave. A narrow table has no dates.
void addCells(Page& page, const Cells& cells, const Box& row) {
    const double dateWidth = row.size().x > 460 ? 116 : 0;
    const std::array<double, 6> widths{38, row.size().x - 244 - dateWidth, 70, 76, 60, dateWidth};
    double left = row.low.x;
    for (size_t column = 0; column < cells.size() && widths[column] > 0; left += widths[column++])
        page.labels.push_back({column == 1 ? MenuLabel::Role::Left : MenuLabel::Role::Right,
                               cells[column],
                               {{left + (column == 1 ? 8 : 0), row.low.y}, {left + widths[column] - 6, row.high.y}}});
}

} // namespace

Menu rankingScreen(Frontend& game) {
    const auto table = std::make_shared<const RankingTable>(game.host().ranking());
    return {[&game, table, leaves = Leaves()](int /*focus*/) {
        constexpr double pitch = 23;
        const Vec2 size = game.size();
        const int count = static_cast<int>(table->rows.size());
        const int perLeaf = std::min(16, static_cast<int>((size.y - 166) / pitch));
        const Box panel = Box::around(size / 2, Vec2{std::min(580.0, size.x - 16), perLeaf * pitch + 146} / 2);
        const auto band = [&](double top, double height) {
            return Box{{panel.low.x + 12, panel.low.y + top}, {panel.high.x - 12, panel.low.y + top + height}};
        };
        std::string note = game.say(count == 0 ? lines::noRuns : lines::chooseToWatch);
        for (const std::string& warning : table->warnings)
            note += '\n' + warning;
        Page page{{panel},
                  {{MenuLabel::Role::Heading, game.say(lines::ranking), band(10, 36)},
                   {MenuLabel::Role::Note, note + '\n' + game.host().notice(), band(74 + perLeaf * pitch, 38)}}};
        const int first = leaves.lay(game, page, panel, count, perLeaf, table->latest);
        addCells(page,
                 {game.say(lines::rank), game.say(lines::name), game.say(lines::score), game.say(lines::stage),
                  game.say(lines::time), game.say(lines::date)},
                 band(46, pitch));
        for (int place = first; place < std::min(count, first + perLeaf); ++place) {
            const RankingTable::Row& row = table->rows[place];
            const Box box = band(70 + (place - first) * pitch, pitch - 1);
            if (place == table->latest)
                page.firstFocus = static_cast<int>(page.items.size());
            page.items.push_back({MenuItem::Kind::Row, row.name, box, [&game, &row] { game.watch(row.replays); }});
            addCells(page,
                     {std::to_string(place + 1), row.name, std::to_string(row.score), stagesOf(game, row),
                      timeText(row.ticks), row.date},
                     box);
        }
        return page;
    }};
}

} // namespace kekkai
