#include "json_parser.h"

#include <nlohmann/json.hpp>

namespace kekkai {

namespace {

using Kind = JsonTape::Kind;

QString placeIn(const QByteArray& bytes, qsizetype offset) {
    const QByteArrayView before = QByteArrayView(bytes).first(offset);
    const qsizetype lineStart = before.lastIndexOf('\n') + 1;
    return Tr::tr("line %1, column %2")
        .arg(before.count('\n') + 1)
        .arg(QString::fromUtf8(before.sliced(lineStart)).size() + 1);
}

/// Says in the user's words what nlohmann's message says in its own.
QString syntaxFault(const QByteArray& bytes, qsizetype offset, std::string_view message) {
    const auto says = [&](std::string_view part) { return message.find(part) != std::string_view::npos; };
    const QByteArray rest = bytes.mid(offset, 8);
    if (rest.startsWith("<<<<") || rest.startsWith("====") || rest.startsWith(">>>>"))
        return Tr::tr("This is the marker of a merge conflict. Keep the lines that you want, and remove the markers.");
    if (says("unexpected end of input") || says("missing closing quote"))
        return Tr::tr("The file ends too soon. It may be cut short, or lack a closing bracket or quotation mark.");
    if (says("number overflow"))
        return Tr::tr("This number is too large.");
    if (says("invalid number"))
        return Tr::tr("This is not a number. Write one such as 12, -3 or 0.5.");
    if (says("invalid string"))
        return Tr::tr(
            "Text must end on its line with \". Inside it, write a line break as \\n and a backslash as \\\\.");
    if (rest.startsWith('/'))
        return Tr::tr("JSON has no comments. Remove this one.");
    if (says("unexpected ']'") || says("unexpected '}'"))
        if (bytes.left(offset).trimmed().endsWith(','))
            return Tr::tr("A comma must not come just before a closing bracket. Remove it.");
    QString expected = Tr::tr("a value: a number, \"text\", true, false, [ ] or { }");
    if (says("; expected string literal"))
        expected = Tr::tr("a key in straight double quotation marks");
    else if (says("; expected ':'"))
        expected = Tr::tr("a colon");
    else if (says("; expected '}'"))
        expected = Tr::tr("a comma or }");
    else if (says("; expected ']'"))
        expected = Tr::tr("a comma or ]");
    else if (says("; expected end of input"))
        expected = Tr::tr("the end of the file");
    return Tr::tr("Found %1, but expected %2.").arg(u'“' + QString::fromUtf8(rest).left(1) + u'”', expected);
}

/// Counts the bytes that the parser has taken, so that an error of ours can name its line too.
struct Cursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    const char** at = nullptr;
    char operator*() const { return **at; }
    Cursor& operator++() {
        ++*at;
        return *this;
    }
    bool operator==(const Cursor& other) const { return *at == *other.at; }
};

class TapeBuilder {
public:
    TapeBuilder(const QByteArray& bytes, JsonWatcher* watcher, int deepestNesting)
        : m_bytes(bytes), m_at(bytes.constData()), m_watcher(watcher), m_deepestNesting(deepestNesting) {}

    JsonTape parse() {
        const char* end = m_bytes.constData() + m_bytes.size();
        nlohmann::json::sax_parse(Cursor{&m_at}, Cursor{&end}, this);
        return std::move(m_tape);
    }

    bool null() { return scalar(Kind::Null); }
    bool boolean(bool value) { return scalar(value ? Kind::True : Kind::False); }
    /// Only a number with a minus sign comes here.
    bool number_integer(std::int64_t value) { return value == 0 ? scalar(Kind::Number, 0, "-0") : whole(value); }
    bool number_unsigned(std::uint64_t value) { return whole(value); }
    bool number_float(double value, const std::string& text) { return scalar(Kind::Number, value, text); }
    bool string(const std::string& text) { return scalar(Kind::String, 0, text); }
    static bool binary(const nlohmann::json::binary_t& /*never in text*/) { return false; }
    bool key(const std::string& text) {
        m_key = keep(text);
        return true;
    }
    bool start_object(size_t /*size*/) { return open(Kind::Object); }
    bool start_array(size_t /*size*/) { return open(Kind::Array); }
    bool end_array() { return close(); }
    bool end_object() { return close(); }
    bool parse_error(size_t position, const std::string& token, const nlohmann::json::exception& error) {
        const std::string_view message = error.what();
        auto offset = std::clamp(static_cast<qsizetype>(position) - 1, qsizetype{0}, m_bytes.size());
        // A whole string in the wrong place is reported at its end, but the mistake is before its start.
        if (message.find("unexpected string literal") != std::string_view::npos)
            offset = std::max(qsizetype{0}, offset + 1 - static_cast<qsizetype>(token.size()));
        refuseAt(offset, syntaxFault(m_bytes, offset, message));
    }

private:
    struct Frame {
        std::uint32_t place = 0;
        std::uint32_t characters = 0;
        std::int64_t count = 0;
    };

    [[noreturn]] void refuseAt(qsizetype offset, const QString& cause) const {
        throw FileError(placeIn(m_bytes, offset) + QStringLiteral(": ") + cause);
    }
    [[noreturn]] void refuseHere(const QString& cause) const { refuseAt(m_at - m_bytes.constData() - 1, cause); }

    JsonTape::Slice keep(std::string_view text) {
        const JsonTape::Slice slice{static_cast<std::uint32_t>(m_tape.characters.size()),
                                    static_cast<std::uint32_t>(text.size())};
        m_tape.characters += text;
        return slice;
    }
    Frame add(Kind kind, double number, std::string_view text) {
        const Frame frame{static_cast<std::uint32_t>(m_tape.nodes.size()),
                          static_cast<std::uint32_t>(m_tape.characters.size())};
        m_tape.nodes.push_back(
            {number, std::exchange(m_key, {}), text.empty() ? JsonTape::Slice{} : keep(text), frame.place + 1, kind});
        return frame;
    }
    template <class Whole>
    bool whole(Whole value) {
        const auto number = static_cast<double>(value);
        return std::abs(number) < 0x1p53 ? scalar(Kind::Number, number)
                                         : scalar(Kind::Number, number, std::to_string(value));
    }
    bool scalar(Kind kind, double number = 0, std::string_view text = {}) { return finish(add(kind, number, text)); }
    bool open(Kind kind) {
        if (std::ssize(m_frames) >= m_deepestNesting)
            refuseHere(Tr::tr("The nesting is deeper than the limit of %1 levels.").arg(limits::nesting));
        m_frames.push_back(add(kind, 0, {}));
        m_parents.emplace_back(m_tape, m_frames.back().place);
        return true;
    }
    bool close() {
        const Frame frame = m_frames.back();
        m_tape.nodes[frame.place].end = static_cast<std::uint32_t>(m_tape.nodes.size());
        if (m_parents.back().isObject())
            refuseRepeatedKey(m_parents.back());
        m_frames.pop_back();
        m_parents.pop_back();
        return finish(frame);
    }
    bool finish(const Frame& frame) {
        if (m_watcher && !m_parents.empty() && m_parents.back().isArray() &&
            m_watcher->takes(m_parents, Json(m_tape, frame.place), m_frames.back().count++)) {
            m_tape.nodes.resize(frame.place);
            m_tape.characters.resize(frame.characters);
        }
        return true;
    }
    void refuseRepeatedKey(Json object) {
        m_keys.clear();
        for (const Json member : object)
            m_keys.push_back(member.key());
        std::sort(m_keys.begin(), m_keys.end(), [](std::string_view a, std::string_view b) {
            return a.size() != b.size() ? a.size() < b.size() : a < b;
        });
        if (const auto twice = std::adjacent_find(m_keys.begin(), m_keys.end()); twice != m_keys.end())
            refuseHere(Tr::tr("The key \"%1\" is given twice in one object. Keep one.").arg(excerpt(textOf(*twice))));
    }

    const QByteArray& m_bytes;
    const char* m_at;
    JsonWatcher* m_watcher;
    int m_deepestNesting;
    JsonTape m_tape;
    JsonTape::Slice m_key;
    std::vector<Frame> m_frames;
    std::vector<Json> m_parents;
    std::vector<std::string_view> m_keys;
};

} // namespace

void refuseUnlessUtf8(const QByteArray& bytes) {
    if (!bytes.isValidUtf8() || bytes.contains('\0'))
        throw FileError(Tr::tr("The file is not UTF-8 text. If it is in Shift JIS or UTF-16, save it as UTF-8."));
}

std::optional<QByteArray> asJson(const QString& text, int deepestNesting) {
    try {
        return Json(parseJson(text.toUtf8(), nullptr, deepestNesting)).written();
    } catch (const FileError&) {
        return std::nullopt;
    }
}

JsonTape parseJson(const QByteArray& bytes, JsonWatcher* watcher, int deepestNesting) {
    if (bytes.isEmpty())
        throw FileError(Tr::tr("The file is empty."));
    refuseUnlessUtf8(bytes);
    return TapeBuilder(bytes, watcher, deepestNesting).parse();
}

} // namespace kekkai
