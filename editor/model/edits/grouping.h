#pragma once

#include "level_document.h"

namespace kekkai {

// Commands on groups.

/// Makes a group of the selection, but for any player, and selects it. `finish` may edit the group first.
bool groupSelection(LevelDocument& document, double gridStep, StepName label = Tr::later("Group the Selection"),
                    const std::function<void(Actor& group, bool ledByFigure)>& finish = {});
/// Where that group's pivot would be.
Vec2 pivotForSelection(const LevelDocument& document, double gridStep);
/// The members take on their group's `when`.
void ungroupSelection(LevelDocument& document);
/// Selects the group that the designer was inside. Gives whether there was one.
bool leaveGroup(LevelDocument& document);

/// How many groups, itself included, are linked copies of this one.
int countOfCopies(const LevelDocument& document, int group);
void detachSelection(LevelDocument& document);

} // namespace kekkai
