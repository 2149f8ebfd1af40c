#include "validation.h"

#include "play_words.h"

#include <QSet>

namespace kekkai {

namespace {

QString briefly(double value) {
    return std::abs(value) < 1e16 ? numberText(value) : QString::number(value);
}

std::optional<QString> faultIn(const char* key, const Points& points) {
    if (points.size() < 2)
        return Tr::tr("\"%1\" needs at least two points, such as [[0, 0], [40, 0]].").arg(key);
    for (const Vec2 point : points)
        for (const double coordinate : {point.x, point.y})
            if (auto fault = numberFault(key, coordinate, {}, false))
                return fault;
    return std::nullopt;
}

template <class Owner>
std::optional<QString> faultInFields(const Owner& owner, const std::vector<FieldOf<Owner>>& fields) {
    for (const FieldOf<Owner>& field : fields) {
        if (field.template holds<double>()) {
            const double value = std::get<double>(field.get(owner));
            if (!(value >= field.range.least && value <= field.range.most))
                return numberFault(field.key, value, field.range, field.whole);
        } else if (field.template holds<Points>()) {
            if (auto fault = faultIn(field.key, std::get<Points>(field.get(owner))))
                return fault;
        }
    }
    return std::nullopt;
}

/// Pixels a second, of its fastest point.
double topSpeed(const Actor& actor) {
    if (actor.has(Role::Velocity))
        return length(actor.pair(Role::Velocity));
    const bool travels = actor.has(Role::Travel) && actor.pair(Role::Travel) != Vec2{};
    if (!travels && !(actor.has(Role::Spin) && actor.get<double>(Role::Spin) != 0))
        return 0;
    const Parts parts = actor.parts();
    return parts.motion.speedWithin(parts.reach()) * ticksPerSecond;
}

} // namespace

std::optional<QString> numberFault(const char* key, double value, Range range, bool whole) {
    if (!(value >= range.least && value <= range.most))
        return Tr::tr("\"%1\" is %2, but must be from %3 to %4.")
            .arg(key, briefly(value), briefly(range.least), briefly(range.most));
    if (whole && value != std::floor(value))
        return Tr::tr("\"%1\" is %2, but must be a whole number.").arg(key, briefly(value));
    return std::nullopt;
}

std::optional<QString> faultIn(const Actor& actor) {
    if (auto fault = faultInFields(actor, actor.type().fields))
        return fault;
    auto own = std::visit(
        [](const auto& data) -> std::optional<QString> {
            if constexpr (requires { data.fault(); })
                return data.fault();
            else
                return std::nullopt;
        },
        actor.data);
    if (own)
        return own;
    if (auto fault = faultInTotals(1, actor.edgeCount()))
        return fault;
    if (const double speed = topSpeed(actor); speed > limits::speed + safetyMargin)
        return Tr::tr("It would move at %1 px/s, past the speed limit of %2 px/s. Make it slower or smaller.")
            .arg(briefly(std::ceil(speed)), briefly(limits::speed));
    return std::nullopt;
}

std::optional<QString> faultIn(const Header& header) {
    if (auto fault = faultInFields(header, headerFields()))
        return fault;
    if (auto fault = faultInFields(header, ruleFields()))
        return fault;
    const ModeDescription& mode = describe(header.mode);
    if (std::min(header.width, header.height) < mode.leastSide || std::max(header.width, header.height) > mode.mostSide)
        return Tr::tr("The level is %1 × %2, but in %5 mode each side must be from %3 to %4.")
            .arg(briefly(header.width), briefly(header.height), briefly(mode.leastSide), briefly(mode.mostSide),
                 wordsFor(header.mode).name.text());
    if (header.layers.size() > limits::layers)
        return Tr::tr("There are more layers than the limit of %L1.").arg(limits::layers);
    QSet<QString> seen;
    for (const QString& layer : header.layers) {
        if (seen.contains(layer))
            return Tr::tr("Two layers are named \"%1\". Give each its own name.").arg(layer);
        seen.insert(layer);
    }
    return std::nullopt;
}

std::optional<QString> faultInTotals(std::int64_t actors, std::int64_t edges) {
    if (actors > limits::actors)
        return Tr::tr("There are more actors than the limit of %L1.").arg(limits::actors);
    if (edges > limits::edges)
        return Tr::tr("There are more wall edges than the limit of %L1.").arg(limits::edges);
    return std::nullopt;
}

} // namespace kekkai
