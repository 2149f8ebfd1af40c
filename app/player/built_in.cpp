#include "built_in.h"

#include "digest.h"
#include "files.h"
#include "replay_json.h"

#include <QCryptographicHash>

namespace kekkai {

Game Game::of(Pack pack) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const Pack::Entry& entry : pack.levels)
        hash.addData(digestText(digestOf(entry.level->header, entry.level->parts())).toLatin1());
    hash.addData(pack.loop ? "loop" : "once");
    return {std::make_shared<const Pack>(std::move(pack)), QString::fromLatin1(hash.result().toHex().left(16))};
}

std::vector<Game> builtInGames() {
    std::vector<Game> games;
    for (const char* name : {"field", "enclose", "classic"})
        games.push_back(
            {std::make_shared<const Pack>(loadPack(QStringLiteral(":/levels/%1/pack.json").arg(name)).content), name});
    return games;
}

Level sampleLevel() {
    return loadLevel(QStringLiteral(":/levels/sample.json")).content;
}

} // namespace kekkai
