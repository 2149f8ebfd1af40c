#pragma once

#include "workspace.h"

#include <QMimeData>

namespace kekkai {

// Commands that bring pictures and sounds into a level.

/// A file of the designer's. Nothing, with the cause said, if it cannot serve.
std::optional<FileRef> importFile(LevelDocument& document, const QString& file, Medium medium);
/// Adds it about `at` at its own size, or as large as fits the level.
void addPicture(LevelDocument& document, const FileRef& picture, Vec2 at);
/// Whether a drag or the clipboard has pictures or sounds, by their files' names or as pixels.
bool hasArt(const QMimeData& data);
/// Pictures are added about `at`, and a sound becomes the level's music.
void addArt(LevelDocument& document, const QMimeData& data, Vec2 at);

/// Locks the selected scenery, or with none selected, unlocks all.
void lockScenery(LevelDocument& document);
/// Gives the selected figure's look to the open pack's hero.
void makeHero(Workspace& workspace);

} // namespace kekkai
