#include "level.h"

#include "groups.h"

namespace kekkai {

namespace {

template <auto member>
auto setting(std::string_view key, Phrase label) {
    return fieldOf<Header, member>(key, label);
}

template <auto member>
auto rule(std::string_view key, Phrase label) {
    return setting<member>(key, label).inRules();
}

} // namespace

Header Header::of(Mode mode) {
    Header header;
    header.mode = mode;
    header.width = describe(mode).usualSize.x;
    header.height = describe(mode).usualSize.y;
    return header;
}

const FieldTable<Header>& headerFields() {
    constexpr Range sides{1, limits::coordinate, 8};
    static const FieldTable<Header> fields =
        FieldTable<Header>{
            setting<&Header::name>("name", Tr::later("Name")),
            setting<&Header::intro>("intro", Tr::later("Words before it")).since(2),
            setting<&Header::mode>("mode", Tr::later("Mode")).stored(Stored::Always),
            setting<&Header::width>("width", Tr::later("Width")).in(Unit::Pixels, sides).stored(Stored::Always),
            setting<&Header::height>("height", Tr::later("Height")).in(Unit::Pixels, sides).stored(Stored::Always),
            setting<&Header::theme>("theme", Tr::later("Theme")).since(2),
            setting<&Header::background>("background", Tr::later("Floor colour")).since(2),
            setting<&Header::music>("music", Tr::later("Music")).of(Medium::Music).since(2),
            setting<&Header::screen>("screen", Tr::later("Screen")).since(2),
            rule<&Header::lives>("lives", Tr::later("Lives")).in(Unit::None, {1, 1e6}),
            rule<&Header::scale>("scale", Tr::later("Figure size"))
                .in(Unit::None, {0.25, 4, 0.25})
                .onlyIn(Mode::Field)
                .since(2),
            rule<&Header::safeTalk>("safeTalk", Tr::later("Safe while talking")).onlyIn(Mode::Field).since(2),
            rule<&Header::targetPercent>("targetPercent", Tr::later("Target"))
                .in(Unit::Percent, {1, 100})
                .onlyIn(Mode::Enclose),
            rule<&Header::enemies>("enemies", Tr::later("Enemies")).in(Unit::None, {0, 10'000}).onlyIn(Mode::Enclose),
            rule<&Header::enemySpeed>("enemySpeed", Tr::later("Enemy speed"))
                .in(Unit::PixelsPerSecond, {0, limits::speed})
                .onlyIn(Mode::Enclose),
            rule<&Header::spawnSeconds>("spawnSeconds", Tr::later("Spawn interval"))
                .in(Unit::Seconds, {0, 1e6, 0.1})
                .onlyIn(Mode::Enclose),
            setting<&Header::layers>("layers", Tr::later("Layers")).listed(Listed::Never),
            setting<&Header::intended>("intended", Tr::later("Intended")).listed(Listed::WhenSet),
            setting<&Header::tiled>("tiledImport", Tr::later("Tiled map")).listed(Listed::WhenSet).since(2)}
            .withDefaults({});
    return fields;
}

Level Level::blank(Mode mode) {
    Actor player(describe(mode).usualStart, PlayerActor{});
    player.id = 1;
    return {Header::of(mode), {player}};
}

Level Level::fresh(Mode mode) {
    Level level = blank(mode);
    level.header.theme = ThemeName::Shrine;
    return level;
}

std::vector<Parts> Level::parts() const {
    std::vector<Parts> all;
    all.reserve(actors.size());
    const double scale = header.figureScale();
    for (const Actor& actor : actors)
        all.push_back(actor.parts(scale));
    const GroupTree tree(actors);
    joinGroups(tree, all, tree.groups());
    return all;
}

ScenePtr sceneOf(const Level& level) {
    return std::make_shared<const Scene>(level.header, level.parts());
}

} // namespace kekkai
