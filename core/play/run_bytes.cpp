#include "run_bytes.h"

#include <array>
#include <bit>
#include <functional>
#include <tuple>

namespace kekkai {

namespace {

// Each struct's members, for reading and writing alike. A member that is added does not compile until it is listed.

auto membersOf(Vec2& point) {
    auto& [x, y] = point;
    return std::tie(x, y);
}

auto membersOf(Box& box) {
    auto& [low, high] = box;
    return std::tie(low, high);
}

auto membersOf(Segment& line) {
    auto& [a, b] = line;
    return std::tie(a, b);
}

auto membersOf(Hull& hull) {
    auto& [half, radius] = hull;
    return std::tie(half, radius);
}

auto membersOf(Itinerary& itinerary) {
    auto& [via, end, seconds, phase, wait, mode, eases, faces] = itinerary;
    return std::tie(via, end, seconds, phase, wait, mode, eases, faces);
}
auto membersOf(Script& script) {
    auto& [owner, pivot, path, spin, front, hasClock, outer] = script;
    return std::tie(owner, pivot, path, spin, front, hasClock, outer);
}
auto membersOf(Motion& motion) {
    auto& [first] = motion;
    return std::tie(first);
}

auto membersOf(Words& words) {
    auto& [en, ja] = words;
    return std::tie(en, ja);
}

auto membersOf(TermOf<std::string>& term) {
    auto& [flag, on] = term;
    return std::tie(flag, on);
}

auto membersOf(Wiring::Message& message) {
    auto& [words, when] = message;
    return std::tie(words, when);
}

auto membersOf(Wiring& wiring) {
    auto& [when, sets, toggles, holds, forSeconds, destination, speaker, messages, caption, movesWhen] = wiring;
    return std::tie(when, sets, toggles, holds, forSeconds, destination, speaker, messages, caption, movesWhen);
}

auto membersOf(Cell& cell) {
    auto& [bits] = cell;
    return std::tie(bits);
}

auto membersOf(TileSheet& sheet) {
    auto& [tileSize, columns, count, corner, spacing, drawnSize, offset] = sheet;
    return std::tie(tileSize, columns, count, corner, spacing, drawnSize, offset);
}

auto membersOf(TileLayout& layout) {
    auto& [across, down, oddColumns, oddRows, order, hexagonal] = layout;
    return std::tie(across, down, oddColumns, oddRows, order, hexagonal);
}

auto membersOf(TileGrid& grid) {
    auto& [columns, rows, layout, sheets, cells, firstNumbers, reach, bounds, key] = grid;
    return std::tie(columns, rows, layout, sheets, cells, firstNumbers, reach, bounds, key);
}

auto membersOf(Lettering& lettering) {
    auto& [size, box, across, down, wraps, bold, italic] = lettering;
    return std::tie(size, box, across, down, wraps, bold, italic);
}

auto membersOf(Style& style) {
    auto& [fill, texture, textureScale, lineWidth, opacity, invisible, scaling, picture, frames, facings, spriteScale,
           person, front, locked, flipped, text, lettering, crop, tiles, sheets] = style;
    return std::tie(fill, texture, textureScale, lineWidth, opacity, invisible, scaling, picture, frames, facings,
                    spriteScale, person, front, locked, flipped, text, lettering, crop, tiles, sheets);
}

auto membersOf(Parts& parts) {
    auto& [bounds, line, form, look, traits, tint, layer, id, centre, hull, angle, motion, velocity, outline, wiring,
           groupsWhen, style] = parts;
    return std::tie(bounds, line, form, look, traits, tint, layer, id, centre, hull, angle, motion, velocity, outline,
                    wiring, groupsWhen, style);
}

auto membersOf(Rules& rules) {
    auto& [mode, width, height, lives, targetPercent, enemies, enemySpeed, spawnSeconds, scale, safeTalk] = rules;
    return std::tie(mode, width, height, lives, targetPercent, enemies, enemySpeed, spawnSeconds, scale, safeTalk);
}

auto membersOf(Start& start) {
    auto& [seed, stage, lives, score, position, flags, level] = start;
    return std::tie(seed, stage, lives, score, position, flags, level);
}

auto membersOf(Replay::Input& input) {
    auto& [tick, keys] = input;
    return std::tie(tick, keys);
}

auto membersOf(Replay& replay) {
    auto& [start, ticks, inputs, stamp] = replay;
    return std::tie(start, ticks, inputs);
}

/// Passes values through 64-bit words, each of seven bits to a byte. Written values are left as they were.
class Archive {
public:
    Archive() = default;
    explicit Archive(std::string_view bytes) : m_unread(bytes) {}

    std::string takeBytes() { return std::move(m_written); }
    bool wasReadExactly() const { return !m_cutShort && m_unread->empty(); }

    template <class... Types>
    void operator()(Types&... values) {
        (pass(values), ...);
    }

private:
    std::uint64_t word(std::uint64_t value) {
        if (m_unread)
            return readWord();
        std::uint64_t rest = value;
        for (; rest > lowBits; rest >>= 7)
            m_written += static_cast<char>(rest | moreFollows);
        m_written += static_cast<char>(rest);
        return value;
    }

    std::uint64_t readWord() {
        std::uint64_t value = 0;
        for (int shift = 0; shift < 64 && !m_unread->empty(); shift += 7) {
            const auto byte = static_cast<unsigned char>(m_unread->front());
            m_unread->remove_prefix(1);
            value |= (byte & lowBits) << shift;
            if (byte <= lowBits)
                return value;
        }
        m_cutShort = true;
        return 0;
    }

    template <class Type>
    void pass(Type& value) {
        if constexpr (std::is_integral_v<Type> || std::is_enum_v<Type>)
            value = static_cast<Type>(word(static_cast<std::uint64_t>(value)));
        else if constexpr (requires { value.resize(0); })
            passList(value);
        else
            std::apply(std::ref(*this), membersOf(value));
    }

    void pass(double& number) { number = std::bit_cast<double>(word(std::bit_cast<std::uint64_t>(number))); }
    void pass(Keys& keys) { keys = Keys::ofBits(word(keys.bits())); }

    void pass(Path& path) {
        Itinerary itinerary = path.itinerary();
        pass(itinerary);
        path = Path(std::move(itinerary));
    }
    void pass(Traits& traits) {
        const auto [solid, oneWay, harmful, body, enemy, start, pickup, checkpoint, goal, talks, hasEnds, seal,
                    optional, key, lever, zone, portal, turns, group, member, scenery] = traits;
        std::array flags{solid, oneWay,   harmful, body,  enemy, start,  pickup, checkpoint, goal,   talks,  hasEnds,
                         seal,  optional, key,     lever, zone,  portal, turns,  group,      member, scenery};
        std::apply(std::ref(*this), flags);
        traits = std::apply([](auto... flag) { return Traits{flag...}; }, flags);
    }

    template <class List>
    void passList(List& list) {
        const std::uint64_t size = word(list.size());
        m_cutShort = m_cutShort || (m_unread && size > m_unread->size());
        list.resize(m_cutShort ? 0 : size);
        for (auto& element : list)
            pass(element);
    }

    template <class Type>
    void pass(std::optional<Type>& value) {
        if (word(value ? 1 : 0) != 0)
            pass(value ? *value : value.emplace());
    }

    template <class Type>
    void pass(std::shared_ptr<const Type>& shared) {
        std::optional<Type> value = shared ? std::optional(*shared) : std::nullopt;
        pass(value);
        if (value && !shared)
            shared = std::make_shared<const Type>(std::move(*value));
    }

    static constexpr std::uint64_t lowBits = 0x7f;
    static constexpr std::uint64_t moreFollows = 0x80;

    std::optional<std::string_view> m_unread; ///< Absent when writing.
    std::string m_written;
    bool m_cutShort = false;
};

} // namespace

std::string bytesOf(const Run& run) {
    Rules rules = run.scene->rules;
    std::vector<Parts> parts = run.scene->parts;
    Replay replay = run.replay;
    Archive archive;
    archive(rules, parts, replay);
    return archive.takeBytes();
}

std::optional<Run> runFrom(std::string_view bytes) {
    Rules rules;
    std::vector<Parts> parts;
    Replay replay;
    Archive archive(bytes);
    archive(rules, parts, replay);
    if (!archive.wasReadExactly())
        return std::nullopt;
    return Run{std::make_shared<const Scene>(rules, std::move(parts)), std::move(replay)};
}

} // namespace kekkai
