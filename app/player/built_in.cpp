#include "built_in.h"

#include "files.h"

namespace kekkai {

std::vector<Game> builtInGames() {
    std::vector<Game> games;
    for (const char* name : {"rain", "field", "enclose", "classic"})
        games.push_back(
            {std::make_shared<const Pack>(loadPack(QStringLiteral(":/levels/%1/pack.json").arg(name)).content), name,
             name});
    return games;
}

Level sampleLevel() {
    return loadLevel(QStringLiteral(":/levels/sample.json")).content;
}

} // namespace kekkai
