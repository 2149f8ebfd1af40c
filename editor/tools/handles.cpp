#include "handles.h"

#include "motion_marks.h"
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
                 palette::selection,
                 keepsProportions(context.document()) ? Tr::later("Drag: scale · Shift: stretch")
                                                      : Tr::later("Drag: scale · Shift: keep the proportions"),
                 [&context, bounds, x, y, inset](Vec2) {
                     const Drag scaling = scaleDrag(context, bounds, {x, y});
                     return Drag{scaling.label, scaling.places, [=](Transaction& transaction, const Pointer& pointer) {
                                     scaling.update(transaction, {pointer.at - inset, pointer.modifiers});
                                 }};
                 }});
        }
    }
}

void addTravel(Handles& handles, ToolContext& context, int place, const Box& bounds) {
    const Actor& actor = context.document().level().actors[place];
    const auto addDiamond = [&](Vec2 at, Color color, Phrase hint, const std::function<Drag()>& grab,
                                std::optional<Vec2> stem = {}) {
        handles.all.push_back({at, HandleShape::Diamond, color, hint, [grab](Vec2) { return grab(); }, stem});
    };
    // With no motion yet, the handles wait beside the actor.
    const Vec2 parked =
        bounds.centre() + (actor.has(Role::End) ? -context.document().parts()[place].line.arrow() * context.pixels(22)
                                                : Vec2{0, bounds.size().y / 2 + context.pixels(26)});
    const Vec2 velocity = actor.get(Role::Velocity);
    const std::vector<Vec2> stops = stopsOf(actor);
    const bool mayFly =
        actor.has(Role::Velocity) && stops.empty() && actor.get(Role::Angle) == 0 && actor.get(Role::Spin) == 0;
    if (mayFly)
        addDiamond(
            velocity == Vec2{} ? parked : actor.position + velocity * velocityHandleSeconds, palette::body,
            Tr::later("Drag: set its velocity · Drop on its middle: stand still"),
            [&context, place, at = actor.position] {
                return motionDrag(context, place, Role::Velocity, at, velocityHandleSeconds);
            },
            velocity == Vec2{} ? std::nullopt : std::optional(actor.position));
    if (stops.size() <= 1 && actor.has(Role::Travel) && velocity == Vec2{})
        addDiamond(stops.empty() ? parked + Vec2{mayFly ? context.pixels(20) : 0, 0} : stops.front(), palette::passable,
                   Tr::later("Drag: set where it travels to · Drop on its middle: stand still · Shift+M: draw a path"),
                   [&context, place, origin = pathOriginOf(actor)] {
                       return motionDrag(context, place, Role::Travel, origin, 1);
                   });
    const int firstStop = static_cast<int>(nodesOf(actor).size());
    for (int stop = 0; stops.size() > 1 && stop < std::ssize(stops); ++stop)
        addDiamond(stops[stop], palette::passable,
                   Tr::later("Drag: move the stop · Double-click the path: add and remove stops"),
                   [&context, node = NodeRef{place, firstStop + stop}] { return nodeDrag(context, {node}, node); });
}

void addSpin(Handles& handles, ToolContext& context, int place) {
    const Actor& actor = context.document().level().actors[place];
    const auto around = [&](double degrees, double pixels) {
        return actor.position + Rotation::degrees(degrees)({context.pixels(pixels), 0});
    };
    if (actor.isGroup())
        handles.all.push_back({actor.position, HandleShape::Pivot, palette::lit, Tr::later("Drag: move the pivot"),
                               [&context, place](Vec2) { return pivotDrag(context, place); }});
    if (actor.isGroup() || actor.get(Role::Spin) != 0)
        handles.all.push_back({around(actor.get(Role::Spin) - 90, spinMarkRadius + 9), HandleShape::Round,
                               palette::passable, Tr::later("Drag round the pivot: set the spin"),
                               [&context, place](Vec2) { return spinDrag(context, place); }});
    if (actor.has(Role::Front) && actor.get(Role::Faces))
        handles.all.push_back({around(actor.get(Role::Front), 44), HandleShape::Round, palette::lit,
                               Tr::later("Drag: set which side leads"),
                               [&context, place](Vec2) { return frontDrag(context, place); }, actor.position});
}

void addSides(Handles& handles, ToolContext& context, int place) {
    const Parts& parts = context.document().parts()[place];
    for (const double x : {-1.0, 0.0, 1.0})
        for (const double y : {-1.0, 0.0, 1.0})
            if (x != 0 || y != 0)
                handles.all.push_back(
                    {parts.centre + parts.turnedBox().turn({x * parts.hull.half.x, y * parts.hull.half.y}),
                     HandleShape::Square, palette::selection, Tr::later("Drag: move this side"),
                     [&context, place, x, y](Vec2) { return sizeDrag(context, place, {x, y}); }});
}

void addFields(Handles& handles, ToolContext& context, int place, const Box& bounds) {
    const Actor& actor = context.document().level().actors[place];
    addTravel(handles, context, place, bounds);
    addSpin(handles, context, place);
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
    const bool isFree = several || actor.has(Role::Points) || actor.isGroup() || actor.has(Role::TypeSize);
    if (!several && actor.has(Role::Size) && actor.get(Role::Angle) != 0)
        addSides(handles, context, place);
    else if (isFree || actor.has(Role::Size))
        addScaling(handles, context, bounds);
    if (isFree || (actor.has(Role::Size) && actor.has(Role::Angle) && actor.get(Role::Velocity) == Vec2{}))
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
