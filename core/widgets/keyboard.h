#pragma once

#include "vec.h"

#include <QKeyEvent>

#include <optional>

namespace kekkai {

/// The letter that a QWERTY keyboard has where this key is, or 0 for a key that is no letter there.
/// Nothing, where the event does not say which key it was.
std::optional<int> qwertyLetterAt(const QKeyEvent& event);
/// The event's key, or in a layout of another script, the letter that QWERTY has there.
int latinKeyOf(const QKeyEvent& event);

/// Whether it is neither a function key nor held with Ctrl or Alt, and so might be a tool's shortcut.
bool isPlainKey(const QKeyEvent& event);
/// The way that an arrow key points.
std::optional<Vec2> arrowDirection(int key);

} // namespace kekkai
