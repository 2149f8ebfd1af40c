#include "schema.h"

#include "level_json.h"

#include <nlohmann/json.hpp>

namespace kekkai {

namespace {

using Schema = nlohmann::ordered_json;

Schema listOf(const Schema& item) {
    return {{"type", "array"}, {"items", item}};
}

template <class Owner>
Schema schemaOf(const FieldOf<Owner>& field) {
    const Schema string{{"type", "string"}};
    const Schema text{{"$ref", "#/$defs/text"}};
    Schema schema = string;
    if (field.template holds<double>())
        schema = {{"type", field.whole ? "integer" : "number"},
                  {"minimum", field.range.least},
                  {"maximum", field.range.most}};
    if (field.template holds<bool>())
        schema = {{"type", "boolean"}};
    if (field.template holds<Text>())
        schema = text;
    if (field.template holds<Texts>())
        schema = listOf(text);
    if (field.template holds<QStringList>())
        schema = listOf(string);
    if (field.template holds<UserData>())
        schema = {{"type", "object"}};
    if (field.template holds<Points>()) {
        schema = listOf({{"$ref", "#/$defs/point"}});
        schema["minItems"] = 2;
    }
    schema["title"] = field.label.source;
    // A level's default size depends on its mode.
    const bool byMode = std::is_same_v<Owner, Header> && field.role == Role::Size;
    if (!field.required && !byMode && (field.template holds<double>() || field.template holds<bool>())) {
        QByteArray initial;
        appendValue(initial, field.initial);
        schema["default"] = Schema::parse(initial.constData());
    }
    return schema;
}

template <class Owner>
Schema objectOf(const std::vector<FieldOf<Owner>>& fields, const Schema& properties, const Schema& required) {
    Schema schema{{"type", "object"}, {"required", required}, {"properties", properties}};
    for (const FieldOf<Owner>& field : fields) {
        schema["properties"][field.key] = schemaOf(field);
        if (field.required)
            schema["required"].push_back(field.key);
    }
    return schema;
}

} // namespace

QByteArray levelSchema() {
    const Schema string{{"type", "string"}};
    Schema definitions{
        {"text", {{"oneOf", {string, {{"type", "object"}, {"properties", {{"en", string}, {"ja", string}}}}}}}},
        {"point",
         {{"type", "array"},
          {"minItems", 2},
          {"maxItems", 2},
          {"items", {{"type", "number"}, {"minimum", -limits::coordinate}, {"maximum", limits::coordinate}}}}}};
    Schema anyActor = Schema::array();
    for (const ActorType& type : actorTypes()) {
        const Schema shared{{"id", {{"type", "integer"}, {"minimum", 0}, {"maximum", limits::wholeNumber}}},
                            {"type", {{"const", type.key}}},
                            {"layer", string}};
        definitions[type.key] = objectOf(type.fields, shared, Schema::array({"type"}));
        anyActor.push_back({{"$ref", std::string("#/$defs/") + type.key}});
    }
    Schema actors = listOf({{"oneOf", anyActor}});
    actors["maxItems"] = limits::actors;
    const Schema members{{"format", {{"const", levelFormat}}},
                         {"version", {{"const", formatVersion}}},
                         {"mode", {{"enum", Schema::array({describe(Mode::Field).key, describe(Mode::Enclose).key})}}},
                         {"rules", objectOf(ruleFields(), Schema::object(), Schema::array())},
                         {"layers", listOf(string)},
                         {"actors", actors}};
    Schema schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", "Kekkai level"}};
    schema.update(objectOf(headerFields(), members, Schema::array({"format", "version", "actors"})));
    schema["$defs"] = definitions;
    return QByteArray::fromStdString(schema.dump(2)) + '\n';
}

} // namespace kekkai
