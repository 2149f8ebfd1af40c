#include "lowered_game.h"

#include "pack_exits.h"
#include "terms.h"

namespace kekkai {

namespace {

Story storyOf(const Messages& pages) {
    Story story;
    for (const Message& page : pages)
        story.push_back({page.words(), lowered(page.when)});
    return story;
}

} // namespace

LoweredGame::LoweredGame(const std::shared_ptr<const Pack>& pack) {
    const auto numberOf = [&](const Level& level) {
        const Music own = musicOf(level);
        const auto number = std::ranges::find(music, own) - music.begin();
        if (number == std::ssize(music))
            music.push_back(own);
        return static_cast<int>(number);
    };
    data = {pack->name.words(),
            pack->author.simplified().toStdString(),
            pack->picture.path.toStdString(),
            pack->theme,
            numberOf(pack->cover()),
            storyOf(pack->story),
            storyOf(pack->credits),
            {},
            {},
            stagesOf(pack)};
    for (const Pack::Ending& ending : pack->endings.empty() ? std::vector<Pack::Ending>(1) : pack->endings)
        data.endings.push_back({ending.name.words(), storyOf(ending.story)});
    for (const Pack::Entry& entry : pack->levels) {
        const Header& header = entry.level->header;
        const bool hasGems = std::ranges::any_of(
            entry.level->actors, [](const Actor& actor) { return std::holds_alternative<GemActor>(actor.data); });
        data.levels.push_back({header.name.words(), header.intro.words(), header.mode, header.screen,
                               entry.placing.secret, numberOf(*entry.level), hasGems});
    }
}

} // namespace kekkai
