#include "json.h"

namespace kekkai {

QString excerpt(const QString& text) {
    constexpr int longest = 40;
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

std::optional<Json> Json::find(std::string_view name) const {
    for (const Json member : *this)
        if (member.hasKey(name))
            return member;
    return std::nullopt;
}

double Json::number() const {
    if (kind() != Kind::Number)
        refuse(Tr::tr("a number without quotation marks"));
    return node().number;
}

bool Json::flag() const {
    if (kind() != Kind::True && kind() != Kind::False)
        refuse(Tr::tr("true or false, without quotation marks"));
    return kind() == Kind::True;
}

QString Json::string() const {
    if (kind() != Kind::String)
        refuse(Tr::tr("text in quotation marks"));
    return textOf(rawText());
}

Json Json::array() const {
    if (!isArray())
        refuse(Tr::tr("a list in [ ]"));
    return *this;
}

Json Json::object() const {
    if (!isObject())
        refuse(Tr::tr("an object in { }"));
    return *this;
}

Json Json::need(std::string_view name) const {
    const auto member = find(name);
    if (!member)
        throw FileError(Tr::tr("\"%1\" is missing.").arg(textOf(name)));
    return *member;
}

void Json::refuse(const QString& expected) const {
    const QString found = excerpt(QString::fromUtf8(written()));
    throw FileError(key().empty()
                        ? Tr::tr("Found %1, but expected %2.").arg(found, expected)
                        : Tr::tr("\"%1\" is %2, but must be %3.").arg(excerpt(textOf(key())), found, expected));
}

int Json::size() const {
    int count = 0;
    for (Json value = begin(); value != end(); ++value)
        ++count;
    return count;
}

void Json::write(JsonWriter& out) const {
    if (kind() == Kind::String)
        return out.string(rawText());
    if (!isArray() && !isObject())
        return out.raw({rawText().data(), std::ssize(rawText())});
    isArray() ? out.beginArray() : out.beginObject();
    for (const Json value : *this)
        value.write(isObject() ? out.key(value.key()) : out);
    out.end();
}

QByteArray Json::written() const {
    return jsonText([this](JsonWriter& out) { write(out); });
}

JsonMember Json::kept() const {
    return {textOf(key()), written()};
}

} // namespace kekkai
