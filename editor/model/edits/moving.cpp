#include "moving.h"

#include "grouping.h"
#include "snapping.h"
#include "transform.h"

namespace kekkai {

namespace {

constexpr double usualSpeed = 60;
constexpr double usualSpin = 45;

void layPath(Actor& actor, std::span<const Vec2> stops, bool loops) {
    const double speed = travelSpeedOf(actor) + length(actor.get(Role::Velocity));
    actor.set(Role::Velocity, {});
    setStops(actor, stops);
    MoveMode& mode = actor.editNotes().moveMode;
    if (loops || mode == MoveMode::Loop)
        mode = loops ? MoveMode::Loop : MoveMode::Shuttle;
    setTravelSpeed(actor, speed > 0 ? speed : usualSpeed);
}

} // namespace

double travelSpeedOf(const Actor& actor) {
    return actor.notes().travels() ? actor.notes().itinerary().length() / actor.notes().moveSeconds : 0;
}

void setTravelSpeed(Actor& actor, double speed) {
    // Four decimals keep a speed right to the digits that are shown.
    if (actor.notes().travels())
        actor.editNotes().moveSeconds = std::clamp(roundedTo(actor.notes().itinerary().length() / speed, 1e-4),
                                                   travelSeconds.least, travelSeconds.most);
}

Vec2 pathOriginOfSelection(const LevelDocument& document, double gridStep) {
    const Selection& selection = document.selection();
    return selection.size() == 1 ? pathOriginOf(document.level().actors[selection.front()])
                                 : pivotForSelection(document, gridStep);
}

void setPath(LevelDocument& document, std::span<const Vec2> stops, bool loops, double gridStep) {
    const Phrase label = Tr::later("Draw Path");
    if (document.selection().size() > 1) {
        groupSelection(document, gridStep, label, [&](Actor& group, bool ledByFigure) {
            group.set(Role::Faces, ledByFigure);
            layPath(group, stops, loops);
        });
        return;
    }
    document.edit(label, document.selection(), [&](Actor& actor, int place) {
        const std::span<const int> members = document.groups().membersOf(place);
        const auto leads = [&](int member) {
            const Parts& parts = document.parts()[member];
            return (parts.traits.enemy || parts.traits.talks) && parts.centre == actor.position;
        };
        if (!actor.notes().travels() && std::ranges::any_of(members, leads))
            actor.set(Role::Faces, true);
        layPath(actor, stops, loops);
    });
}

void setSpinning(LevelDocument& document, double gridStep) {
    const Selection& selection = document.selection();
    const Phrase label = Tr::later("Set Spinning");
    const auto spin = [](Actor& actor, auto) {
        actor.set(Role::Spin, actor.get(Role::Spin) == 0 ? usualSpin : -actor.get(Role::Spin));
    };
    if (selection.size() == 1 && document.level().actors[selection.front()].has(Role::Spin))
        document.edit(label, selection, spin);
    else
        groupSelection(document, gridStep, label, spin);
}

void stopSelection(LevelDocument& document) {
    document.edit(Tr::later("Stop Moving"), document.selection(), [](Actor& actor, int) {
        actor.set(Role::Spin, 0);
        actor.set(Role::Velocity, {});
        if (actor.hasNotes())
            static_cast<Travelling&>(actor.editNotes()) = {};
    });
}

} // namespace kekkai
