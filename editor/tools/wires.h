#pragma once

#include "handles.h"

namespace kekkai {

/// The wires of the selection, with buttons to flip and cut them, and a plug to draw a new one from.
void addWireHandles(Handles& handles, ToolContext& context);
/// Draws a wire from an actor that can write a flag, and connects it to the actor that it is dropped on.
Drag wireDrag(ToolContext& context, int source);

} // namespace kekkai
