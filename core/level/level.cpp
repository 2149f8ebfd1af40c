#include "level.h"

namespace kekkai {

namespace {

struct HeaderAccess {
    template <class>
    static const Header& view(const Header& header) {
        return header;
    }
    template <class>
    static Header& edit(Header& header) {
        return header;
    }
};

template <auto member>
HeaderField headerField(const char* key, Phrase label) {
    HeaderField field = fieldOver<Header, HeaderAccess, member>(key, label);
    field.initial = field.get({});
    return field;
}

} // namespace

Header Header::of(Mode mode) {
    Header header;
    header.mode = mode;
    header.width = describe(mode).usualSize.x;
    header.height = describe(mode).usualSize.y;
    return header;
}

const std::vector<HeaderField>& headerFields() {
    constexpr Range sides{1, limits::coordinate, 8};
    static const std::vector<HeaderField> fields{
        headerField<&Header::name>("name", Tr::later("Name")),
        headerField<&Header::width>("width", Tr::later("Width")).in(Unit::Pixels, sides).as(Role::Size),
        headerField<&Header::height>("height", Tr::later("Height")).in(Unit::Pixels, sides).as(Role::Size),
        headerField<&Header::intended>("intended", Tr::later("Intended")).as(Role::Intended)};
    return fields;
}

const std::vector<HeaderField>& ruleFields() {
    static const std::vector<HeaderField> fields{
        headerField<&Header::lives>("lives", Tr::later("Lives")).in(Unit::None, {1, 1e6}),
        headerField<&Header::targetPercent>("targetPercent", Tr::later("Target"))
            .in(Unit::Percent, {1, 100})
            .as(Role::EncloseRule),
        headerField<&Header::enemies>("enemies", Tr::later("Enemies"))
            .in(Unit::None, {0, 10'000})
            .as(Role::EncloseRule),
        headerField<&Header::enemySpeed>("enemySpeed", Tr::later("Enemy speed"))
            .in(Unit::PixelsPerSecond, {0, limits::speed})
            .as(Role::EncloseRule),
        headerField<&Header::spawnSeconds>("spawnSeconds", Tr::later("Spawn interval"))
            .in(Unit::Seconds, {0, 1e6, 0.1})
            .as(Role::EncloseRule)};
    return fields;
}

Level Level::blank(Mode mode) {
    Actor player(describe(mode).usualStart, PlayerActor{});
    player.id = 1;
    return {Header::of(mode), {player}};
}

std::vector<Parts> Level::parts() const {
    std::vector<Parts> all;
    all.reserve(actors.size());
    for (const Actor& actor : actors)
        all.push_back(actor.parts());
    return all;
}

ScenePtr sceneOf(const Level& level) {
    return std::make_shared<const Scene>(level.header, level.parts());
}

ActorId firstFreeId(std::span<const Actor> actors, std::int64_t count, ActorId after) {
    ActorId highest = after;
    for (const Actor& actor : actors)
        highest = std::max(highest, actor.id);
    if (highest + count <= limits::wholeNumber)
        return highest + 1;
    std::vector<ActorId> ids{0, after};
    for (const Actor& actor : actors)
        ids.push_back(actor.id);
    std::sort(ids.begin(), ids.end());
    const auto isRoomy = [&](ActorId a, ActorId b) { return b - a > count; };
    const auto gap = std::adjacent_find(std::lower_bound(ids.begin(), ids.end(), after), ids.end(), isRoomy);
    return *(gap != ids.end() ? gap : std::adjacent_find(ids.begin(), ids.end(), isRoomy)) + 1;
}

Pack Pack::of(Level level) {
    Pack pack;
    pack.name = level.header.name;
    pack.loop = describe(level.header.mode).loopsAlone;
    pack.levels.push_back({{}, std::make_shared<const Level>(std::move(level))});
    return pack;
}

Stages stagesOf(std::shared_ptr<const Pack> pack) {
    Stages stages{static_cast<int>(pack->levels.size()), pack->loop, {}};
    stages.sceneOf = [pack = std::move(pack)](int level) { return sceneOf(*pack->levels[level].level); };
    return stages;
}

} // namespace kekkai
