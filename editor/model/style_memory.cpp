#include "style_memory.h"

namespace kekkai {

Level StyleMemory::alone(const LevelDocument& document, int place) {
    const Actor& original = document.level().actors[place];
    Level level{{}, {original.type().prototype}, document.level().files};
    copyStyle(original, level.actors.front());
    level.files = usedFiles(level);
    return level;
}

StyleMemory::Kind StyleMemory::kindOf(const Actor& actor) {
    return {actor.data.index(), actor.get(Role::OneWay) || actor.get(Role::Shows),
            actor.has(Role::End) && !actor.notes().when.empty()};
}

void StyleMemory::pasteOnSelection(LevelDocument& document) {
    Level source = *m_copied;
    document.adoptFilesOf(source);
    if (document.edit(Tr::later("Paste the Style"), document.wholeSelection(),
                      [&](Actor& actor, int) { copyStyle(source.actors.front(), actor); }) &&
        !document.selection().empty())
        remember(document, document.selection().front());
}

void StyleMemory::remember(const LevelDocument& document, int place) {
    m_last.insert_or_assign(kindOf(document.level().actors[place]), alone(document, place));
}

Actor StyleMemory::styled(LevelDocument& document, Actor actor) const {
    if (const auto last = m_last.find(kindOf(actor)); last != m_last.end()) {
        Level source = last->second;
        document.adoptFilesOf(source);
        copyStyle(source.actors.front(), actor);
    }
    return actor;
}

} // namespace kekkai
