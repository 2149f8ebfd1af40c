#pragma once

#include "imports.h"
#include "replay.h"

namespace kekkai {

/// Builds a value in the page's script, by the calls of a JsonWriter.
struct ScriptWriter {
    static void beginObject() { page::beginValue(false); }
    static void beginArray() { page::beginValue(true); }
    static void end() { page::endValue(); }
    static void breakLine(int /*indent*/) {}
    ScriptWriter& key(std::string_view name) {
        page::putKey(name.data(), name.size());
        return *this;
    }
    template <class Number>
    static void number(Number value) {
        page::putNumber(static_cast<double>(value));
    }
    static void flag(bool value) { page::putFlag(value); }
    static void null() { page::putNull(); }
    static void string(std::string_view text) { page::putText(text.data(), text.size()); }
};

/// A value of the script's, until the call into the module is over. One of another kind reads as if it were absent.
class ScriptValue {
public:
    explicit ScriptValue(int handle) : m_handle(handle) {}

    explicit operator bool() const { return m_handle != 0; }
    ScriptValue operator[](std::string_view key) const {
        return ScriptValue(page::memberOf(m_handle, key.data(), key.size()));
    }
    std::vector<ScriptValue> items() const;
    /// Brought within the range. A flag is 0 or 1.
    double number(double absent, double least, double most) const;
    int count(int absent, int least, int most) const { return static_cast<int>(number(absent, least, most)); }
    std::int64_t whole(std::int64_t absent = 0) const;
    std::string text() const;

private:
    int m_handle;
};

/// From a list of what replay files hold.
std::vector<Replay> replaysIn(ScriptValue list);

} // namespace kekkai
