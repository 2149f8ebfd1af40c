#include "tiled_properties.h"

#include "file_error.h"
#include "json_parser.h"
#include "json_writer.h"

namespace kekkai {

namespace {

using PropertyKind = TiledProperty::Kind;

constexpr std::array kindNames{"string", "color", "file", "float", "int", "object", "bool", "class", "list"};
constexpr QStringView typesKey = u"kekkai.types";

int depthOf(const TiledProperty& property) {
    int depth = 0;
    for (const TiledProperty& member : property.members)
        depth = std::max(depth, 1 + depthOf(member));
    return depth;
}

bool needsNote(const TiledProperty& property) {
    return !property.customType.isEmpty() ||
           (property.kind != PropertyKind::String && property.kind != PropertyKind::Float &&
            property.kind != PropertyKind::Flag);
}

/// By name, or in a list, by place: the type's name, or an object with that and more.
void writeTypes(JsonWriter& out, const TiledProperties& properties) {
    out.beginObject();
    for (const TiledProperty& property : properties) {
        if (!needsNote(property))
            continue;
        out.key(property.name);
        if (property.customType.isEmpty() && !property.hasMembers()) {
            out.string(nameOf(property.kind));
            continue;
        }
        out.beginObject();
        out.key("type").string(nameOf(property.kind));
        if (!property.customType.isEmpty())
            out.key("propertytype").string(property.customType);
        if (std::ranges::any_of(property.members, needsNote))
            writeTypes(out.key("members"), property.members);
        out.end();
    }
    out.end();
}

std::optional<Json> memberOf(const std::optional<Json>& object, const QString& key) {
    if (object && object->isObject())
        for (const Json member : *object)
            if (textOf(member.key()) == key)
                return member;
    return std::nullopt;
}

QString stringIn(const std::optional<Json>& value) {
    return value && value->kind() == Json::Kind::String ? value->string() : QString();
}

/// The note may be anything, since a designer can edit it and the value.
TiledProperty noted(const QString& name, Json value, const std::optional<Json>& note) {
    const PropertyKind kind = propertyKindNamed(stringIn(note) + stringIn(memberOf(note, "type")));
    TiledProperty property = propertyOf(name, value, kind);
    if (property.kind == kind)
        property.customType = stringIn(memberOf(note, "propertytype"));
    if (!property.hasMembers())
        return property;
    TiledProperties members;
    for (const Json member : value) {
        const QString key = value.isArray() ? QString::number(members.size()) : textOf(member.key());
        members.push_back(noted(key, member, memberOf(memberOf(note, "members"), key)));
    }
    property.setMembers(std::move(members));
    return property;
}

} // namespace

void TiledProperty::setMembers(std::vector<TiledProperty> all) {
    members = std::move(all);
    // Its value, and the note of its types, must fit in a level's own nesting.
    constexpr int deepest = 16;
    if (depthOf(*this) > deepest)
        throw FileError(Tr::tr("The nesting is deeper than the limit of %1 levels.").arg(deepest));
    value = QString::fromUtf8(jsonText([&](JsonWriter& out) {
        kind == PropertyKind::List ? out.beginArray() : out.beginObject();
        for (size_t place = 0; place < members.size(); ++place) {
            if (kind == PropertyKind::List)
                members[place].name = QString::number(place);
            else
                out.key(members[place].name);
            out.raw(valueJson(members[place]));
        }
        out.end();
    }));
}

const char* nameOf(PropertyKind kind) {
    return kindNames[static_cast<int>(kind)];
}

PropertyKind propertyKindNamed(const QString& name) {
    const auto found = std::ranges::find_if(
        kindNames, [&](const char* known) { return name.compare(QLatin1String(known), Qt::CaseInsensitive) == 0; });
    return found == kindNames.end() ? PropertyKind::String : static_cast<PropertyKind>(found - kindNames.begin());
}

void setProperty(TiledProperties& properties, TiledProperty property) {
    constexpr size_t mostProperties = 10'000;
    if (properties.size() >= mostProperties)
        throw FileError(Tr::tr("There are more properties than the limit of %L1.").arg(mostProperties));
    std::erase_if(properties, [&](const TiledProperty& other) { return other.name == property.name; });
    properties.push_back(std::move(property));
}

const TiledProperty* findProperty(const TiledProperties& properties, QStringView name) {
    const auto found =
        std::ranges::find_if(properties, [&](const TiledProperty& property) { return property.name == name; });
    return found == properties.end() ? nullptr : &*found;
}

TiledProperty propertyOf(const QString& name, Json value) {
    if (value.kind() == Json::Kind::String)
        return {name, PropertyKind::String, value.string()};
    if (value.kind() == Json::Kind::Number)
        return {name, PropertyKind::Float, QString::fromLatin1(value.written())};
    const bool flag = value.kind() == Json::Kind::True || value.kind() == Json::Kind::False;
    return {name, flag ? PropertyKind::Flag : PropertyKind::String, QString::fromUtf8(value.written())};
}

TiledProperty propertyOf(const QString& name, Json value, PropertyKind kind) {
    TiledProperty property = propertyOf(name, value);
    bool isInt = false;
    property.value.toInt(&isInt);
    if (value.kind() == Json::Kind::String
            ? kind <= PropertyKind::File
            : (isInt && (kind == PropertyKind::Int || kind == PropertyKind::Object)) ||
                  (kind == PropertyKind::Class && value.isObject()) || (kind == PropertyKind::List && value.isArray()))
        property.kind = kind;
    return property;
}

TiledProperty untypedPropertyOf(const QString& name, Json value) {
    TiledProperty property = propertyOf(name, value, PropertyKind::Class);
    if (!property.hasMembers())
        return property;
    TiledProperties members;
    for (const Json member : value)
        setProperty(members, untypedPropertyOf(textOf(member.key()), member));
    property.setMembers(std::move(members));
    return property;
}

QByteArray valueJson(const TiledProperty& property) {
    if (property.isText())
        return jsonText([&](JsonWriter& out) { out.string(property.value); });
    if (property.kind == PropertyKind::Flag)
        return property.value.toLower() == u"true" || property.value == u"1" ? "true" : "false";
    return property.value.toUtf8();
}

UserData userDataOf(TiledProperties properties) {
    std::ranges::sort(properties, [](const TiledProperty& a, const TiledProperty& b) { return a.name < b.name; });
    UserData data;
    for (const TiledProperty& property : properties)
        data.members.push_back({property.name, valueJson(property)});
    if (std::ranges::any_of(properties, needsNote) && !findProperty(properties, typesKey))
        data.members.push_back({typesKey.toString(), jsonText([&](JsonWriter& out) { writeTypes(out, properties); })});
    return data;
}

TiledProperties propertiesOf(const UserData& data) {
    const auto note =
        std::ranges::find_if(data.members, [](const JsonMember& member) { return member.key == typesKey; });
    const std::optional<JsonTape> types =
        note == data.members.end() ? std::nullopt : std::optional(parseJson(note->json));
    TiledProperties properties;
    for (const JsonMember& member : data.members)
        if (member.key != typesKey)
            properties.push_back(
                noted(member.key, parseJson(member.json), types ? memberOf(Json(*types), member.key) : std::nullopt));
    return properties;
}

} // namespace kekkai
