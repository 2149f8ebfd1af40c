#include "json_fields.h"

#include "terms.h"
#include "tiles_json.h"

#include <QColor>

namespace kekkai {

namespace {

/// Reads one kind of value with each overload.
struct ValueReader {
    const FieldInfo& field;
    UnknownKeys& unknown;

    void read(double& number, Json value) const { number = numberIn(value, field.range, false); }
    void read(int& number, Json value) const { number = static_cast<int>(numberIn(value, field.range, true)); }
    static void read(bool& flag, Json value) { flag = value.flag(); }
    static void read(QString& text, Json value) { text = value.string(); }

    static void read(FileRef& file, Json value) { file.path = value.string(); }
    static void read(UserData& data, Json value) {
        for (const Json member : value.object())
            data.members << member.kept();
    }

    static void read(ActorRef& reference, Json value) {
        if (value.kind() != Json::Kind::Null)
            reference.id = static_cast<ActorId>(numberIn(value, {0, limits::wholeNumber}, true));
    }

    static void read(Vec2& point, Json value) { point = pointIn(value); }
    static void read(Tiles& tiles, Json value) { tiles = tilesFrom(value); }
    static void read(MapLink& link, Json value) { link = mapLinkFrom(value); }

    static void read(Tint& tint, Json value) {
        const QColor color = QColor::fromString(value.string());
        if (!color.isValid())
            value.refuse(Tr::tr("a colour such as \"#ffb020\""));
        tint.rgba = color.rgba();
    }

    static void read(Terms& terms, Json value) {
        if (value.kind() == Json::Kind::String)
            return void(terms << termOf(value.string()));
        const auto isText = [](Json term) { return term.kind() == Json::Kind::String; };
        bool shaped = value.isArray();
        for (const Json term : value)
            shaped = shaped && isText(term);
        if (!shaped)
            value.refuse(Tr::tr("a flag or a list of flags, such as [\"red\", \"!open\"]"));
        for (const Json term : value)
            terms << termOf(term.string());
    }

    void read(Message& message, Json value) const {
        const auto when = value.isObject() ? value.find("when") : std::nullopt;
        if (!when || !unknown.allows(when->key(), 2))
            return read(static_cast<Text&>(message), value);
        read(message.when, *when);
        readText(message, value, {"en", "ja", "when"});
    }

    void read(Text& text, Json value) const { readText(text, value, {"en", "ja"}); }

    void readText(Text& text, Json value, std::initializer_list<std::string_view> known) const {
        if (!value.isObject()) {
            if (value.kind() != Json::Kind::String)
                value.refuse(Tr::tr("text, or an object with \"en\" and \"ja\""));
            text.en = value.string();
            return;
        }
        if (const auto en = value.find("en"))
            text.en = en->string();
        if (const auto ja = value.find("ja"))
            text.ja = ja->string();
        text.unknown = unknownMembers(value, known, unknown);
    }

    template <class Element>
    void read(QList<Element>& list, Json value) const {
        for (const Json element : value.array())
            within([&] { return Tr::tr("\"%1\", item %2").arg(textOf(value.key())).arg(list.size()); },
                   [&] { read(list.emplace_back(), element); });
    }

    template <Keyword Enum>
    static void read(Enum& keyword, Json value) {
        keyword = keywordIn<Enum>(value);
    }
};

template <OneOf<double, int> Number>
void write(JsonWriter& out, Number number) {
    out.number(number);
}

template <OneOf<bool> Flag>
void write(JsonWriter& out, Flag flag) {
    out.flag(flag);
}

template <Keyword Enum>
void write(JsonWriter& out, Enum keyword) {
    out.string(keyOf(keyword));
}

void write(JsonWriter& out, const QString& text) {
    out.string(text);
}

void write(JsonWriter& out, const FileRef& file) {
    out.string(file.path);
}
void write(JsonWriter& out, const ActorRef& reference) {
    reference.id ? out.number(*reference.id) : out.raw("null");
}

void write(JsonWriter& out, const UserData& data) {
    out.beginObject();
    out.members(data.members);
    out.end();
}

void write(JsonWriter& out, Vec2 point) {
    writePair(out, point);
}

void write(JsonWriter& out, const Tint& tint) {
    const QColor color = QColor::fromRgba(tint.rgba.value_or(0));
    out.string(color.name(color.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb));
}

void write(JsonWriter& out, const Terms& terms) {
    if (terms.size() == 1)
        return out.string(textOf(terms.front()));
    out.beginArray();
    for (const Term& term : terms)
        out.string(textOf(term));
    out.end();
}

void write(JsonWriter& out, const Text& text, const Terms& when = {}) {
    if (text.ja.isEmpty() && text.unknown.empty() && when.empty())
        return out.string(text.en);
    out.beginObject();
    out.key("en").string(text.en);
    out.key("ja").string(text.ja);
    if (!when.empty())
        write(out.key("when"), when);
    out.members(text.unknown);
    out.end();
}

void write(JsonWriter& out, const Message& message) {
    write(out, message, message.when);
}

template <class Element>
void write(JsonWriter& out, const QList<Element>& list) {
    out.beginArray();
    for (const Element& element : list)
        write(out, element);
    out.end();
}

} // namespace

bool UnknownKeys::allows(std::string_view key, int since) {
    if (since > version)
        m_later.insert(textOf(key), since);
    return since <= version;
}

void UnknownKeys::keep(Json member, JsonMembers& kept) {
    ++m_counts[kept.emplace_back(member.kept()).key];
}

QStringList UnknownKeys::warnings() const {
    constexpr int mostNamed = 20;
    QStringList all;
    for (auto entry = m_counts.begin(); entry != m_counts.end() && all.size() < mostNamed; ++entry)
        if (m_later.contains(entry.key()))
            all << Tr::tr("The key \"%1\" has no effect in a file of this version, and is kept as your own. For "
                          "Kekkai's meaning, write \"version\": %2.")
                       .arg(entry.key(), QString::number(m_later[entry.key()]));
        else
            all << Tr::tr("The key \"%1\" is unknown here (times found: %2). It has no effect, and is kept on saving.")
                       .arg(excerpt(entry.key()), QString::number(entry.value()));
    if (m_counts.size() > mostNamed)
        all << Tr::tr("Further unknown keys: %1.").arg(m_counts.size() - mostNamed);
    return all;
}

void refuseRepeats(Json object, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
        int count = 0;
        for (const Json member : object)
            count += member.hasKey(key) ? 1 : 0;
        if (count > 1)
            throw FileError(Tr::tr("The key \"%1\" is given twice in one object. Keep one.").arg(textOf(key)));
    }
}

JsonMembers unknownMembers(Json object, std::initializer_list<std::string_view> known, UnknownKeys& unknown) {
    refuseRepeats(object, known);
    JsonMembers kept;
    for (const Json member : object)
        if (std::ranges::none_of(known, [&](std::string_view key) { return member.hasKey(key); }))
            unknown.keep(member, kept);
    return kept;
}

double numberIn(Json value, Range range, bool whole) {
    const double number = value.number();
    if (number < range.least || number > range.most || whole)
        refuseIf(numberFault(value.key(), number, range, whole));
    return number;
}

Vec2 pointIn(Json value) {
    if (!value.isArray() || value.size() != 2)
        value.refuse(Tr::tr("a point such as [10, -5]"));
    return {value.begin().number(), value.begin().end().number()};
}

void writePair(JsonWriter& out, Vec2 point) {
    out.beginArray();
    out.number(point.x);
    out.number(point.y);
    out.end();
}

int choiceIn(Json value, std::span<const Choice> choices) {
    QStringList keys;
    for (const Choice& choice : choices) {
        if (value.kind() == Json::Kind::String && sameWord(value.rawText(), choice.key))
            return static_cast<int>(keys.size());
        keys << choice.key;
    }
    value.refuse(Tr::tr("one of %1").arg(keys.join(QStringLiteral(", "))));
}

Value readValue(const FieldInfo& field, Json value, UnknownKeys& unknown) {
    Value read = std::visit(
        [&]<class Type>(const Type& /*like*/) {
            Type result{};
            ValueReader{field, unknown}.read(result, value);
            return Value(std::in_place_type<Type>, std::move(result));
        },
        field.initial);
    refuseIf(faultIn(field, read));
    return read;
}

void writeValue(JsonWriter& out, const Value& value) {
    std::visit([&](const auto& typed) { write(out, typed); }, value);
}

} // namespace kekkai
