#include "migrations.h"

#include "json.h"

namespace kekkai {

namespace {

using KeyNames = std::initializer_list<std::string_view>;

bool isAmong(const QString& key, KeyNames keys) {
    return std::ranges::any_of(keys,
                               [name = key.toStdString()](std::string_view known) { return sameWord(name, known); });
}

QString freeKey(QString key, const JsonMembers& members) {
    while (std::ranges::any_of(members, [&](const JsonMember& member) { return member.key == key; }))
        key.prepend(u"own.");
    return key;
}

void renameOwn(JsonMembers& members, KeyNames claimed) {
    for (JsonMember& member : members)
        if (isAmong(member.key, claimed))
            member.key = freeKey(member.key, members);
}

void moveOwnToProperties(Actor& actor) {
    const auto isClaimed = [&](const JsonMember& member) {
        return isAmong(member.key,
                       {"when",      "sets",     "toggles",  "forSeconds",   "holds",       "optional",  "caption",
                        "speaker",   "toX",      "toY",      "via",          "moveX",       "moveY",     "moveSeconds",
                        "movePhase", "moveMode", "moveWait", "moveEase",     "moveFace",    "moveFront", "movesWhen",
                        "group",     "fill",     "texture",  "textureScale", "lineWidth",   "opacity",   "invisible",
                        "person",    "sprite",   "frames",   "facings",      "spriteScale", "scaling"}) ||
               (std::holds_alternative<RectActor>(actor.data) && isAmong(member.key, {"angle", "spin"}));
    };
    if (std::ranges::none_of(actor.notes().unknown, isClaimed))
        return;
    Notes& notes = actor.editNotes();
    for (const JsonMember& member : std::as_const(notes.unknown))
        if (isClaimed(member))
            notes.properties.members.push_back({freeKey(member.key, notes.properties.members), member.json});
    notes.unknown.removeIf(isClaimed);
}

} // namespace

void levelToVersion2(Level& level) {
    renameOwn(level.header.unknown,
              {"background", "music", "theme", "screen", "files", "tiledImport", "intro", "inPack"});
    renameOwn(level.header.unknownRules, {"scale", "safeTalk"});
    for (Actor& actor : level.actors) {
        moveOwnToProperties(actor);
        if (auto* npc = std::get_if<NpcActor>(&actor.data)) {
            for (Message& message : npc->messages) {
                renameOwn(message.unknown, {"when"});
                level.header.safeTalk = false;
            }
        }
    }
}

void packToVersion2(Pack& pack) {
    renameOwn(pack.unknown, {"shelf", "hero", "files", "id", "picture", "theme", "music", "lives", "unlimitedLives",
                             "lasting", "story", "credits", "intended", "endings"});
}

} // namespace kekkai
