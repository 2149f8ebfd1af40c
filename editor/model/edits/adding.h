#pragma once

#include "level_document.h"

namespace kekkai {

// Commands that add and remove actors.

/// Puts them at the front of the current layer, or in the group that the designer is inside, with new ids,
/// and selects them. Scenery goes in front of only the scenery at the back.
bool addActors(LevelDocument& document, StepName label, std::vector<Actor> actors);
void deleteSelection(LevelDocument& document);
/// With the members of groups.
std::vector<Actor> selectedActors(const LevelDocument& document);
void duplicateSelection(LevelDocument& document, Vec2 offset);

/// The same, but each selected group and its copy are linked. The flags that only it uses are the copy's own.
void duplicateLinked(LevelDocument& document, Vec2 offset);

struct Repetition {
    int count = 2; ///< The original included.
    bool inRing = false;
    Vec2 point; ///< The step of a row, or the centre of a ring.
};

/// The copies alone, with the ids of their originals.
std::vector<Actor> repetitionOf(const LevelDocument& document, const Repetition& how);
/// Leaves the originals and the copies selected.
void repeatSelection(LevelDocument& document, const Repetition& how);

/// The selection as a level of its own, in no group.
Level selectionAsLevel(const LevelDocument& document);
/// The same as text.
QByteArray clipboardText(const LevelDocument& document);
/// Moves the middle of what is pasted to about `at`, by whole grid steps. Throws a FileError for other text.
/// Actors from several layers keep them, and those from one go on the current layer unless they are pasted in place.
void paste(LevelDocument& document, const QByteArray& text, std::optional<Vec2> at, double gridStep);
/// Linked copies stay linked to one another, and to no others.
void paste(LevelDocument& document, Level pasted, std::optional<Vec2> at, double gridStep, StepName label);
/// Moves them as that would.
void centreOn(std::span<Actor> actors, Vec2 at, double gridStep);

} // namespace kekkai
