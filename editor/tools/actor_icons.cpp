#include "actor_icons.h"

#include "figures.h"
#include "flag_uses.h"
#include "icons.h"
#include "painter_surface.h"

namespace kekkai {

namespace {

void drawActor(QPainter& painter, Actor actor) {
    // Large enough that outlines stay thin.
    actor.set(Role::Size, {22, 16});
    actor.set(Role::Radius, 14.0);
    actor.set(Role::End, {20, -20});
    actor.set(Role::Points, Points{{0, 6}, {8, 0}, {17, 5}, {13, 17}, {3, 16}});
    if (actor.type().family == Family::Devices && writesFlags(actor))
        actor.editNotes().sets = {{QStringLiteral("yellow")}};
    const Parts parts = actor.parts();
    PainterSurface surface(painter);
    Renderer renderer(surface, Camera::fitting(parts.bounds, {iconSide, iconSide}, 2));
    paintActor(renderer, parts, {});
}

} // namespace

QIcon iconOf(const ActorType& type) {
    if (QIcon own = iconNamed(QString::fromLatin1(type.key)); !own.isNull())
        return own;
    return drawnIcon([&type](QPainter& painter) { drawActor(painter, type.prototype); });
}

QIcon toolIcon(const char* id, const ActorType& type) {
    const QIcon own = iconNamed(id);
    return own.isNull() ? iconOf(type) : own;
}

} // namespace kekkai
