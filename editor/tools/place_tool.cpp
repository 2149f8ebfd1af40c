#include "place_tool.h"

#include "edits/adding.h"
#include "edits/wiring.h"
#include "level_painter.h"
#include "transform.h"

namespace kekkai {

void PlaceTool::press(const Pointer& pointer) {
    m_press = {pointer.at, m_context.snapped(pointer).at};
    move(pointer);
}

void PlaceTool::move(const Pointer& pointer) {
    m_shown = m_context.styled(m_prototype);
    if (auto* words = std::get_if<TextActor>(&m_shown->data))
        (shownLanguage() == Language::Japanese ? words->text.ja : words->text.en) = m_prototype.label().text();
    m_shown->set(Role::Position, m_press ? m_press->snapped : m_context.snapped(pointer).at);
    m_shown->set(Role::Destination, m_shown->position + Vec2{96, 0});
    wireNewActor(document(), *m_shown, m_wired);
    if (m_press && m_context.isDrag(m_press->raw, pointer.at))
        stretch(*m_shown, pointer);
}

void PlaceTool::stretch(Actor& actor, const Pointer& pointer) {
    const Vec2 from = m_press->snapped;
    const Vec2 to = m_context.snapped(pointer, actor.has(Role::Size) ? std::nullopt : std::optional(from)).at;
    if (actor.has(Role::Size)) {
        Vec2 span = to - from;
        if (pointer.shift())
            span = Vec2{std::copysign(1.0, span.x), std::copysign(1.0, span.y)} *
                   std::max(std::abs(span.x), std::abs(span.y));
        const Vec2 size =
            tidy(Vec2{std::max(sideRange.least, std::abs(span.x)), std::max(sideRange.least, std::abs(span.y))});
        actor.set(Role::Position, tidy(from + span / 2));
        actor.set(Role::Size, size);
        m_context.feedback.readout = QStringLiteral("%1 × %2").arg(numberText(size.x), numberText(size.y));
    } else if (actor.has(Role::Destination)) {
        actor.set(Role::Destination, to);
    } else if (actor.has(Role::Radius)) {
        actor.set(Role::Radius, std::max(1.0, std::round(distance(from, to))));
        m_context.feedback.readout = Tr::tr("Radius %1 px").arg(numberText(actor.get(Role::Radius)));
    } else if (actor.has(Role::Velocity)) {
        actor.set(Role::Velocity, tidy((to - from) / velocityHandleSeconds));
        m_context.feedback.readout = QStringLiteral("%1 px/s").arg(std::round(length(actor.get(Role::Velocity))));
    } else {
        actor.set(Role::Position, to);
    }
}

void PlaceTool::release(const Pointer& /*pointer*/) {
    if (!std::exchange(m_press, std::nullopt))
        return;
    const Actor actor = *std::exchange(m_shown, std::nullopt);
    const std::vector<Parts>& parts = document().parts();
    const auto start = std::ranges::find_if(parts, [](const Parts& other) { return other.traits.start; });
    if (!actor.parts().traits.start || start == parts.end()) {
        if (addActors(document(), {Tr::later("Place"), actor.label()}, {actor}) && actor.has(Role::TypeSize))
            Q_EMIT m_context.workspace.fieldRequested(QStringLiteral("text"));
        return;
    }
    // A level has one player, so placing it again moves it.
    const Selection player{static_cast<int>(start - parts.begin())};
    document().select(player);
    document().edit(Tr::later("Move"), player, [&](Actor& moved, int) { moved.set(Role::Position, actor.position); });
}

void PlaceTool::cancel() {
    m_press.reset();
    m_shown.reset();
}

void PlaceTool::paint(Renderer& renderer) const {
    if (!m_shown)
        return;
    renderer.setOpacity(m_press ? 1 : 0.5);
    paintActors(renderer, std::array{m_shown->parts(document().level().header.figureScale())}, {.showsPaths = true});
    renderer.setOpacity(1);
}

QString PlaceTool::hint() const {
    if (m_prototype.has(Role::Size))
        return Tr::tr("Drag: from corner to corner · Shift: square · Ctrl: invert snapping");
    if (m_prototype.has(Role::Destination))
        return Tr::tr("Drag: from the portal to where it leads · Shift+W: make the way back");
    if (m_prototype.has(Role::Radius))
        return Tr::tr("Drag: out from the centre · Click: the usual size · Ctrl: invert snapping");
    if (m_prototype.has(Role::Velocity))
        return Tr::tr("Drag: place it and aim it · Shift: 15° steps · Ctrl: invert snapping");
    if (m_wired != ToolDescription::Wired::No)
        return Tr::tr("Click: place it · The next door that you draw will answer to it");
    return Tr::tr("Click: place it · Ctrl: invert snapping");
}

} // namespace kekkai
