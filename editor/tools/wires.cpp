#include "wires.h"

#include "edits/wiring.h"
#include "figures.h"
#include "palette.h"
#include "signs.h"

namespace kekkai {

namespace {

constexpr size_t mostWires = 200;
/// With more than this, buttons would hide the level.
constexpr size_t mostWithButtons = 24;

/// A wire hangs in a shallow arc, so that it is not taken for a wall.
struct Arc {
    Vec2 from;
    Vec2 to;
    double pixel = 1; ///< Of the screen, in the level.

    /// A short one bows out farther, to make room for its buttons.
    Vec2 at(double share) const {
        return lerp(from, to, share) +
               leftOf(unit(to - from)) * (std::max(0.45 * distance(from, to), 130 * pixel) * share * (1 - share));
    }
};

/// Where a wire meets it.
Vec2 terminalOf(const Parts& parts) {
    return parts.edges().empty() || parts.look == Look::MagicCircle ? parts.centre
                                                                    : parts.edges()[parts.edges().size() / 2].middle();
}

Arc arcOf(const LevelDocument& document, const Wire& wire, double pixel) {
    return {terminalOf(document.parts()[wire.source]), terminalOf(document.parts()[wire.target]), pixel};
}

void paintWire(Renderer& renderer, const Arc& arc, Color color, bool dashed) {
    const int steps = 2 * std::clamp(static_cast<int>(distance(arc.from, arc.to) / renderer.pixels(12)), 4, 200) + 1;
    for (int step = 0; step < steps; step += dashed ? 2 : 1)
        renderer.stroke({arc.at(1.0 * step / steps), arc.at((step + 1.0) / steps)}, {color, 1.8});
    const Vec2 tip = arc.at(0.8);
    const Vec2 way = unit(arc.at(0.81) - tip);
    for (const double side : {-0.6, 0.6})
        renderer.stroke({tip, tip + (leftOf(way) * side - way) * renderer.pixels(8)}, {color, 1.8});
}

Phrase hintFor(const LevelDocument& document, const Wire& wire) {
    switch (wire.sense) {
    case Wire::Sense::Brings:
        return Tr::later("This wire makes its target appear · Click: make it vanish");
    case Wire::Sense::Starts:
        return Tr::later("This wire makes its target move · Click: make it stop");
    case Wire::Sense::Stops:
        return Tr::later("This wire makes its target stop · Click: make it appear");
    default:
        return document.parts()[wire.target].ownScript()
                   ? Tr::later("This wire makes its target vanish · Click: make it move")
                   : Tr::later("This wire makes its target vanish · Click: make it appear");
    }
}

Color outputColor(const Parts& parts) {
    const auto* output = parts.wires().output();
    return output ? Sign::of(output->flag).color : palette::lit;
}

} // namespace

void paintWiresOfSelection(Renderer& renderer, const LevelDocument& document) {
    for (const Wire& wire : wiresOfSelection(document, mostWires))
        paintWire(
            renderer, arcOf(document, wire, renderer.pixels(1)),
            palette::faded(Sign::of(wire.flag.toStdString()).color, wire.sense == Wire::Sense::ChangesWords ? 0.4 : 1),
            wire.sense == Wire::Sense::TakesAway || wire.sense == Wire::Sense::Stops);
}

void addWireHandles(Handles& handles, ToolContext& context) {
    LevelDocument& document = context.document();
    const std::vector<Wire> wires = wiresOfSelection(document, mostWires);
    constexpr std::array shapes{HandleShape::Plus, HandleShape::Minus, HandleShape::Play, HandleShape::Pause};
    for (const Wire& wire : wires) {
        const Arc arc = arcOf(document, wire, context.pixels(1));

        const Color color = Sign::of(wire.flag.toStdString()).color;
        const double span = distance(arc.from, arc.to);
        if (wires.size() > mostWithButtons || span < context.pixels(36) || wire.sense == Wire::Sense::ChangesWords)
            continue;
        const double apart = context.pixels(10) / span;
        handles.all.push_back({arc.at(0.5 - apart),
                               shapes[static_cast<int>(wire.sense)],
                               color,
                               hintFor(document, wire),
                               {},
                               {},
                               [&document, wire] { flipWire(document, wire); }});
        handles.all.push_back({arc.at(0.5 + apart),
                               HandleShape::Cross,
                               palette::faintText,
                               Tr::later("Click: cut the wire"),
                               {},
                               {},
                               [&document, wire] { cutWire(document, wire); }});
    }
    const int place = document.selection().front();
    if (document.selection().size() > 1 || !writesFlags(document.level().actors[place]))
        return;
    const Parts& parts = document.parts()[place];
    const Vec2 corner =
        parts.centre + Vec2{1, -1} * (parts.hull.radius * std::sqrt(0.5)) + Vec2{parts.hull.half.x, -parts.hull.half.y};
    handles.all.push_back({corner + Vec2{1, -1} * context.pixels(parts.traits.zone ? 24 : 16), HandleShape::Plug,
                           outputColor(parts), Tr::later("Drag to any actor: connect them"),
                           [&context, place](Vec2) { return wireDrag(context, place); }, corner});
}

Drag wireDrag(ToolContext& context, int source) {
    struct Loose {
        Vec2 end;
        std::optional<int> target;
    };
    const auto loose = std::make_shared<Loose>();
    const auto follow = [&context, source, loose](Transaction& /*transaction*/, const Pointer& pointer) {
        std::vector<int> under = actorsAt(context.document(), pointer.at, 1.5 * context.pickTolerance());
        std::erase_if(under, [&](int place) { return context.document().groups().isWithin(source, place); });
        // A wire from outside a group goes to the group.
        for (int& place : under)
            while (place != context.document().unitOf(place) &&
                   !context.document().groups().isWithin(source, context.document().groups().parentOf(place)))
                place = context.document().groups().parentOf(place);
        *loose = {pointer.at, under.empty() ? std::nullopt : std::optional(under.front())};
        context.feedback.readout = under.empty() ? Tr::tr("Drop it on an actor")
                                                 : context.document().level().actors[under.front()].label().text();
    };
    const auto drop = [&context, source, loose] {
        if (loose->target)
            connectActors(context.document(), source, *loose->target);
    };
    const auto paint = [&context, source, loose](Renderer& renderer) {
        const std::vector<Parts>& parts = context.document().parts();
        if (loose->target)
            paintActor(renderer, parts[*loose->target], {.selected = true});
        paintWire(renderer,
                  {terminalOf(parts[source]), loose->target ? terminalOf(parts[*loose->target]) : loose->end,
                   renderer.pixels(1)},
                  outputColor(parts[source]), false);
    };
    return {Tr::later("Connect"), {}, follow, drop, paint};
}

} // namespace kekkai
