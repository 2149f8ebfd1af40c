#include "json_writer.h"

#include "huge_pages.h"

#include <cstring>
#include <utility>

namespace kekkai {

char* JsonWriter::grow(qsizetype bytes) {
    const qsizetype size = m_at ? m_at - m_out.constData() : 0;
    m_out.resize(std::max(2 * size, size + bytes + 64));
    adviseHugePages(m_out.constData(), m_out.size());
    m_end = m_out.data() + m_out.size();
    return m_at = m_out.data() + size;
}

inline void JsonWriter::put(std::string_view text) {
    m_at = std::copy(text.begin(), text.end(), room(std::ssize(text)));
}

void JsonWriter::putLineBreak(int indent) {
    put("\n");
    m_at = std::fill_n(room(indent), indent, ' ');
}

void JsonWriter::putQuoted(std::string_view utf8) {
    constexpr std::string_view special = "\"\\\b\f\n\r\t";
    constexpr std::string_view hex = "0123456789abcdef";
    constexpr int longestEscape = 6;
    char* out = room(longestEscape * std::ssize(utf8) + 2);
    *out++ = '"';
    for (const char c : utf8) {
        if (static_cast<unsigned char>(c) >= ' ' && c != '"' && c != '\\') {
            *out++ = c;
        } else if (const size_t known = special.find(c); known != std::string_view::npos) {
            *out++ = '\\';
            *out++ = "\"\\bfnrt"[known];
        } else {
            out = std::copy_n("\\u00", 4, out);
            *out++ = hex[c >> 4];
            *out++ = hex[c & 15];
        }
    }
    *out++ = '"';
    m_at = out;
}

void JsonWriter::beginItem() {
    if (std::exchange(m_afterKey, false) || m_open.empty())
        return;
    Container& container = m_open.back();
    const bool first = std::exchange(container.empty, false);
    if (container.layout == Layout::OneLine && !m_break)
        return first ? void() : put(", ");
    put(first ? "" : ",");
    putLineBreak(std::exchange(m_break, std::nullopt).value_or(m_indent));
}

void JsonWriter::begin(char opener, char closer, Layout layout) {
    beginItem();
    put({&opener, 1});
    m_open.push_back({closer, layout});
    m_indent += layout == Layout::Lines ? 2 : 0;
}

void JsonWriter::end() {
    if (m_open.back().layout == Layout::Lines) {
        m_indent -= 2;
        putLineBreak(m_indent);
    }
    put({&m_open.back().closer, 1});
    m_open.pop_back();
}

JsonWriter& JsonWriter::key(std::string_view utf8) {
    string(utf8);
    put(": ");
    m_afterKey = true;
    return *this;
}

JsonWriter& JsonWriter::plainKey(std::string_view ascii) {
    beginItem();
    char* out = room(std::ssize(ascii) + 4);
    *out++ = '"';
    for (const char c : ascii)
        *out++ = c;
    m_at = std::copy_n("\": ", 3, out);
    m_afterKey = true;
    return *this;
}

void JsonWriter::writeNumberItem(double value) {
    beginItem();
    m_at = writeNumber(room(longestNumber), value);
}

void JsonWriter::string(std::string_view utf8) {
    beginItem();
    putQuoted(utf8);
}

void JsonWriter::raw(QByteArrayView json) {
    beginItem();
    put({json.data(), static_cast<size_t>(json.size())});
}

void JsonWriter::members(const JsonMembers& kept) {
    const Layout layout = m_open.back().layout;
    for (const JsonMember& member : kept) {
        key(member.key).raw(member.json);
        m_open.back().layout = Layout::OneLine;
    }
    m_open.back().layout = layout;
}

QByteArray JsonWriter::takeText() {
    m_out.truncate(m_at ? m_at - m_out.constData() : 0);
    return std::exchange(*this, {}).m_out;
}

QByteArray JsonWriter::takeFile() {
    put("\n");
    return takeText();
}

} // namespace kekkai
