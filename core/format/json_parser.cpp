#include "json_parser.h"

#include <bitset>
#include <simdjson.h>

namespace kekkai {

namespace {

using Kind = JsonTape::Kind;
using Slice = JsonTape::Slice;
namespace ondemand = simdjson::ondemand;

bool isSpace(char c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

/// Walks simdjson's on-demand values onto a tape. It follows its own place in the text, to tell where a fault is.
class TapeBuilder {
public:
    TapeBuilder(const QByteArray& bytes, JsonWatcher* watcher, int deepestNesting)
        : m_bytes(bytes), m_errors(bytes), m_watcher(watcher), m_deepestNesting(deepestNesting) {}

    JsonTape parse() {
        ondemand::parser parser;
        ondemand::document document;
        simdjson::error_code error =
            parser.iterate(isReadableInPlace() ? inPlace() : wrapped(m_bytes.size())).get(document);
        if (error != simdjson::SUCCESS && error != simdjson::MEMALLOC)
            error = parser.iterate(wrapped(m_errors.cutAtBrokenString())).get(document);
        if (error == simdjson::MEMALLOC)
            throw std::bad_alloc();
        ondemand::value root;
        if (error != simdjson::SUCCESS ||
            (m_first == m_base ? document.get_value() : document.at(0)).get(root) != simdjson::SUCCESS)
            m_errors.refuseValue(offset());
        read(root, {});
        skipSpace();
        if (offset() < m_bytes.size())
            m_errors.refuseRemainder(offset());
        return std::move(m_tape);
    }

private:
    bool isReadableInPlace() const {
        return m_bytes.startsWith('{') && QByteArrayView(m_bytes).trimmed().endsWith('}') &&
               m_bytes.capacity() - m_bytes.size() >= qsizetype{simdjson::SIMDJSON_PADDING};
    }

    /// Saves a copy, which for a large file is a tenth of the work.
    simdjson::padded_string_view inPlace() {
        m_tape.source = m_bytes;
        m_base = m_first = m_at = m_bytes.constData();
        m_end = m_first + m_bytes.size();
        return simdjson::padded_string_view(m_first, m_bytes.size(), m_bytes.capacity());
    }

    /// The text as the one element of a list. Then simdjson takes any value, and reads a text that is cut short as far
    /// as its first fault.
    simdjson::padded_string_view wrapped(qsizetype length) {
        QByteArray& source = m_tape.source;
        source.clear();
        source.reserve(length + 3 + simdjson::SIMDJSON_PADDING);
        source.append('[').append(m_bytes.constData(), length).append("\n]").append(simdjson::SIMDJSON_PADDING, '\0');
        constexpr QByteArrayView byteOrderMark = "\xef\xbb\xbf";
        if (m_bytes.startsWith(byteOrderMark))
            std::fill_n(source.begin() + 1, byteOrderMark.size(), ' ');
        m_base = source.constData();
        m_first = m_base + 1;
        m_end = m_first + length;
        m_at = m_first;
        skipSpace();
        return simdjson::padded_string_view(source.constData(), length + 3, source.size());
    }

    qsizetype offset() const { return m_at - m_first; }
    void skipSpace() {
        while (m_at < m_end && isSpace(*m_at))
            ++m_at;
    }

    void read(ondemand::value& value, Slice key) {
        std::string_view token = value.raw_json_token();
        m_at = token.data();
        if (*m_at == '{' || *m_at == '[')
            return readContainer(value, key);
        while (!token.empty() && isSpace(token.back()))
            token.remove_suffix(1);
        JsonTape::Node& node = addNode(key);
        node.text = sliceOf(token);
        if (*m_at == '"') {
            node.kind = Kind::String;
            const std::string_view content = token.substr(1, token.size() - 2);
            node.text = sliceOf(content);
            if (content.contains('\\'))
                node.text = unescapedAt(content.data(), value.get_string());
            else if (value.get_raw_json_string().error() != simdjson::SUCCESS)
                m_errors.refuseString(offset());
        } else if (*m_at == '-' || (*m_at >= '0' && *m_at <= '9')) {
            node.kind = Kind::Number;
            if (value.get_double().get(node.number) != simdjson::SUCCESS)
                m_errors.refuseNumber(offset(), token);
        } else if (token == "true" || token == "false") {
            node.kind = token == "true" ? Kind::True : Kind::False;
        } else if (token != "null") {
            m_errors.refuseValue(offset());
        }
        m_at += token.size();
    }

    JsonTape::Node& addNode(Slice key) {
        JsonTape::Node& node = m_tape.nodes.emplace_back();
        node.key = key;
        node.end = static_cast<std::uint32_t>(m_tape.nodes.size());
        return node;
    }

    Slice sliceOf(std::string_view text) const {
        return {static_cast<std::uint32_t>(text.data() - m_base), static_cast<std::uint32_t>(text.size())};
    }

    /// It is never longer than it was with its escapes.
    Slice unescapedAt(const char* start, simdjson::simdjson_result<std::string_view> unescaped) {
        std::string_view text;
        if (std::move(unescaped).get(text) != simdjson::SUCCESS)
            m_errors.refuseString(offset());
        const Slice slice = sliceOf({start, text.size()});
        std::copy(text.begin(), text.end(), m_tape.source.data() + slice.start);
        return slice;
    }

    void readContainer(ondemand::value& value, Slice key) {
        if (std::ssize(m_parents) >= m_deepestNesting)
            m_errors.refuse(offset(),
                            Tr::tr("The nesting is deeper than the limit of %1 levels.").arg(limits::nesting));
        const bool isObject = *m_at++ == '{';
        const auto place = static_cast<std::uint32_t>(m_tape.nodes.size());
        addNode(key).kind = isObject ? Kind::Object : Kind::Array;
        m_parents.emplace_back(m_tape, place);
        const std::int64_t count = isObject ? readMembers(value) : readElements(value);
        skipSpace();
        if (m_at >= m_end)
            m_errors.refuseNextItem(offset(), isObject, count == 0);
        m_tape.nodes[place].end = static_cast<std::uint32_t>(m_tape.nodes.size());
        if (isObject)
            refuseRepeatedKey(m_parents.back());
        m_parents.pop_back();
        ++m_at;
    }

    std::int64_t readMembers(ondemand::value& object) {
        std::int64_t count = 0;
        for (auto next : object.get_object()) {
            ondemand::field member;
            if (std::move(next).get(member) != simdjson::SUCCESS)
                m_errors.refuseNextItem(offset(), true, count == 0);
            const char* const start = member.key().raw();
            for (m_at = start; *m_at != '"' && *m_at != '\\';)
                ++m_at;
            read(member.value(), *m_at == '"' ? sliceOf({start, m_at}) : unescapedAt(start, member.unescaped_key()));
            ++count;
        }
        return count;
    }

    std::int64_t readElements(ondemand::value& array) {
        std::int64_t count = 0;
        for (auto next : array.get_array()) {
            ondemand::value element;
            // NOLINTNEXTLINE(performance-move-const-arg): get() takes only an rvalue.
            if (std::move(next).get(element) != simdjson::SUCCESS)
                m_errors.refuseNextItem(offset(), false, count == 0);
            const auto place = static_cast<std::uint32_t>(m_tape.nodes.size());
            read(element, {});
            if (m_watcher) {
                for (const Json parent : m_parents)
                    m_tape.nodes[parent.place()].end = static_cast<std::uint32_t>(m_tape.nodes.size());
                if (m_watcher->takes(m_parents, Json(m_tape, place), count))
                    m_tape.nodes.resize(place);
            }
            ++count;
        }
        return count;
    }

    void refuseRepeatedKey(Json object) {
        // Nearly every object is cleared by a glance at its keys' lengths and ends.
        std::bitset<1024> glimpsed;
        bool suspect = false;
        for (const Json member : object) {
            const std::string_view key = member.key();
            const size_t glimpse =
                key.empty() ? 0 : (key.size() * 131 + size_t{31} * key.front() + key.back()) % glimpsed.size();
            suspect = suspect || glimpsed[glimpse];
            glimpsed[glimpse] = true;
        }
        if (!suspect)
            return;
        std::vector<std::string_view> keys;
        for (const Json member : object)
            keys.push_back(member.key());
        std::ranges::sort(keys);
        if (const auto twice = std::ranges::adjacent_find(keys); twice != keys.end())
            m_errors.refuse(
                offset(),
                Tr::tr("The key \"%1\" is given twice in one object. Keep one.").arg(excerpt(textOf(*twice))));
    }

    const QByteArray& m_bytes;
    SyntaxErrors m_errors;
    JsonWatcher* m_watcher;
    int m_deepestNesting;
    JsonTape m_tape;
    const char* m_base = nullptr;  ///< Of what simdjson reads.
    const char* m_first = nullptr; ///< Of the text in that.
    const char* m_end = nullptr;
    const char* m_at = nullptr;
    std::vector<Json> m_parents;
};

} // namespace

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
    return TapeBuilder(bytes, watcher, deepestNesting).parse();
}

} // namespace kekkai
