#include "schema.h"

#include "level_json.h"

namespace kekkai {

namespace {

constexpr auto byLines = JsonWriter::Layout::Lines;

void writeBounds(JsonWriter& out, const char* type, Range range) {
    out.key("type").string(type);
    out.key("minimum").number(range.least);
    out.key("maximum").number(range.most);
}

/// Writes the members that describe one kind of value with each overload.
struct KindSchema {
    JsonWriter& out;
    const FieldInfo& field;

    template <OneOf<double, int> Number>
    void operator()(Number /*like*/) const {
        writeBounds(out, std::is_same_v<Number, int> ? "integer" : "number", field.range);
    }
    template <OneOf<bool> Flag>
    void operator()(Flag /*like*/) const {
        out.key("type").string("boolean");
    }
    template <OneOf<QString, Tint, FileRef> String>
    void operator()(const String& /*like*/) const {
        out.key("type").string("string");
    }
    template <OneOf<UserData, Tiles, MapLink> Object>
    void operator()(const Object& /*like*/) const {
        out.key("type").string("object");
    }
    void operator()(const Text& /*like*/) const { out.key("$ref").string("#/$defs/text"); }
    void operator()(const Message& /*like*/) const { out.key("$ref").string("#/$defs/message"); }
    void operator()(const Terms& /*like*/) const {
        out.key("$ref").string(field.negates ? "#/$defs/terms" : "#/$defs/flags");
    }
    void operator()(const ActorRef& /*like*/) const { writeBounds(out, "integer", {0, limits::wholeNumber}); }
    void operator()(Vec2 /*like*/) const { out.key("$ref").string("#/$defs/point"); }

    template <class Element>
    void operator()(const QList<Element>& /*like*/) const {
        out.key("type").string("array");
        out.key("items").beginObject();
        (*this)(Element{});
        out.end();
        if (field.items.least > 0)
            out.key("minItems").number(field.items.least);
        if (field.items.most < infinity)
            out.key("maxItems").number(field.items.most);
    }

    template <Keyword Enum>
    void operator()(Enum like) const {
        out.key("enum").beginArray();
        for (const Choice& choice : choicesOf(like))
            out.string(choice.key);
        out.end();
    }
};

void writeFieldSchema(JsonWriter& out, const FieldInfo& field) {
    out.key(field.key).beginObject();
    out.key("title").string(field.label.source);
    std::visit(KindSchema{out, field}, field.initial);
    if (field.stored == Stored::UnlessDefault && (field.holds<double>() || field.holds<int>() || field.holds<bool>()))
        writeValue(out.key("default"), field.initial);
    out.end();
}

/// Leaves the object of its properties open, for more.
template <class Owner>
void beginProperties(JsonWriter& out, const FieldTable<Owner>& fields, Section section,
                     std::initializer_list<const char*> required) {
    out.key("type").string("object");
    out.key("required").beginArray();
    for (const char* key : required)
        out.string(key);
    for (const FieldInfo& field : fields)
        if (field.section == section && field.stored == Stored::Required)
            out.string(field.key);
    out.end();
    out.key("properties").beginObject(byLines);
    for (const FieldInfo& field : fields)
        if (field.section == section)
            writeFieldSchema(out, field);
}

void writeConstant(JsonWriter& out, const char* key, const Value& value) {
    out.key(key).beginObject();
    writeValue(out.key("const"), value);
    out.end();
}

void writeActorsSchema(JsonWriter& out) {
    out.key("actors").beginObject(byLines);
    out.key("type").string("array");
    out.key("maxItems").number(limits::actors);
    out.key("items").beginObject();
    out.key("oneOf").beginArray(byLines);
    for (const ActorType& type : actorTypes()) {
        out.beginObject();
        out.key("$ref").string(QStringLiteral("#/$defs/") + type.key);
        out.end();
    }
    out.end();
    out.end();
    out.end();
}

void writeDefinitions(JsonWriter& out) {
    out.key("$defs").beginObject(byLines);
    out.key("text").raw(
        R"({"oneOf": [{"type": "string"}, {"type": "object", "properties": {"en": {"type": "string"}, "ja": {"type": "string"}}}]})");
    out.key("message").raw(R"({"$ref": "#/$defs/text", "properties": {"when": {"$ref": "#/$defs/terms"}}})");
    for (const auto& list : {std::pair{"terms", R"(^!?\s*[^!\s])"}, {"flags", R"(^\s*[^!\s])"}}) {
        // A pattern holds only for a string, and "items" only for a list.
        out.key(list.first).beginObject();
        out.key("type").raw(R"(["string", "array"])");
        out.key("pattern").string(list.second);
        out.key("items").beginObject();
        out.key("type").string("string");
        out.key("pattern").string(list.second);
        out.end();
        out.end();
    }
    out.key("point").beginObject();
    out.key("type").string("array");
    out.key("minItems").number(2);
    out.key("maxItems").number(2);
    out.key("items").beginObject();
    writeBounds(out, "number", {});
    out.end();
    out.end();
    for (const ActorType& type : actorTypes()) {
        out.key(type.key).beginObject(byLines);
        beginProperties(out, type.fields, Section::Top, {"type"});
        writeConstant(out, "type", QString(type.key));
        writeFieldSchema(out, {"id", Phrase::verbatim("Id"), ActorRef{}});
        writeFieldSchema(out, {"layer", Phrase::verbatim("Layer"), QString()});
        out.end();
        out.end();
    }
    out.end();
}

} // namespace

QByteArray levelSchema() {
    JsonWriter out;
    out.beginObject(byLines);
    out.key("$schema").string("https://json-schema.org/draft/2020-12/schema");
    out.key("title").string("Kekkai level");
    beginProperties(out, headerFields(), Section::Top, {"format", "version", "actors"});
    writeConstant(out, "format", QString(levelFormat.name));
    out.key("version").beginObject();
    writeBounds(out, "integer", {1, static_cast<double>(levelFormat.version())});
    out.end();
    out.key("rules").beginObject(byLines);
    beginProperties(out, headerFields(), Section::Rules, {});
    out.end();
    out.end();
    writeActorsSchema(out);
    out.key("files").raw(
        R"({"type": "object", "additionalProperties": {"type": "string", "contentEncoding": "base64"}})");
    out.end();
    writeDefinitions(out);
    out.end();
    return out.takeFile();
}

} // namespace kekkai
