#pragma once

#include "file_error.h"
#include "json_writer.h"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace kekkai {

/// A parsed document as one flat list of values, each container followed by all that it holds.
struct JsonTape {
    enum class Kind : std::uint8_t { Null, False, True, Number, String, Array, Object };
    struct Slice {
        std::uint32_t start = 0;
        std::uint32_t length = 0;
    };
    struct Node {
        Slice key;
        Slice text; ///< A string's content, or any other single value as it was written.
        double number = 0;
        std::uint32_t end = 0; ///< The place of the next value that is not inside this one.
        Kind kind = Kind::Null;
    };

    std::vector<Node> nodes;
    QByteArray source; ///< What the slices are of: the document, with its strings unescaped in place.
};

/// Whether two keys or keywords are the same but for the case of ASCII letters.
inline bool sameWord(std::string_view a, std::string_view b) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [&](char x, char y) { return x == y || lower(x) == lower(y); });
}

/// A view of one value on a tape.
class Json {
public:
    using Kind = JsonTape::Kind;

    Json(const JsonTape& tape, std::uint32_t place = 0) : m_tape(&tape), m_place(place) {}

    std::uint32_t place() const { return m_place; }
    Kind kind() const { return node().kind; }
    bool isObject() const { return kind() == Kind::Object; }
    bool isArray() const { return kind() == Kind::Array; }
    /// Its key in the object that holds it.
    std::string_view key() const { return textIn(node().key); }
    /// Letter case makes no difference.
    bool hasKey(std::string_view name) const { return sameWord(key(), name); }
    std::string_view rawText() const { return textIn(node().text); }
    std::optional<Json> find(std::string_view name) const;

    // Each of these refuses a value of another kind, by its key.
    double number() const;
    bool flag() const;
    QString string() const;
    Json array() const;
    Json object() const;
    /// A member that must be there.
    Json need(std::string_view name) const;
    /// Refuses it as not being `expected`.
    [[noreturn]] void refuse(const QString& expected) const;

    /// On one line. Numbers are as they were written.
    void write(JsonWriter& out) const;
    QByteArray written() const;
    JsonMember kept() const;

    // The values inside it.
    Json begin() const { return {*m_tape, m_place + 1}; }
    Json end() const { return {*m_tape, node().end}; }
    Json operator*() const { return *this; }
    Json& operator++() { return *this = end(); }
    bool operator==(const Json& other) const { return m_place == other.m_place; }
    int size() const;

private:
    const JsonTape::Node& node() const { return m_tape->nodes[m_place]; }
    std::string_view textIn(JsonTape::Slice slice) const {
        return {m_tape->source.constData() + slice.start, slice.length};
    }

    const JsonTape* m_tape;
    std::uint32_t m_place;
};

inline QString textOf(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}
/// At most a short line of it, for a message.
QString excerpt(const QString& text);

} // namespace kekkai
