#include "fill_tool.h"

#include "edits/adding.h"
#include "figures.h"
#include "overlap.h"
#include "transform.h"

namespace kekkai {

const Spaces& FillTool::spaces() {
    if (!m_spaces)
        m_spaces.emplace(document());
    return *m_spaces;
}

std::optional<Actor> FillTool::floorAt(Vec2 point) {
    const auto outline = spaces().outlineAround(point);
    return outline ? std::optional(m_context.styled(polygonThrough(m_prototype, *outline, true))) : std::nullopt;
}

void FillTool::move(const Pointer& pointer) {
    if (m_laid && encloses(m_laid->edges(), pointer.at))
        return;
    m_laid.reset();
    // Among more walls than this, only a click is worth the search.
    constexpr size_t mostPreviewed = 5000;
    if (document().parts().size() > mostPreviewed || spaces().edgeCount() > mostPreviewed ||
        (m_shown && encloses(m_shown->edges(), pointer.at)))
        return;
    const auto floor = floorAt(pointer.at);
    m_shown = floor ? std::optional(floor->parts()) : std::nullopt;
}

void FillTool::press(const Pointer& pointer) {
    m_shown.reset();
    const std::optional<Actor> floor = floorAt(pointer.at);
    if (!floor)
        return void(Q_EMIT document().refused(Tr::tr("Click inside the level.")));
    m_laid = floor->parts();
    // A floor that is there already takes the style, and is not covered by another.
    const std::vector<Actor>& actors = document().level().actors;
    const std::vector<Vec2> corners = nodesOf(*floor);
    for (int place = 0; place < std::ssize(actors); ++place) {
        const std::vector<Vec2> own =
            actors[place].data.index() == floor->data.index() ? nodesOf(actors[place]) : std::vector<Vec2>();
        if (own.size() == corners.size() && std::is_permutation(own.begin(), own.end(), corners.begin())) {
            document().select({place});
            document().edit(Tr::later("Fill"), {place}, [&](Actor& actor, int) { copyStyle(*floor, actor); });
            return;
        }
    }
    addActors(document(), Tr::later("Fill"), {*floor});
}

void FillTool::forgetActors() {
    m_spaces.reset();
    m_shown.reset();
}

void FillTool::paint(Renderer& renderer) const {
    if (m_shown)
        paintActor(renderer, *m_shown, {.selected = true, .opacity = 0.35});
}

} // namespace kekkai
