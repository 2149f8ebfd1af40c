#pragma once

#include "world.h"

#include <QByteArray>

namespace kekkai {

struct ShownActor {
    int place = 0;
    double angle = 0; ///< As it is drawn.
};

/// One line of JSON, as `kekkai sim` prints it.
QByteArray stateLine(const World& world, std::span<const ShownActor> shownActors = {});

} // namespace kekkai
