#pragma once

#include "world.h"

#include <QByteArray>

namespace kekkai {

/// One line of JSON, as `kekkai sim` prints it. `shownActors` are places.
QByteArray stateLine(const World& world, std::span<const int> shownActors = {});

} // namespace kekkai
