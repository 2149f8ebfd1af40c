#pragma once

#include "document.h"

namespace kekkai {

// Commands that move the selection about, or through the order.

void nudgeSelection(Document& document, Vec2 offset);
void turnSelection(Document& document, double degrees);
/// `scale` is -1 on the axis to flip.
void flipSelection(Document& document, Vec2 scale);

using Axis = double Vec2::*;
/// `share` is 0 for the low side, 0.5 for the middle and 1 for the high side.
void alignSelection(Document& document, Axis axis, double share);
/// Spaces the middles evenly between the first and the last.
void distributeSelection(Document& document, Axis axis);

enum class Restack { ToBack, Lower, Raise, ToFront };
void restackSelection(Document& document, Restack how);

void selectAll(Document& document);
/// `types` are places in `actorTypes()`.
void selectTypes(Document& document, const QSet<size_t>& types);
void selectSameTypes(Document& document);

} // namespace kekkai
