#include "drags.h"

#include "edits/arranging.h"
#include "edits/nodes.h"
#include "transform.h"

namespace kekkai {

namespace {

/// `transformAt` gives nothing to leave the last preview as it is.
Drag transformDrag(ToolContext& context, Phrase label,
                   const std::function<std::optional<Transform>(const Pointer&)>& transformAt) {
    const SelectionMover mover(context.document());
    return {label, mover.places(), [=](Transaction& transaction, const Pointer& pointer) {
                if (const auto how = transformAt(pointer))
                    transaction.preview([&](Actor& actor, int place) { mover.move(actor, place, *how); });
            }};
}

QString pairText(Vec2 pair, double step) {
    return QStringLiteral("%1, %2").arg(numberText(roundedTo(pair.x, step)), numberText(roundedTo(pair.y, step)));
}

double steppedAngle(double degrees, const Pointer& pointer) {
    return roundedTo(degrees, pointer.shift() ? angleStep : 1);
}

Vec2 anchorOf(const Actor& actor, Vec2 nearby) {
    const std::vector<Vec2> points = anchorsOf(actor);
    return *std::ranges::min_element(points, [&](Vec2 a, Vec2 b) { return distance(a, nearby) < distance(b, nearby); });
}

template <class Type, class ValueAt>
Drag fieldDrag(ToolContext& context, int place, RoleOf<Type> role, ValueAt valueAt) {
    return {{Tr::later("Change"), context.document().level().actors[place].type().roles[role.index]->label},
            {place},
            [=](Transaction& transaction, const Pointer& pointer) {
                transaction.preview([&](Actor& actor, int) { actor.set(role, valueAt(actor, pointer)); });
            }};
}

} // namespace

Drag moveDrag(ToolContext& context, int grabbed, Vec2 pressedAt) {
    const Vec2 anchor = anchorOf(context.document().level().actors[grabbed], pressedAt);
    return transformDrag(context, Tr::later("Move"),
                         [&context, anchor, pressedAt](const Pointer& pointer) -> std::optional<Transform> {
                             const Vec2 to = context
                                                 .snapped({anchor + pointer.at - pressedAt, pointer.modifiers}, anchor,
                                                          context.document().wholeSelection())
                                                 .at;
                             context.feedback.readout = pairText(to - anchor, 0.01);
                             return Transform{anchor, to};
                         });
}

Drag rotateDrag(ToolContext& context, Vec2 pivot, Vec2 pressedAt) {
    const double step = context.workspace.options().gridStep;
    const Vec2 forQuarters = pivotKeepingGrid(context.document(), pivot, step, Symmetry::QuarterTurn);
    const Vec2 forHalves = pivotKeepingGrid(context.document(), pivot, step, Symmetry::Mirror);
    return transformDrag(
        context, Tr::later("Rotate"), [=, &context](const Pointer& pointer) -> std::optional<Transform> {
            const double degrees = steppedAngle(
                std::remainder(headingOf(pointer.at - pivot) - headingOf(pressedAt - pivot), 360), pointer);
            const Vec2 about = std::abs(degrees) == 90 ? forQuarters : (std::abs(degrees) == 180 ? forHalves : pivot);
            context.feedback.readout = numberText(degrees) + u'°';
            return Transform::turning(about, degrees);
        });
}

bool keepsProportions(const LevelDocument& document) {
    const Selection& selection = document.selection();
    return selection.size() == 1 && document.level().actors[selection[0]].isScenery() &&
           document.parts()[selection[0]].form == Form::Hull;
}

Drag scaleDrag(ToolContext& context, const Box& bounds, Vec2 side) {
    const Vec2 arm{side.x * bounds.size().x, side.y * bounds.size().y};
    const Vec2 pivot = bounds.centre() - arm / 2;
    return transformDrag(
        context, Tr::later("Scale"), [&context, arm, pivot](const Pointer& pointer) -> std::optional<Transform> {
            const Vec2 reach = context.snapped(pointer, std::nullopt, context.document().wholeSelection()).at - pivot;
            Vec2 scale{arm.x == 0 ? 1 : reach.x / arm.x, arm.y == 0 ? 1 : reach.y / arm.y};
            if (pointer.shift() != keepsProportions(context.document()))
                scale = Vec2{1, 1} * (dot(reach, arm) / lengthSquared(arm));
            // Anything flatter could not be scaled back.
            constexpr double leastScale = 1e-3;
            if (std::min(std::abs(scale.x), std::abs(scale.y)) < leastScale)
                return std::nullopt;
            context.feedback.readout = pairText(scale * 100, 1) + u'%';
            return Transform::scaling(pivot, scale);
        });
}

Drag nodeDrag(ToolContext& context, const NodeRefs& nodes, NodeRef grabbed) {
    const LevelDocument& document = context.document();
    const NodeRefs joined = withJoints(document, nodes);
    const std::vector<Vec2> own = nodesAndStopsOf(document.level().actors[grabbed.place]);
    const Vec2 from = own[grabbed.node];
    const Actor& owner = document.level().actors[grabbed.place];
    const Vec2 neighbour =
        grabbed.node == std::ssize(nodesOf(owner)) ? pathOriginOf(owner) : own[grabbed.node > 0 ? grabbed.node - 1 : 1];
    return {Tr::later("Move Nodes"), ownersOf(joined),
            [&context, nodes, joined, owners = ownersOf(joined), from, neighbour](Transaction& transaction,
                                                                                  const Pointer& pointer) {
                const Vec2 to = context.snapped(pointer, neighbour, owners).at;
                context.measure(neighbour, to);
                previewNodes(context.document(), transaction,
                             pointer.alt() == context.workspace.options().keepJoints ? nodes : joined, {from, to});
            }};
}

Drag radiusDrag(ToolContext& context, int place) {
    return fieldDrag(context, place, Role::Radius, [&context, place](const Actor& actor, const Pointer& pointer) {
        const double radius = std::max(
            1.0, std::round(distance(actor.position, context.snapped(pointer, actor.position, std::array{place}).at)));
        context.feedback.readout = Tr::tr("Radius %1 px").arg(numberText(radius));
        return radius;
    });
}

Drag angleDrag(ToolContext& context, int place) {
    return fieldDrag(context, place, Role::Angle, [&context](const Actor& actor, const Pointer& pointer) {
        const double angle = std::fmod(steppedAngle(headingOf(pointer.at - actor.position) + 450, pointer), 360);
        context.feedback.readout = numberText(angle) + u'°';
        return angle;
    });
}

Drag motionDrag(ToolContext& context, int place, RoleOf<Vec2> role, Vec2 origin, double scale) {
    return fieldDrag(context, place, role, [=, &context](const Actor& /*actor*/, const Pointer& pointer) {
        const Vec2 arm = tidy(context.snapped(pointer, origin, std::array{place}).at - origin);
        // Dropping the handle back on its origin stops the motion.
        const Vec2 motion = distance(pointer.at, origin) < context.pickTolerance() ? Vec2{} : arm / scale;
        context.feedback.readout = pairText(motion, 0.01) + (role == Role::Velocity ? " px/s" : " px");
        return motion;
    });
}

Drag pivotDrag(ToolContext& context, int place) {
    Drag drag =
        fieldDrag(context, place, Role::Position, [&context, place](const Actor& /*actor*/, const Pointer& pointer) {
            const Vec2 to = context.snapped(pointer, std::nullopt, std::array{place}).at;
            context.feedback.readout = pairText(to, 0.01);
            return to;
        });
    drag.label = Tr::later("Move the Pivot");
    return drag;
}

Drag spinDrag(ToolContext& context, int place) {
    const auto last = std::make_shared<double>(context.document().level().actors[place].get(Role::Spin));
    return fieldDrag(context, place, Role::Spin, [&context, last](const Actor& actor, const Pointer& pointer) {
        // It winds on past a whole turn.
        *last += std::remainder(headingOf(pointer.at - actor.position) + 90 - *last, 360);
        const double spin =
            std::clamp(roundedTo(*last, pointer.shift() ? angleStep : spinRange.step), spinRange.least, spinRange.most);
        context.feedback.readout = numberText(spin) + u' ' + Tr::tr("°/s");
        return spin;
    });
}

Drag frontDrag(ToolContext& context, int place) {
    return fieldDrag(context, place, Role::Front, [&context](const Actor& actor, const Pointer& pointer) {
        const double front = std::fmod(steppedAngle(headingOf(pointer.at - actor.position) + 360, pointer), 360);
        context.feedback.readout = numberText(front) + u'°';
        return front;
    });
}

Drag sizeDrag(ToolContext& context, int place, Vec2 side) {
    return {Tr::later("Scale"), {place}, [&context, place, side](Transaction& transaction, const Pointer& pointer) {
                const Vec2 to = context.snapped(pointer, std::nullopt, std::array{place}).at;
                transaction.preview([&](Actor& actor, int) {
                    const Rotation turn = Rotation::degrees(actor.get(Role::Angle));
                    const Vec2 reach = turn.inverse()(to - actor.position);
                    Vec2 size = actor.get(Role::Size);
                    Vec2 shift;
                    for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
                        if (side.*axis == 0)
                            continue;
                        const double wanted =
                            std::max(sideRange.least, std::round(reach.*axis * side.*axis + size.*axis / 2));
                        shift.*axis = (wanted - std::exchange(size.*axis, wanted)) * side.*axis / 2;
                    }
                    actor.set(Role::Size, size);
                    actor.position = tidy(actor.position + turn(shift));
                    context.feedback.readout = QStringLiteral("%1 × %2").arg(numberText(size.x), numberText(size.y));
                });
            }};
}

Drag destinationDrag(ToolContext& context, int place) {
    return fieldDrag(context, place, Role::Destination,
                     [&context, place](const Actor& /*actor*/, const Pointer& pointer) {
                         const Vec2 to = context.snapped(pointer, std::nullopt, std::array{place}).at;
                         context.feedback.readout = pairText(to, 0.01);
                         return to;
                     });
}

} // namespace kekkai
