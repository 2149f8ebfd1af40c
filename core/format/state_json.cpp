#include "state_json.h"

#include "replay_json.h"
#include "run_json.h"

namespace kekkai {

namespace {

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
    writeCoordinates(out, at);
    out.key("angle").number(std::fmod(std::fmod(angle, 360) + 360, 360));
    out.key("present").flag(present);
    out.end();
}

} // namespace

QByteArray stateLine(const World& world, std::span<const int> shownActors) {
    JsonWriter out;
    out.beginObject();
    writeState(out, world, shownLanguage());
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
