#include "saved_game.h"

#include <charconv>

namespace kekkai {

// The keys are stored on players' machines, so they must never change their meaning.

namespace {

constexpr std::string_view lastKey = "last";
/// It ends each flag's name.
constexpr char separator = '\x1f';

std::string flagsKey(const Stage& stage) {
    return "reached." + stage.id;
}

std::string bestKey(const Stage& stage) {
    return "best." + stage.id;
}

} // namespace

SavedGame::SavedGame(const GameData& game, GameHost& host)
    : m_stages(game.stages), m_host(host), m_levels(game.levels.size()) {
    const std::optional<std::string> last = host.stored(lastKey);
    m_levels.front().flags.emplace();
    for (int level = 0; level < m_stages.count(); ++level) {
        const Stage& stage = m_stages.levels[level];
        if (const auto best = host.stored(bestKey(stage))) {
            std::int64_t ticks = 0;
            std::from_chars(best->data(), best->data() + best->size(), ticks);
            m_levels[level].bestTicks = std::max<std::int64_t>(0, ticks);
        }
        const auto names = host.stored(flagsKey(stage));
        if (!names)
            continue;
        Flags& flags = m_levels[level].flags.emplace();
        for (size_t from = 0, end = 0; (end = names->find(separator, from)) != std::string::npos; from = end + 1)
            flags.push_back(names->substr(from, end - from));
        // If the last level that it came to is gone, the farthest stands in.
        if (!m_last || m_stages.levels[*m_last].id != last)
            m_last = level;
    }
}

std::optional<int> SavedGame::levelToContinue() const {
    return m_last == 0 && startOf(0).flags.empty() ? std::nullopt : m_last;
}

void SavedGame::arrive(int level, const std::vector<std::string>& flags) {
    std::string names;
    for (const std::string& flag : m_levels[level].flags.emplace(m_stages.startOf(level, flags).flags))
        names += flag + separator;
    m_host.store(flagsKey(m_stages.levels[level]), names);
    m_host.store(lastKey, m_stages.levels[level].id);
    m_last = level;
}

bool SavedGame::clear(int level, std::int64_t ticks) {
    const std::optional<std::int64_t> before = m_levels[level].bestTicks;
    if (before && *before <= ticks)
        return false;
    m_levels[level].bestTicks = ticks;
    m_host.store(bestKey(m_stages.levels[level]), std::to_string(ticks));
    return before.has_value();
}

} // namespace kekkai
