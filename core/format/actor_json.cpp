#include "actor_json.h"

#include <unordered_set>

namespace kekkai {

const ActorType* actorTypeNamed(std::string_view key) {
    const auto& types = actorTypes();
    const auto found =
        std::find_if(types.begin(), types.end(), [&](const ActorType& type) { return sameWord(type.key, key); });
    return found == types.end() ? nullptr : &*found;
}

ActorRecord readActor(Json object, UnknownKeys& unknown) {
    const Json typeName = object.object().need("type");
    const ActorType* type = typeName.kind() == Json::Kind::String ? actorTypeNamed(typeName.rawText()) : nullptr;
    if (!type) {
        QStringList keys;
        for (const ActorType& known : actorTypes())
            keys << known.key;
        typeName.refuse(Tr::tr("one of %1").arg(keys.join(QStringLiteral(", "))));
    }
    ActorRecord record{type->prototype, std::nullopt};
    record.actor.id = Actor::noId;
    QByteArray kept;
    bool repeated = false;
    readFields(object, type->fields, record.actor, unknown, [&](Json member) {
        if (member.hasKey("type")) {
            repeated = repeated || member != typeName;
        } else if (member.hasKey("id")) {
            repeated = repeated || record.actor.id != Actor::noId;
            record.actor.id = static_cast<ActorId>(numberIn(member, {0, limits::wholeNumber}, true));
        } else if (member.hasKey("layer")) {
            repeated = repeated || record.layer;
            record.layer = member.string();
        } else {
            unknown.keep(member, kept);
        }
    });
    if (repeated)
        refuseRepeats(object, {"type", "id", "layer"});
    if (!kept.isEmpty())
        record.actor.editNotes().unknown = kept;
    refuseIf(faultIn(record.actor));
    return record;
}

void appendActor(QByteArray& out, const Actor& actor, const QStringList& layers) {
    out += "{\"id\": ";
    appendNumber(out, static_cast<double>(actor.id));
    out += ", \"type\": \"";
    out += actor.type().key;
    out += '"';
    appendFields(out, actor.type().fields, actor, ", ");
    if (actor.layer > 0) {
        appendKey(out, ", ", "layer");
        appendQuoted(out, layers[actor.layer]);
    }
    out += actor.notes().unknown;
    out += '}';
}

void resolveIds(std::vector<Actor>& actors) {
    const auto notRising = [](const Actor& a, const Actor& b) { return a.id >= b.id; };
    if (actors.empty() ||
        (actors.front().id >= 0 && std::adjacent_find(actors.begin(), actors.end(), notRising) == actors.end()))
        return;
    ActorId next = firstFreeId(actors, std::ssize(actors));
    std::unordered_set<ActorId> seen(actors.size());
    for (Actor& actor : actors)
        if (actor.id == Actor::noId || !seen.insert(actor.id).second)
            actor.id = next++;
}

} // namespace kekkai
