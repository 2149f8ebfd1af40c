#include "json_fields.h"

#include <QColor>

namespace kekkai {

namespace {

void read(double& number, Json value, UnknownKeys& /*unknown*/) {
    number = value.number();
}
void read(bool& flag, Json value, UnknownKeys& /*unknown*/) {
    flag = value.flag();
}
void read(QString& text, Json value, UnknownKeys& /*unknown*/) {
    text = value.string();
}

void read(UserData& data, Json value, UnknownKeys& /*unknown*/) {
    if (value.object().begin() != value.end())
        data.json = value.written();
}

void read(Vec2& point, Json value, UnknownKeys& /*unknown*/) {
    if (!value.isArray() || value.size() != 2)
        value.refuse(Tr::tr("a point such as [10, -5]"));
    point = {value.begin().number(), value.begin().end().number()};
}

void read(Tint& tint, Json value, UnknownKeys& /*unknown*/) {
    const QColor color = QColor::fromString(value.string());
    if (!color.isValid())
        value.refuse(Tr::tr("a colour such as \"#ffb020\""));
    tint.rgba = color.rgba();
}

void read(Text& text, Json value, UnknownKeys& unknown) {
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
    text.unknown = unknownMembers(value, {"en", "ja"}, unknown);
}

template <class Element>
void read(QList<Element>& list, Json value, UnknownKeys& unknown) {
    for (const Json element : value.array())
        within([&] { return Tr::tr("\"%1\", item %2").arg(textOf(value.key())).arg(list.size()); },
               [&] { read(list.emplace_back(), element, unknown); });
}

void write(QByteArray& out, double number) {
    appendNumber(out, number);
}
void write(QByteArray& out, bool flag) {
    out += flag ? "true" : "false";
}
void write(QByteArray& out, const QString& text) {
    appendQuoted(out, text);
}
void write(QByteArray& out, const UserData& data) {
    out += data.json.isEmpty() ? QByteArray("{}") : data.json;
}

void write(QByteArray& out, Vec2 point) {
    out += '[';
    appendNumber(out, point.x);
    out += ", ";
    appendNumber(out, point.y);
    out += ']';
}

void write(QByteArray& out, const Tint& tint) {
    const QColor color = QColor::fromRgba(tint.rgba.value_or(0));
    appendQuoted(out, color.name(color.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb));
}

void write(QByteArray& out, const Text& text) {
    if (text.ja.isEmpty() && text.unknown.isEmpty())
        return appendQuoted(out, text.en);
    appendKey(out, "{", "en");
    appendQuoted(out, text.en);
    appendKey(out, ", ", "ja");
    appendQuoted(out, text.ja);
    out += text.unknown + '}';
}

template <class Element>
void write(QByteArray& out, const QList<Element>& list) {
    out += '[';
    for (qsizetype i = 0; i < list.size(); ++i) {
        if (i > 0)
            out += ", ";
        write(out, list[i]);
    }
    out += ']';
}

} // namespace

void UnknownKeys::keep(Json member, QByteArray& kept) {
    const QString key = textOf(member.key());
    ++m_counts[key];
    kept += ", ";
    appendQuoted(kept, key);
    kept += ": ";
    member.write(kept);
}

QStringList UnknownKeys::warnings() const {
    constexpr int mostNamed = 20;
    QStringList all;
    for (auto entry = m_counts.begin(); entry != m_counts.end() && all.size() < mostNamed; ++entry)
        all << Tr::tr("The key \"%1\" is unknown here (times found: %2). It has no effect, and is kept on saving.")
                   .arg(excerpt(entry.key()), QString::number(entry.value()));
    if (m_counts.size() > mostNamed)
        all << Tr::tr("Further unknown keys: %1.").arg(m_counts.size() - mostNamed);
    return all;
}

void checkFormat(Json document, const char* format) {
    const auto found = document.object().find("format");
    if (!found)
        throw FileError(Tr::tr("\"format\" is missing. This file should have \"format\": \"%1\".").arg(format));
    if (found->kind() != Json::Kind::String || !sameWord(found->rawText(), format))
        found->refuse(u'"' + QString(format) + u'"');
    const double version = numberIn(document.need("version"), {1, limits::wholeNumber}, true);
    if (version > formatVersion)
        throw FileError(
            Tr::tr("The file is of version %1, which is newer than this Kekkai can read (%2). Update Kekkai.")
                .arg(numberText(version))
                .arg(formatVersion));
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

QByteArray unknownMembers(Json object, std::initializer_list<std::string_view> known, UnknownKeys& unknown) {
    refuseRepeats(object, known);
    QByteArray kept;
    for (const Json member : object)
        if (std::none_of(known.begin(), known.end(), [&](std::string_view key) { return member.hasKey(key); }))
            unknown.keep(member, kept);
    return kept;
}

double numberIn(Json value, Range range, bool whole) {
    const double number = value.number();
    if (number < range.least || number > range.most || whole)
        refuseIf(numberFault(std::string(value.key()).c_str(), number, range, whole));
    return number;
}

Value valueLike(const Value& like, Json value, UnknownKeys& unknown) {
    return std::visit(
        [&]<class Type>(const Type& /*like*/) {
            Type result{};
            read(result, value, unknown);
            return Value(std::move(result));
        },
        like);
}

void appendValue(QByteArray& out, const Value& value) {
    std::visit([&](const auto& typed) { write(out, typed); }, value);
}

void appendKey(QByteArray& out, const char* separator, const char* key) {
    out += separator;
    out += '"';
    out += key;
    out += "\": ";
}

} // namespace kekkai
