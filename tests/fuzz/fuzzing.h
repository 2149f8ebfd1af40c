#pragma once

#include "files.h"
#include "level_json.h"
#include "pictures.h"
#include "world.h"

namespace kekkai {

/// It must save, read back as the same bytes, play and draw.
inline void use(Level level) {
    const QByteArray saved = levelBytes(level);
    if (levelBytes(parseLevel(saved).content) != saved)
        qFatal("Saving changed the level:\n%s", saved.constData());
    World world = startWorld(sceneOf(level));
    for (int i = 0; i < 3; ++i)
        tick(world, Key::Right);
    // Words would need fonts.
    std::erase_if(level.actors, [](const Actor& actor) { return std::holds_alternative<TextActor>(actor.data); });
    pictureOf(level, {200, 150});
}

inline void readAndUse(const std::uint8_t* data, size_t size, const QDir& folder) {
    Loaded<Opened> loaded;
    try {
        // With room to spare, the parser reads it in place.
        QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
        bytes.reserve(bytes.size() + (size % 2 == 0 ? 128 : 0));
        loaded = parseAny(bytes, folder);
    } catch (const FileError&) {
        return;
    }
    if (const Level* level = std::get_if<Level>(&loaded.content.content))
        return use(*level);
    for (const Pack::Entry& entry : std::get<Pack>(loaded.content.content).levels)
        if (entry.level)
            use(*entry.level);
}

} // namespace kekkai
