#pragma once

#include "text.h"

#include <optional>
#include <string_view>
#include <vector>

namespace kekkai {

/// Writes JSON as Kekkai does: on one line with a space after each comma and colon, or with an item to a line.
class JsonWriter {
public:
    enum class Layout { OneLine, Lines };

    void reserve(qsizetype bytes) { room(bytes); }
    void beginObject(Layout layout = Layout::OneLine) { begin('{', '}', layout); }
    void beginArray(Layout layout = Layout::OneLine) { begin('[', ']', layout); }
    /// Closes the innermost object or array.
    void end();
    /// In a one-line container, puts the next item on a new line with this indent.
    void breakLine(int indent) { m_break = indent; }

    JsonWriter& key(std::string_view utf8);
    /// For one that needs no escapes.
    JsonWriter& plainKey(std::string_view ascii);
    JsonWriter& key(const QString& text) { return key(std::string_view(text.toStdString())); }
    JsonWriter& key(const char* ascii) { return plainKey(ascii); }
    template <class Number>
    void number(Number value) {
        writeNumberItem(static_cast<double>(value));
    }
    void flag(bool value) { raw(value ? "true" : "false"); }
    void null() { raw("null"); }
    void string(std::string_view utf8);
    void string(const QString& text) { string(std::string_view(text.toStdString())); }
    void string(const char* utf8) { string(std::string_view(utf8)); }
    /// A value that is JSON already.
    void raw(QByteArrayView json);
    /// They share a line.
    void members(const JsonMembers& kept);

    QByteArray takeText();
    /// With a line break at the end.
    QByteArray takeFile();

private:
    struct Container {
        char closer = 0;
        Layout layout = Layout::OneLine;
        bool empty = true;
    };

    void begin(char opener, char closer, Layout layout);
    void beginItem();
    void writeNumberItem(double value);
    void putQuoted(std::string_view utf8);
    void putLineBreak(int indent);
    void put(std::string_view text);
    char* room(qsizetype bytes) { return m_end - m_at >= bytes ? m_at : grow(bytes); }
    char* grow(qsizetype bytes);

    QByteArray m_out; ///< Longer than what is written, so that most writes need no call into it.
    char* m_at = nullptr;
    char* m_end = nullptr;
    std::vector<Container> m_open;
    int m_indent = 0;
    std::optional<int> m_break;
    bool m_afterKey = false;
};

/// What `write` writes.
template <class Write>
QByteArray jsonText(Write write) {
    JsonWriter out;
    write(out);
    return out.takeText();
}

} // namespace kekkai
