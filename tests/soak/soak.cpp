#include "closed_rooms.h"

#include <cstdio>

/// usage: soak [MOVER_TICKS [FIRST_SEED]]
int main(int argc, char** argv) {
    const std::int64_t wanted = argc > 1 ? QByteArray(argv[1]).toLongLong() : 100'000'000;
    const std::uint64_t firstSeed = argc > 2 ? QByteArray(argv[2]).toULongLong() : 1;
    kekkai::RoomResult result;
    std::uint64_t seed = firstSeed;
    while (result.moverTicks < wanted)
        kekkai::playClosedRoom(seed++, 600, result);
    std::puts(qPrintable(QStringLiteral("%1 mover-ticks in %2 rooms: %3 escapes, %4 crushes with room, %5 changes of "
                                        "speed, %6 crushes by pistons and doors, %7 doors shut; %8 of those ticks were "
                                        "in nests of groups, where clocks stopped or started %9 times")
                             .arg(result.moverTicks)
                             .arg(seed - firstSeed)
                             .arg(result.escapes)
                             .arg(result.crushesWithRoom)
                             .arg(result.speedChanges)
                             .arg(result.realCrushes)
                             .arg(result.doorsShut)
                             .arg(result.inMachines)
                             .arg(result.clocksSet)));
    if (result.firstBadSeed)
        std::puts(qPrintable(QStringLiteral("first bad seed: %1").arg(*result.firstBadSeed)));
    return result.isSound() ? 0 : 1;
}
