#include "handles.h"

#include "palette.h"
#include "place_tool.h"
#include "transform.h"
#include "wires.h"

namespace kekkai {

namespace {

void addRotation(Handles& handles, ToolContext& context, const Box& bounds, Vec2 pivot) {
    const Vec2 top{bounds.centre().x, bounds.low.y - context.pixels(8)};
    handles.all.push_back({top - Vec2{0, context.pixels(20)}, HandleShape::Round, palette::selection,
                           Tr::later("Drag: rotate · Shift: 15° steps"),
                           [&context, pivot](Vec2 pressedAt) { return rotateDrag(context, pivot, pressedAt); }, top});
}

void addScaling(Handles& handles, ToolContext& context, const Box& bounds) {
    const Box frame = bounds.grown(context.pixels(8));
    handles.frame = frame;
    for (const double x : {-1.0, 0.0, 1.0}) {
        for (const double y : {-1.0, 0.0, 1.0}) {
            // A flat selection cannot be scaled across, and a small one has room only for its corners.
            const bool flat = (x != 0 && bounds.size().x == 0) || (y != 0 && bounds.size().y == 0);
            const bool cramped = (x == 0 && bounds.size().x < context.pixels(16) && bounds.size().x > 0) ||
                                 (y == 0 && bounds.size().y < context.pixels(16) && bounds.size().y > 0);
            if ((x == 0 && y == 0) || flat || cramped)
                continue;
            const Vec2 inset = Vec2{x, y} * context.pixels(8);
            handles.all.push_back(
                {frame.centre() + Vec2{x * frame.size().x, y * frame.size().y} / 2, HandleShape::Square,
                 palette::selection, Tr::later("Drag: scale · Shift: keep the proportions"),
                 [&context, bounds, x, y, inset](Vec2) {
                     const Drag scaling = scaleDrag(context, bounds, {x, y});
                     return Drag{scaling.label, scaling.places, [=](Transaction& transaction, const Pointer& pointer) {
                                     scaling.update(transaction, {pointer.at - inset, pointer.modifiers});
                                 }};
                 }});
        }
    }
}

void addFields(Handles& handles, ToolContext& context, int place, const Box& bounds) {
    const Actor& actor = context.document().level().actors[place];
    // With no motion yet, the handle waits beside the actor.
    const Vec2 parked = actor.has(Role::End) ? -context.document().parts()[place].line.arrow() * context.pixels(22)
                                             : Vec2{0, bounds.size().y / 2 + context.pixels(26)};
    const auto addMotion = [&](RoleOf<Vec2> role, Vec2 origin, double scale, Phrase hint) {
        const bool moves = actor.get(role) != Vec2{};
        if (actor.has(role))
            handles.all.push_back({origin + (moves ? actor.get(role) * scale : parked), HandleShape::Diamond,
                                   palette::passable, hint,
                                   [=, &context](Vec2) { return motionDrag(context, place, role, origin, scale); },
                                   moves ? std::optional(origin) : std::nullopt});
    };
    addMotion(Role::Travel, bounds.centre(), 1,
              Tr::later("Drag: set where it travels to · Drop on its middle: stand still"));
    addMotion(Role::Velocity, actor.position, velocityHandleSeconds,
              Tr::later("Drag: set its velocity · Drop on its middle: stand still"));
    if (actor.has(Role::Destination))
        handles.all.push_back({actor.get(Role::Destination), HandleShape::Diamond, palette::magic,
                               Tr::later("Drag: set where it leads · Shift+W: make the way back"),
                               [&context, place](Vec2) { return destinationDrag(context, place); }, actor.position});
    if (!actor.has(Role::Radius))
        return;
    const double radius = actor.get(Role::Radius);
    handles.all.push_back({actor.position + Vec2{std::max(radius, context.pixels(14)), 0}, HandleShape::Square,
                           palette::selection, Tr::later("Drag: set the radius"),
                           [&context, place](Vec2) { return radiusDrag(context, place); }});
    if (actor.has(Role::Angle))
        handles.all.push_back(
            {actor.position + Rotation::degrees(actor.get(Role::Angle))({0, -radius - context.pixels(18)}),
             HandleShape::Round, palette::selection, Tr::later("Drag: rotate · Shift: 15° steps"),
             [&context, place](Vec2) { return angleDrag(context, place); }});
}

} // namespace

Handles handlesOf(ToolContext& context, const Box& bounds) {
    Handles handles;
    const Selection& selection = context.document().selection();
    if (selection.empty())
        return handles;
    const int place = selection.front();
    const Actor& actor = context.document().level().actors[place];
    addWireHandles(handles, context);
    const bool several = selection.size() > 1;
    if (several || actor.has(Role::Points) || actor.has(Role::Size))
        addScaling(handles, context, bounds);
    if (several || actor.has(Role::Points))
        addRotation(handles, context, bounds, several ? bounds.centre() : actor.position);
    if (several)
        return handles;
    addFields(handles, context, place, bounds);
    if (!actor.has(Role::End))
        return handles;
    const Segment line = context.document().parts()[place].line;
    handles.all.push_back({line.middle() + line.arrow() * context.pixels(30), HandleShape::Round, palette::selection,
                           Tr::later("Drag: rotate · Shift: 15° steps"),
                           [&context, line](Vec2 pressedAt) { return rotateDrag(context, line.middle(), pressedAt); }});
    for (const NodeRef node : {NodeRef{place, 0}, NodeRef{place, 1}})
        handles.all.push_back({node.node == 0 ? line.a : line.b, HandleShape::Square, palette::selection,
                               Tr::later("Drag: move the joint · D or Alt: only this wall · Shift: 15° steps"),
                               [&context, node](Vec2) { return nodeDrag(context, {node}, node); }});
    return handles;
}

std::optional<size_t> Handles::at(Vec2 point, double tolerance) const {
    std::optional<size_t> best;
    for (size_t i = 0; i < all.size(); ++i)
        if (distance(all[i].at, point) <= (best ? distance(all[*best].at, point) : tolerance))
            best = i;
    return best;
}

void Handles::paint(Renderer& renderer, std::optional<size_t> active) const {
    if (frame)
        renderer.frame(*frame, {palette::faded(palette::selection, 0.5), 1});
    for (const Handle& handle : all)
        if (handle.stem)
            renderer.stroke({*handle.stem, handle.at}, {palette::faded(handle.color, 0.6), 1});
    for (size_t i = 0; i < all.size(); ++i)
        paintHandle(renderer, all[i].at, all[i].shape, i == active, all[i].color);
}

} // namespace kekkai
