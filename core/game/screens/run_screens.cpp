#include "flags.h"
#include "screens.h"

namespace kekkai {

namespace {

std::string headingOf(const Frontend& game) {
    const Campaign& campaign = game.session()->campaign();
    const Start& first = campaign.replays().front().start;
    if (campaign.outcome() != Campaign::Outcome::Ending)
        return game.say(campaign.outcome() == Campaign::Outcome::GameOver ? lines::gameOver : lines::endOfReplay);
    if (const std::string& name = game.say(game.game().endings[campaign.destination().index].name); !name.empty())
        return name;
    const int number = first.level.value_or(first.stage);
    return number == 1 ? game.say(lines::allClear) : game.say(lines::clearedFrom, game.game().numberShownFor(number));
}

MenuItem replayItem(Frontend& game) {
    return button(game.say(lines::saveReplay), [&game] { game.host().saveReplays(game.session()->replays()); });
}

Menu resultScreen(Frontend& game, Menu::Behind behind) {
    constexpr int guardTicks = 20;
    const auto makePage = [&game](int /*focus*/) {
        const Session& session = *game.session();
        const Campaign& campaign = session.campaign();
        Page page{.back = [&game] { game.leave(); }};
        std::vector<MenuItem> column;
        if (campaign.outcome() == Campaign::Outcome::GameOver && !session.isWatched())
            column.push_back(button(game.say(lines::retry), [&game, &campaign] {
                game.begin(game.game().stages.startOf(campaign.levelIndex(), campaign.replays().back().start.flags));
            }));
        if (session.isRanked())
            column.push_back(button(game.say(lines::seeRanking), [&game] {
                game.leave();
                game.show(rankingScreen(game));
            }));
        column.insert(column.end(), {replayItem(game), button(game.say(lines::leave), page.back)});
        std::string text =
            game.say(lines::result, std::to_string(campaign.world().score), timeText(campaign.ticksPlayed()));
        const std::string notice = session.mismatch() ? game.say(lineFor(*session.mismatch()))
                                                      : (session.isRanked() ? game.host().notice() : std::string());
        page.addDialog(game.size(), 340, headingOf(game), notice.empty() ? text : text + '\n' + notice,
                       std::move(column));
        return page;
    };
    return {makePage, behind, guardTicks};
}

} // namespace

Menu pauseScreen(Frontend& game) {
    const auto makePage = [&game](int /*focus*/) {
        Session& session = *game.session();
        Page page{.back = [&game] { game.resume(); }};
        std::vector<MenuItem> column{button(game.say(lines::resume), page.back)};
        const auto offer = [&](Line label, void (Session::*act)()) {
            column.push_back(button(game.say(label), [&game, &session, act] {
                (session.*act)();
                game.resume();
            }));
        };
        if (!session.isWatched()) {
            offer(lines::giveUp, &Session::giveUp);
            offer(lines::restart, &Session::restartLevel);
        }
        column.insert(column.end(), {volumeItem(game), languageItem(game), fullScreenItem(game), replayItem(game),
                                     button(game.say(lines::leave), [&game] { game.leave(); })});
        page.addDialog(game.size(), 320, game.say(lines::paused), {}, std::move(column));
        return page;
    };
    return {makePage, Menu::Behind::Stage};
}

void conclude(Frontend& game) {
    const Campaign& campaign = game.session()->campaign();
    if (campaign.outcome() != Campaign::Outcome::Ending || game.session()->isWatched())
        return game.show(resultScreen(game, Menu::Behind::Stage));
    const GameData::Ending& ending = game.game().endings[campaign.destination().index];
    const std::vector<std::string> flags = game.game().stages.startOf(0, flagsOn(campaign.world())).flags;
    tell(game, ending.name, ending.story, flags, [&game, flags] {
        showCredits(game, flags, [&game] { game.show(resultScreen(game, Menu::Behind::Backdrop)); });
    });
}

} // namespace kekkai
