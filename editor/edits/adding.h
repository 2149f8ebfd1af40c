#pragma once

#include "document.h"

namespace kekkai {

// Commands that add and remove actors.

/// Edges shorter than this are never made.
constexpr double shortestEdge = 1e-3;

enum class OntoLayer { Active, Own };

/// Puts them at the front with new ids, and selects them.
bool addActors(Document& document, StepName label, std::vector<Actor> actors, OntoLayer onto = OntoLayer::Active);
void deleteSelection(Document& document);
std::vector<Actor> selectedActors(const Document& document);
void duplicateSelection(Document& document, Vec2 offset);

struct Repetition {
    int count = 2; ///< The original included.
    bool inRing = false;
    Vec2 point; ///< The step of a row, or the centre of a ring.
};

/// Shows the copies, until the next change or `abandon`.
void previewRepetition(Document& document, const Repetition& how);
/// Leaves the originals and the copies selected.
void repeatSelection(Document& document, const Repetition& how);

/// The selection as the text of a level.
QByteArray clipboardText(const Document& document);
/// Moves the middle of what is pasted to about `at`, by whole grid steps. Throws a FileError for other text.
void paste(Document& document, const QByteArray& text, std::optional<Vec2> at, double gridStep);

/// Replaces the whole level as one step.
void replaceLevel(Document& document, Phrase label, Level level);

} // namespace kekkai
