#include "json.h"

#include <nlohmann/json.hpp>

namespace kekkai {

namespace {

void appendQuoted(QByteArray& out, std::string_view utf8) {
    const std::string quoted = nlohmann::json(utf8).dump();
    out.append(quoted.data(), static_cast<qsizetype>(quoted.size()));
}

} // namespace

bool sameWord(std::string_view a, std::string_view b) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [&](char x, char y) { return lower(x) == lower(y); });
}

QString excerpt(const QString& text) {
    constexpr int longest = 40;
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

void appendQuoted(QByteArray& out, const QString& text) {
    appendQuoted(out, text.toStdString());
}

bool Json::hasKey(std::string_view name) const {
    return sameWord(key(), name);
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

void Json::write(QByteArray& out) const {
    switch (kind()) {
    case Kind::Null:
        out += "null";
        return;
    case Kind::False:
        out += "false";
        return;
    case Kind::True:
        out += "true";
        return;
    case Kind::String:
        kekkai::appendQuoted(out, textOf(rawText()));
        return;
    case Kind::Number:
        if (rawText().empty())
            appendNumber(out, node().number);
        else
            out.append(rawText().data(), static_cast<qsizetype>(rawText().size()));
        return;
    case Kind::Array:
    case Kind::Object:
        break;
    }
    out += isArray() ? '[' : '{';
    for (const Json value : *this) {
        if (value != begin())
            out += ", ";
        if (isObject()) {
            appendQuoted(out, value.key());
            out += ": ";
        }
        value.write(out);
    }
    out += isArray() ? ']' : '}';
}

QByteArray Json::written() const {
    QByteArray out;
    write(out);
    return out;
}

} // namespace kekkai
