#pragma once

#include "handles.h"

namespace kekkai {

void paintWiresOfSelection(Renderer& renderer, const LevelDocument& document);
/// Buttons to flip and cut those wires, and a plug to draw a new one from.
void addWireHandles(Handles& handles, ToolContext& context);
/// Draws a wire from an actor that can write a flag, and connects it to the actor that it is dropped on.
Drag wireDrag(ToolContext& context, int source);

} // namespace kekkai
