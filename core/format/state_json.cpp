#include "state_json.h"

#include "common_rules.h"
#include "digest.h"
#include "flags.h"
#include "replay_json.h"

namespace kekkai {

namespace {

void writeTaken(JsonWriter& out, const World& world) {
    std::vector<ActorId> ids;
    for (const int actor : world.scene->collectibles)
        if (world.isTaken(actor))
            ids.push_back(world.scene->parts[actor].id);
    std::sort(ids.begin(), ids.end());
    out.beginArray();
    for (const ActorId id : ids)
        out.number(id);
    out.end();
}

void writeShown(JsonWriter& out, const World& world, int place) {
    const Scene& scene = *world.scene;
    const Parts& parts = scene.parts[place];
    Vec2 at = world.centreOf(place);
    bool present =
        scene.mode().uses(parts.traits) && world.presence().has(place) && !world.isTaken(place) && !parts.traits.body;
    for (const std::vector<Body>* bodies : {&world.bodySet.bodies(), &world.absentBodies}) {
        for (const Body& body : *bodies) {
            if (body.actor == place) {
                at = body.at;
                present = bodies != &world.absentBodies;
            }
        }
    }
    if (parts.traits.start) {
        at = place == scene.player ? world.player : at;
        present = place == scene.player && !world.isAway();
    }
    const double angle = parts.traits.turns ? parts.angle + parts.motion.degreesAt(world.moment()) : 0;
    out.key(QString::number(parts.id)).beginObject();
    writePoint(out, at);
    out.key("angle").number(std::fmod(std::fmod(angle, 360) + 360, 360));
    out.key("present").flag(present);
    out.end();
}

} // namespace

QByteArray stateLine(const World& world, std::span<const int> shownActors) {
    constexpr std::array statuses{"playing", "cleared", "over"};
    JsonWriter out;
    out.beginObject();
    out.key("tick").number(world.tick);
    out.key("status").string(statuses[static_cast<int>(world.status)]);
    out.key("score").number(world.score);
    out.key("lives").number(world.lives);
    out.key("stage").number(world.stage);
    out.key("player").beginObject();
    writePoint(out, world.player);
    out.end();
    out.key("bodies").beginArray();
    for (const Body& body : world.bodySet.bodies()) {
        out.beginObject();
        out.key("id").number(world.idOf(body));
        writePoint(out, body.at);
        out.end();
    }
    out.end();
    if (const EncloseState* enclose = world.enclose()) {
        out.key("claimed").number(enclose->lattice.claimed());
        out.key("percent").number(enclose->lattice.percent());
    } else {
        out.key("message");
        world.message() ? out.string(shown(*world.message())) : out.raw("null");
        out.key("gems").number(world.gemsLeft);
    }
    writeNames(out.key("flags"), flagsOn(world));
    writeTaken(out.key("taken"), world);
    const Vec2 home = world.home().value_or(world.scene->start());
    out.key("home").beginObject();
    writePoint(out, world.field() ? placed(world, world.scene->playerHull, home) : home);
    out.end();
    if (!shownActors.empty()) {
        out.key("actors").beginObject();
        for (const int actor : shownActors)
            writeShown(out, world, actor);
        out.end();
    }
    out.key("hash").string(digestText(digestOf(world)));
    out.end();
    return out.takeFile();
}

} // namespace kekkai
