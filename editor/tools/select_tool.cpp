#include "select_tool.h"

#include "edits/grouping.h"
#include "figures.h"
#include "transform.h"

namespace kekkai {

void SelectTool::hover(const Pointer& pointer) {
    const Handles shown = handles();
    m_handle = shown.at(pointer.at, m_context.pickTolerance());
    m_handleHint = m_handle ? std::optional(shown.all[*m_handle].hint) : std::nullopt;
    m_hoveredAt = pointer.at;
    m_under = unitsAt(document(), pointer.at, m_context.pickTolerance(), m_context.moment());
}

void SelectTool::click(const Pointer& pointer) {
    if (const Handles shown = handles(); m_handle && *m_handle < shown.all.size() && shown.all[*m_handle].click)
        return shown.all[*m_handle].click();
    Selection selection = document().selection();
    if (m_under.empty()) {
        if (!m_handle && !pointer.shift() && !pointer.control())
            document().select({});
    } else if (pointer.alt()) {
        m_context.selectNextAt(pointer.at);
    } else if (pointer.shift() || pointer.control()) {
        if (std::erase(selection, m_under.front()) == 0)
            selection.push_back(m_under.front());
        document().select(selection);
    } else {
        document().select({m_under.front()});
    }
}

std::optional<Drag> SelectTool::beginDrag(const Pointer& pressed) {
    if (const Handles shown = handles(); m_handle && *m_handle < shown.all.size() && shown.all[*m_handle].grab)
        return shown.all[*m_handle].grab(pressed.at);
    if (m_under.empty())
        return std::nullopt;
    // Large scenery is the ground that bands are drawn on. It moves only once it is selected, and is all that is there.
    const auto isGround = [&](int place) {
        const Box bounds = boundsOf(document(), {&place, 1});
        return document().parts()[place].traits.scenery &&
               std::min(bounds.size().x, bounds.size().y) > m_context.pixels(120);
    };
    if (isGround(m_under.front()) && !document().isSelected(m_under.front()))
        return std::nullopt;
    const auto selected = std::ranges::find_if(m_under, [&](int place) {
        return document().isSelected(place) && (place == m_under.front() || !isGround(place));
    });
    const int grabbed = selected == m_under.end() ? m_under.front() : *selected;
    if (selected == m_under.end())
        document().select({grabbed});
    // What snaps is a point of the member that is held.
    for (const int place : actorsAt(document(), pressed.at, m_context.pickTolerance(), m_context.moment()))
        if (document().groups().isWithin(place, grabbed))
            return moveDrag(m_context, place, pressed.at);
    return std::nullopt;
}

void SelectTool::selectBand(const Box& band, bool adding) {
    Selection places = actorsTouching(document(), band);
    if (adding)
        places.insert(places.end(), document().selection().begin(), document().selection().end());
    document().select(std::move(places));
}

void SelectTool::doubleClick(const Pointer& pointer) {
    hover(pointer);
    const Handles shown = handles();
    if ((m_handle && shown.all[*m_handle].click) || pointer.modifiers != Qt::NoModifier)
        return press(pointer);
    if (m_under.empty())
        return leaveGroup(document()) ? void() : press(pointer);
    const int place = m_under.front();
    const Actor& actor = document().level().actors[place];
    const int hit = actorsAt(document(), pointer.at, m_context.pickTolerance(), m_context.moment()).front();
    const bool onPath = hit == place && actor.notes().travels() &&
                        !document().parts()[place].restBounds().grown(m_context.pickTolerance()).contains(pointer.at);
    if (actor.isGroup() && !onPath) {
        document().enter(place);
        hover(pointer);
        if (!m_under.empty())
            document().select({m_under.front()});
    } else if (actor.has(Role::TypeSize) && !onPath) {
        document().select({place});
        Q_EMIT m_context.workspace.fieldRequested(QStringLiteral("text"));
    } else if (onPath || hasNodes(actor)) {
        document().select({place});
        m_context.switchTool(nodeToolIndex);
    } else {
        press(pointer);
    }
}

void SelectTool::leave() {
    m_under.clear();
    m_handle.reset();
    m_handleHint.reset();
}

void SelectTool::forgetActors() {
    cancel();
    leave();
}

void SelectTool::paintIdle(Renderer& renderer) const {
    if (isDragging())
        return;
    if (!m_handle && !m_under.empty() && !document().isSelected(m_under.front()) &&
        !document().parts()[m_under.front()].traits.scenery) {
        renderer.setOpacity(0.45);
        constexpr size_t mostLit = 300;
        const Selection whole = document().groups().withMembers({m_under.data(), 1});
        for (const int place : std::span(whole).first(std::min(whole.size(), mostLit)))
            paintActor(renderer, document().parts()[place], {.moment = m_context.moment(), .selected = true});
        renderer.setOpacity(1);
    }
    handles().paint(renderer, m_handle);
}

QString SelectTool::hint() const {
    if (m_handleHint)
        return m_handleHint->text();
    if (isDragging())
        return Tr::tr("Shift: 15° steps · Ctrl: invert snapping · Esc: cancel");
    if (!m_under.empty() && document().level().actors[m_under.front()].isGroup())
        return Tr::tr("Click: select the group · Drag: move · Double-click: go inside · Ctrl+Shift+G: ungroup");
    if (!m_under.empty())
        return Tr::tr("Click: select · Drag: move · Shift+click: toggle · A or Alt+click: next one under · "
                      "Double-click: edit nodes");
    return Tr::tr("L: draw a wall · F5: play · Ctrl+K: find anything · Drag: select · Space or middle-drag: pan · "
                  "Ctrl+wheel: zoom");
}

Qt::CursorShape SelectTool::cursor() const {
    if (m_handle)
        return Qt::PointingHandCursor;
    return m_under.empty() ? Qt::ArrowCursor : Qt::SizeAllCursor;
}

} // namespace kekkai
