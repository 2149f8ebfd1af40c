#include "machines.h"

namespace kekkai {

void moveAtRandom(Actor& actor, double span, Random& random) {
    const int kind = random.below(3);
    if (kind != 0)
        actor.set(Role::Spin, random.between(-200, 200));
    Notes& notes = actor.editNotes();
    if (random.chance(0.5))
        notes.movesWhen = terms(random.chance(0.5) ? "a" : "!b");
    if (kind == 1)
        return;
    const auto stop = [&] { return somewhereIn(Box::around({}, span), random); };
    notes.travel = stop();
    for (int stops = random.below(4); stops > 0; --stops)
        notes.via << (random.chance(0.15) ? notes.via.value(notes.via.size() - 1) : stop());
    notes.moveSeconds = random.between(0.5, 4);
    notes.moveMode = static_cast<MoveMode>(random.below(3));
    notes.movePhase = random.chance(0.5) ? random.share() : 0;
    notes.moveWait = random.chance(0.5) ? random.between(0, 0.7) : 0;
    notes.moveEase = random.chance(0.5);
    notes.moveFace = random.chance(0.3);
}

void nestAtRandom(Level& level, int members, int depth, Vec2 centre, Random& random) {
    for (int group = 0; group < depth; ++group) {
        groupLast(level, group == 0 ? members : 1, somewhereIn(Box::around(centre, 90), random));
        moveAtRandom(level.actors.back(), 180, random);
    }
}

void paceTo(Level& level, double speed) {
    // A turn to face the way does not scale with the rest, so this takes a few rounds.
    for (int round = 0;; ++round) {
        double fastest = 0;
        for (const Parts& parts : level.parts())
            fastest = std::max(fastest, parts.motion.moves() ? parts.envelope().topSpeed * ticksPerSecond : 0);
        if (fastest == 0 || (fastest <= speed && round > 3))
            return;
        const double factor = 0.9999 * speed / fastest;
        for (Actor& actor : level.actors) {
            actor.set(Role::Spin, std::clamp(actor.get(Role::Spin) * factor, spinRange.least, spinRange.most));
            if (!actor.notes().travels())
                continue;
            Notes& notes = actor.editNotes();
            notes.moveSeconds = std::clamp(notes.moveSeconds / factor, travelSeconds.least, 1e4);
            notes.moveFace = notes.moveFace && round < 8;
        }
    }
}

/// Each zone exists only while its own timer is off.
void addFlippers(Level& level, Vec2 centre, Random& random) {
    for (const QString flag : {"a", "b"}) {
        add<ZoneActor>(level, centre).size = {9000, 9000};
        Notes& clock = notesOfLast(level);
        clock.when = terms("!wait-" + flag);
        clock.sets = terms("wait-" + flag);
        clock.toggles = terms(flag);
        clock.forSeconds = random.between(0.02, 0.6);
    }
}

} // namespace kekkai
