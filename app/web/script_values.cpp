#include "script_values.h"

#include "level_limits.h"
#include "run_json.h"

#include <charconv>

namespace kekkai {

namespace {

constexpr int largestCount = 1'000'000;

std::uint64_t digestIn(ScriptValue value) {
    const std::string digits = value.text();
    std::uint64_t digest = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), digest, 16);
    return digest;
}

Start startIn(ScriptValue replay) {
    const ScriptValue own = replay["start"];
    const auto coordinate = [&](const char* key) {
        return own[key].number(0, -limits::coordinate, limits::coordinate);
    };
    Start start{.seed = static_cast<std::uint64_t>(replay["seed"].whole(1)),
                .stage = own["stage"].count(1, 1, largestCount),
                .score = own["score"].whole()};
    if (own["lives"])
        start.lives = own["lives"].count(1, 1, largestCount);
    if (own["x"] && own["y"])
        start.position = Vec2{coordinate("x"), coordinate("y")};
    if (replay["version"].whole(replayFormatVersion) < 2)
        return start;
    if (own["level"])
        start.level = own["level"].count(1, 1, largestCount);
    // One name may stand alone.
    if (!own["flags"].text().empty())
        start.flags.push_back(own["flags"].text());
    for (const ScriptValue flag : own["flags"].items())
        start.flags.push_back(flag.text());
    return start;
}

Replay replayIn(ScriptValue value) {
    Replay replay{startIn(value), std::min(value["ticks"].whole(), limits::replayTicks), {}, {}};
    for (const ScriptValue input : value["inputs"].items()) {
        const std::vector<ScriptValue> pair = input.items();
        if (pair.size() != 2)
            continue;
        Keys keys;
        for (const char held : pair[1].text())
            for (const auto& letter : keyLetters)
                if (held == letter.first || held == letter.first - 'A' + 'a')
                    keys |= letter.second;
        replay.inputs.push_back({pair[0].whole(), keys});
    }
    if (value["simulation"])
        replay.stamp = {value["simulation"].count(1, 1, largestCount), digestIn(value["levelHash"]),
                        digestIn(value["stateHash"])};
    return replay;
}

} // namespace

std::vector<ScriptValue> ScriptValue::items() const {
    std::vector<ScriptValue> all(page::countOf(m_handle), ScriptValue(0));
    for (int index = 0; ScriptValue& item : all)
        item = ScriptValue(page::itemOf(m_handle, index++));
    return all;
}

double ScriptValue::number(double absent, double least, double most) const {
    const double value = page::numberOf(m_handle);
    return std::isnan(value) ? absent : std::clamp(value, least, most);
}

std::int64_t ScriptValue::whole(std::int64_t absent) const {
    return static_cast<std::int64_t>(number(static_cast<double>(absent), 0, limits::wholeNumber));
}

std::string ScriptValue::text() const {
    std::string text(page::textOf(m_handle, nullptr, 0), ' ');
    page::textOf(m_handle, text.data(), text.size());
    return text;
}

std::vector<Replay> replaysIn(ScriptValue list) {
    const std::vector<ScriptValue> items = list.items();
    std::vector<Replay> replays(items.size());
    std::transform(items.begin(), items.end(), replays.begin(), replayIn);
    return replays;
}

} // namespace kekkai
