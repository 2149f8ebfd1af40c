#pragma once

#include "file_error.h"
#include "import_plan.h"
#include "level.h"

#include <QDir>

namespace kekkai {

struct MapImport {
    Level level;
    std::vector<ImportRow> rows; ///< None for a map that Kekkai exported, which needs no guesses.
    std::optional<Vec2> guessedStart;
};

/// `file` is the map's. What has no counterpart is counted and named in the warnings.
Loaded<MapImport> importMap(const TiledMap& map, const QString& file, const ImportChoices& choices = {});
bool isFromKekkai(const TiledMap& map);
QString wordsForGuessedStart(Vec2 start);

} // namespace kekkai
