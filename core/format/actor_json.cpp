#include "actor_json.h"

namespace kekkai {

namespace {

/// Until version 2, a field of another type was only an unknown key. Those whose keys came since are refused, if
/// they would alter play.
void refuseIfMisplaced(Json member, const ActorType& type, int version) {
    QStringList takers;
    for (const ActorType& other : actorTypes())
        for (const Field& field : other.fields)
            if (field.since > 1 && field.since <= version && !field.isStyle && !field.has(Role::Angle) &&
                !field.has(Role::Spin) && member.hasKey(field.key))
                takers << other.key;
    if (!takers.empty())
        throw FileError(Tr::tr("The type \"%1\" cannot use \"%2\". These can: %3.")
                            .arg(type.key, textOf(member.key()), takers.join(QStringLiteral(", "))));
}

} // namespace

const ActorType* actorTypeNamed(std::string_view key) {
    const auto& types = actorTypes();
    const auto found = std::ranges::find_if(types, [&](const ActorType& type) { return sameWord(type.key, key); });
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
    if (type->since > unknown.version)
        throw FileError(Tr::tr("The type \"%1\" needs \"version\": %2.").arg(type->key).arg(type->since));
    ActorRecord record{type->prototype, std::nullopt};
    record.actor.id = Actor::noId;
    JsonMembers kept;
    bool repeated = false;
    readFields(object, type->fields, Section::Top, record.actor, unknown, [&](Json member) {
        if (member.hasKey("type")) {
            repeated = repeated || member != typeName;
        } else if (member.hasKey("id")) {
            repeated = repeated || record.actor.id != Actor::noId;
            record.actor.id = static_cast<ActorId>(numberIn(member, {0, limits::wholeNumber}, true));
        } else if (member.hasKey("layer")) {
            repeated = repeated || record.layer;
            record.layer = member.string();
        } else {
            refuseIfMisplaced(member, *type, unknown.version);
            unknown.keep(member, kept);
        }
    });
    if (repeated)
        refuseRepeats(object, {"type", "id", "layer"});
    if (!kept.isEmpty())
        record.actor.editNotes().unknown = kept;
    refuseIf(faultAmongFields(record.actor));
    return record;
}

void writeActor(JsonWriter& out, const Actor& actor, const QStringList& layers) {
    const ActorType& type = actor.type();
    out.beginObject();
    out.plainKey("id").number(actor.id);
    out.plainKey("type").string(type.key);
    for (const Field& field : actor.fieldsInUse())
        writeField(out, field, actor);
    if (actor.layer > 0)
        out.key("layer").string(layers[actor.layer]);
    out.members(actor.notes().unknown);
    out.end();
}

} // namespace kekkai
