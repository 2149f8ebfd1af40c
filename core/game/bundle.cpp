#include "bundle.h"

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

auto membersOf(Rules& rules) {
    auto& [mode, width, height, lives, targetPercent, enemies, enemySpeed, spawnSeconds, scale, safeTalk] = rules;
    return std::tie(mode, width, height, lives, targetPercent, enemies, enemySpeed, spawnSeconds, scale, safeTalk);
}

auto membersOf(Decor& decor) {
    auto& [theme, background, aspect, language, hero, heroTint] = decor;
    return std::tie(theme, background, aspect, language, hero, heroTint);
}

auto membersOf(Destination& destination) {
    auto& [kind, index, wraps] = destination;
    return std::tie(kind, index, wraps);
}

auto membersOf(std::pair<ActorId, Destination>& exit) {
    auto& [goal, destination] = exit;
    return std::tie(goal, destination);
}

auto membersOf(Stage& stage) {
    auto& [id, difficulty, next, exits] = stage;
    return std::tie(id, difficulty, next, exits);
}

auto membersOf(Stages& stages) {
    auto& [levels, lives, lasting, sceneOf] = stages;
    return std::tie(levels, lives, lasting);
}

auto membersOf(GameData::LevelCard& card) {
    auto& [name, intro, mode, aspect, secret, music, hasGems] = card;
    return std::tie(name, intro, mode, aspect, secret, music, hasGems);
}

auto membersOf(GameData::Ending& ending) {
    auto& [name, story] = ending;
    return std::tie(name, story);
}

auto membersOf(GameData& game) {
    auto& [title, author, picture, theme, music, opening, credits, endings, levels, stages] = game;
    return std::tie(title, author, picture, theme, music, opening, credits, endings, levels, stages);
}

auto membersOf(Surface::PictureFacts& facts) {
    auto& [size, key, isPixelArt, isOpaque] = facts;
    return std::tie(size, key, isPixelArt, isOpaque);
}

auto membersOf(Bundle::Level& level) {
    auto& [scene, decor] = level;
    return std::tie(scene, decor);
}

auto membersOf(Bundle::Track& track) {
    auto& [tune, sound] = track;
    return std::tie(tune, sound);
}

auto membersOf(Bundle::Score& score) {
    auto& [name, notes] = score;
    return std::tie(name, notes);
}

auto membersOf(Bundle& bundle) {
    auto& [game, identity, rankingKey, cover, levels, pictures, tracks, scores] = bundle;
    return std::tie(game, identity, rankingKey, cover, levels, pictures, tracks, scores);
}

/// Small numbers of either sign become small ones of none.
std::uint64_t folded(std::int64_t number) {
    return static_cast<std::uint64_t>(number) << 1 ^ static_cast<std::uint64_t>(number >> 63);
}

std::int64_t unfolded(std::uint64_t bits) {
    return static_cast<std::int64_t>(bits >> 1 ^ (0 - (bits & 1)));
}

/// A double as a short decimal step from another, and how many doubles it is from there. For designers' numbers, that
/// is nearly always at most one.
struct Decimal {
    /// The last is for the points of a curve through whole ones.
    static constexpr std::array<double, 4> divisors{1, 10, 1000, 8192};

    std::uint64_t digits = 0; ///< Folded, and then the place of its divisor in two bits.
    std::uint64_t error = 0;  ///< Folded.

    static Decimal of(double number, double base) {
        constexpr std::uint64_t fewDoubles = 128;
        const auto with = [&](std::uint64_t digits) {
            const auto close = std::bit_cast<std::uint64_t>(Decimal{digits}.from(base));
            return Decimal{digits, folded(static_cast<std::int64_t>(std::bit_cast<std::uint64_t>(number) - close))};
        };
        for (size_t place = 0; place < divisors.size() && std::abs(number - base) < 1e12; ++place)
            if (const Decimal close = with(folded(std::llround((number - base) * divisors[place])) << 2 | place);
                close.error < fewDoubles)
                return close;
        return with(0);
    }
    double from(double base) const {
        const double close = base + static_cast<double>(unfolded(digits >> 2)) / divisors[digits & 3];
        return std::bit_cast<double>(std::bit_cast<std::uint64_t>(close) + unfolded(error));
    }
};

/// Passes values through 64-bit words, each of seven bits to a byte. Written values are left as they were.
template <bool reads>
class Archive {
public:
    Archive() = default;
    explicit Archive(std::string_view bytes) : m_unread(bytes) {}

    std::string takeBytes() { return std::move(m_written); }
    bool wasReadExactly() const { return !m_cutShort && m_unread.empty(); }

    template <class... Types>
    void operator()(Types&... values) {
        (pass(values), ...);
    }

private:
    std::uint64_t word(std::uint64_t value) {
        if constexpr (reads)
            return readWord();
        std::uint64_t rest = value;
        for (; rest > lowBits; rest >>= 7)
            m_written += static_cast<char>(rest | moreFollows);
        m_written += static_cast<char>(rest);
        return value;
    }

    std::uint64_t readWord() {
        std::uint64_t value = 0;
        for (int shift = 0; shift < 64 && !m_unread.empty(); shift += 7) {
            const auto byte = static_cast<unsigned char>(m_unread.front());
            m_unread.remove_prefix(1);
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
            value = static_cast<Type>(word(reads ? 0 : static_cast<std::uint64_t>(value)));
        else if constexpr (requires { value.resize(0); })
            passList(value);
        else
            std::apply(std::ref(*this), membersOf(value));
    }

    void pass(double& number, double base = 0) {
        const Decimal own = reads ? Decimal() : Decimal::of(number, base);
        const std::uint64_t first = word(own.digits << 1 | (own.error != 0 ? 1 : 0));
        number = Decimal{first >> 1, (first & 1) != 0 ? word(own.error) : 0}.from(base);
    }

    void pass(Vec2& point, Vec2 base) {
        pass(point.x, base.x);
        pass(point.y, base.y);
    }

    void pass(Segment& edge) {
        pass(edge.a, m_pen);
        pass(edge.b, edge.a);
        m_pen = edge.b;
    }

    /// All goes by its centre, so that actors which differ only in their places have much the same bytes.
    void pass(Parts& parts) {
        auto& [bounds, line, form, look, traits, tint, layer, motion, style, wiring, groupsWhen, id, centre, hull,
               angle, velocity, outline] = parts;
        pass(centre, m_centre);
        m_pen = m_centre = centre;
        m_id = id = m_id + unfolded(word(folded(id - m_id)));
        pass(bounds.low, centre);
        pass(bounds.high, centre);
        (*this)(form, look, traits, tint, layer, hull, angle, motion, velocity, outline, wiring, groupsWhen, style);
        if (form == Form::Line)
            pass(line);
    }

    void pass(std::string& text) {
        const std::uint64_t size = word(text.size());
        if constexpr (!reads)
            return void(m_written += text);
        m_cutShort = m_cutShort || size > m_unread.size();
        text = m_unread.substr(0, m_cutShort ? 0 : size);
        m_unread.remove_prefix(text.size());
    }

    void pass(Path& path) {
        Itinerary itinerary = reads ? Itinerary() : path.itinerary();
        pass(itinerary);
        if constexpr (reads)
            path = Path(std::move(itinerary));
    }
    void pass(Traits& traits) {
        const auto [solid, oneWay, harmful, body, enemy, start, pickup, checkpoint, goal, talks, hasEnds, seal,
                    optional, key, lever, zone, portal, turns, group, member, scenery] = traits;
        const std::array flags{solid,      oneWay, harmful, body,    enemy, start,    pickup,
                               checkpoint, goal,   talks,   hasEnds, seal,  optional, key,
                               lever,      zone,   portal,  turns,   group, member,   scenery};
        std::uint64_t bits = 0;
        for (size_t place = 0; !reads && place < flags.size(); ++place)
            bits |= std::uint64_t{flags[place]} << place;
        bits = word(bits);
        const auto next = [&](bool /*written*/) { return (std::exchange(bits, bits >> 1) & 1) != 0; };
        traits = std::apply([&](auto... flag) { return Traits{next(flag)...}; }, flags);
    }

    template <class List>
    void resize(List& list) {
        const std::uint64_t size = word(list.size());
        m_cutShort = m_cutShort || (reads && size > m_unread.size());
        list.resize(m_cutShort ? 0 : size);
    }

    template <class List>
    void passList(List& list) {
        resize(list);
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
        if (word(shared ? 1 : 0) == 0)
            return;
        const auto value = reads ? std::make_shared<Type>() : std::make_shared<Type>(*shared);
        pass(*value);
        if constexpr (reads)
            shared = value;
    }

    static constexpr std::uint64_t lowBits = 0x7f;
    static constexpr std::uint64_t moreFollows = 0x80;

    std::string_view m_unread;
    std::string m_written;
    bool m_cutShort = false;
    // Those that were passed last.
    Vec2 m_centre;
    Vec2 m_pen;
    ActorId m_id = 0;
};

} // namespace

std::string bytesOf(Bundle bundle) {
    Archive<false> archive;
    archive(bundle);
    return archive.takeBytes();
}

std::optional<Bundle> bundleFrom(std::string_view bytes) {
    Bundle bundle;
    Archive<true> archive(bytes);
    archive(bundle);
    return archive.wasReadExactly() ? std::optional(std::move(bundle)) : std::nullopt;
}

std::string bytesOf(Rules rules, std::vector<Parts> parts) {
    Archive<false> archive;
    archive(rules, parts);
    return archive.takeBytes();
}

ScenePtr sceneFrom(std::string_view bytes) {
    Rules rules;
    std::vector<Parts> parts;
    Archive<true> archive(bytes);
    archive(rules, parts);
    return archive.wasReadExactly() ? std::make_shared<const Scene>(rules, std::move(parts)) : nullptr;
}

} // namespace kekkai
