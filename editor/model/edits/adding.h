#pragma once

#include "document.h"

namespace kekkai {

// Commands that add and remove actors.

/// Puts them at the front of the current layer, with new ids, and selects them.
bool addActors(Document& document, StepName label, std::vector<Actor> actors);
void deleteSelection(Document& document);
std::vector<Actor> selectedActors(const Document& document);
void duplicateSelection(Document& document, Vec2 offset);

struct Repetition {
    int count = 2; ///< The original included.
    bool inRing = false;
    Vec2 point; ///< The step of a row, or the centre of a ring.
};

/// The copies alone, with the ids of their originals.
std::vector<Actor> repetitionOf(const Document& document, const Repetition& how);
/// Leaves the originals and the copies selected.
void repeatSelection(Document& document, const Repetition& how);

/// The selection as the text of a level.
QByteArray clipboardText(const Document& document);
/// Moves the middle of what is pasted to about `at`, by whole grid steps. Throws a FileError for other text.
/// Actors from several layers keep them, and those from one go on the current layer unless they are pasted in place.
void paste(Document& document, const QByteArray& text, std::optional<Vec2> at, double gridStep, OuterReferences outer);

} // namespace kekkai
