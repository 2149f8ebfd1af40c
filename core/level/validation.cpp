#include "validation.h"

#include "play_words.h"
#include "terms.h"

#include <QSet>

namespace kekkai {

namespace {

QString briefly(double value) {
    return std::abs(value) < 1e16 ? numberText(value) : QString::number(value);
}

template <OneOf<double, int> Number>
std::optional<QString> faultInValue(const FieldInfo& field, const Number& number) {
    if (number >= field.range.least && number <= field.range.most)
        return std::nullopt;
    return numberFault(field.key, number, field.range, false);
}

std::optional<QString> faultInValue(const FieldInfo& field, const Points& points) {
    if (points.size() < 2)
        return Tr::tr("\"%1\" needs at least two points, such as [[0, 0], [40, 0]].").arg(field.keyText());
    for (const Vec2 point : points)
        for (const double coordinate : {point.x, point.y})
            if (auto fault = faultInValue(field, coordinate))
                return fault;
    return std::nullopt;
}

std::optional<QString> faultInValue(const FieldInfo& field, const Terms& terms) {
    for (const Term& term : terms) {
        if (const auto fault = faultInFlagName(term.flag))
            return QStringLiteral("\"%1\": %2").arg(field.keyText(), *fault);
        if (!term.on && !field.negates)
            return Tr::tr("\"%1\" takes the names of flags, without \"!\".").arg(field.keyText());
    }
    return std::nullopt;
}

std::optional<QString> faultInValue(const FieldInfo& field, const Messages& messages) {
    for (qsizetype page = 0; page < messages.size(); ++page)
        if (const auto fault = faultInValue({"when", {}, {}}, messages[page].when))
            return Tr::tr("\"%1\", item %2").arg(field.keyText()).arg(page + 1) + QStringLiteral(": ") + *fault;
    return std::nullopt;
}

/// Any value of these kinds will do. A reference is checked against its level.
template <OneOf<bool, QString, QStringList, Text, Tint, UserData, ActorRef, Mode> Type>
std::optional<QString> faultInValue(const FieldInfo& /*field*/, const Type& /*value*/) {
    return std::nullopt;
}

template <class Owner>
std::optional<QString> faultInFields(const Owner& owner, std::type_identity_t<std::span<const FieldOf<Owner>>> fields) {
    for (const FieldOf<Owner>& field : fields)
        if (auto fault = field.view(owner, [&](const auto& value) { return faultInValue(field, value); }))
            return fault;
    return std::nullopt;
}

/// Pixels a second, of its fastest point.
double topSpeed(const Actor& actor) {
    if (actor.get(Role::Travel) == Vec2{} && actor.get(Role::Spin) == 0)
        return length(actor.get(Role::Velocity));
    const Parts parts = actor.parts();
    return parts.motion.speedWithin(parts.reach()) * ticksPerSecond;
}

} // namespace

std::optional<QString> numberFault(std::string_view key, double value, Range range, bool whole) {
    if (!(value >= range.least && value <= range.most))
        return Tr::tr("\"%1\" is %2, but must be from %3 to %4.")
            .arg(QString::fromUtf8(key.data(), std::ssize(key)), briefly(value), briefly(range.least),
                 briefly(range.most));
    if (whole && value != std::floor(value))
        return Tr::tr("\"%1\" is %2, but must be a whole number.")
            .arg(QString::fromUtf8(key.data(), std::ssize(key)), briefly(value));
    return std::nullopt;
}

std::optional<QString> faultIn(const Actor& actor) {
    const auto fault = faultInFields(actor, actor.fieldsInUse());
    return fault ? fault : faultAmongFields(actor);
}

std::optional<QString> faultAmongFields(const Actor& actor) {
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

std::optional<QString> faultIn(const FieldInfo& field, const Value& value) {
    return std::visit([&](const auto& typed) { return faultInValue(field, typed); }, value);
}

} // namespace kekkai
