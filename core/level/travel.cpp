#include "travel.h"

#include "actor.h"

namespace kekkai {

namespace {

bool hasPath(const Actor& actor) {
    return actor.notes().travels();
}

bool mayTravel(const Actor& actor) {
    return actor.get(Role::Velocity) == Vec2{};
}

bool hasCycle(const Actor& actor) {
    return hasPath(actor) && actor.notes().moveMode != MoveMode::Hold;
}

/// A line would swing about its first end, so the editor leaves that to a group.
bool canFace(const Actor& actor) {
    return hasPath(actor) && (actor.has(Role::Angle) || actor.isGroup());
}

bool hasMotion(const Actor& actor) {
    return hasPath(actor) || actor.get(Role::Spin) != 0;
}

} // namespace

bool facesItsWay(const Actor& actor) {
    return actor.notes().moveFace;
}

Fields Travelling::fields(int since) {
    return {pointField<&Travelling::travel>("moveX", Tr::later("Travel X"), "moveY", Tr::later("Travel Y"))
                .in(Unit::Pixels)
                .as(Role::Travel)
                .since(since)
                .mattersIf(mayTravel),
            field<&Travelling::moveSeconds>("moveSeconds", Tr::later("Travel time"))
                .in(Unit::Seconds, travelSeconds)
                .since(since)
                .mattersIf(hasPath),
            field<&Travelling::movePhase>("movePhase", Tr::later("Travel phase"))
                .in(Unit::None, {0, 1, 0.05})
                .since(since)
                .mattersIf(hasCycle),
            field<&Travelling::moveMode>("moveMode", Tr::later("Goes")).since(2).mattersIf(hasPath),
            field<&Travelling::moveWait>("moveWait", Tr::later("Wait at stops"))
                .in(Unit::Seconds, {0, 1e6, 0.1})
                .since(2)
                .mattersIf(hasCycle),
            field<&Travelling::moveEase>("moveEase", Tr::later("Eases")).since(2).mattersIf(hasPath),
            field<&Travelling::moveFace>("moveFace", Tr::later("Faces its way"))
                .as(Role::Faces)
                .since(2)
                .mattersIf(canFace),
            field<&Travelling::movesWhen>("movesWhen", Tr::later("Moves when")).since(2).mattersIf(hasMotion),
            field<&Travelling::via>("via", Tr::later("Stops on the way"))
                .as(Role::Via)
                .items({0, limits::stops})
                .since(2)
                .listed(Listed::WhenSet)};
}

Itinerary Travelling::itinerary() const {
    return {{via.begin(), via.end()}, travel, moveSeconds, movePhase, moveWait, moveMode, moveEase, moveFace};
}

} // namespace kekkai
