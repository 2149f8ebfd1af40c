#include "actor_painter.h"

#include "palette.h"
#include "scenery.h"

namespace kekkai {

namespace {

/// All but its inside, and the body of its walls.
void paintFigure(Renderer& renderer, const Parts& parts, const Appearance& appearance) {
    if (parts.traits.group)
        return paintPivot(renderer, appearance.centreOf(parts),
                          appearance.isSelected() ? palette::selection : palette::faded(renderer.theme().guide, 0.7));
    if (parts.form != Form::Hull)
        paintEdges(renderer, parts, appearance);
    else if (parts.look == Look::Block)
        paintBlock(renderer, parts, appearance);
    else if (parts.traits.key || parts.traits.lever || parts.traits.zone || parts.traits.portal)
        paintDevice(renderer, parts, appearance);
    else
        paintHull(renderer, parts, appearance);
    if (parts.wiring || parts.groupsWhen)
        paintSigns(renderer, parts, appearance);
}

double opacityOf(const Parts& parts, const Appearance& appearance) {
    // A wall that comes or goes slides, and all else fades.
    const bool slides = parts.form != Form::Hull && !parts.traits.scenery && !parts.styled().isFilled();
    return appearance.opacity * parts.styled().opacity * (slides ? 1 : appearance.there);
}

} // namespace

void paintActor(Renderer& renderer, const Parts& parts, const Appearance& appearance) {
    if (!parts.style && !renderer.theme().isSolid() && appearance.opacity * appearance.there == 1)
        return paintFigure(renderer, parts, appearance);
    const Fade fade(renderer, opacityOf(parts, appearance));
    if (parts.traits.scenery && !parts.traits.group)
        return paintScenery(renderer, parts, appearance);
    if (parts.style)
        paintInside(renderer, parts, appearance);
    if (hasBody(renderer, parts, appearance)) {
        WallPainter walls(renderer);
        walls.add(parts, appearance);
        walls.finish();
    }
    paintFigure(renderer, parts, appearance);
}

void ActorPainter::add(const Parts& parts, const Appearance& appearance) {
    if (!m_sorts)
        return paintActor(m_renderer, parts, appearance);
    const bool isBatched = hasBody(m_renderer, parts, appearance) && opacityOf(parts, appearance) == 1;
    if ((parts.traits.scenery && !parts.traits.group) || parts.styled().isFilled()) {
        finish();
        if (!isBatched)
            return paintActor(m_renderer, parts, appearance);
        paintInside(m_renderer, parts, appearance);
    }
    if (isBatched)
        m_walls.add(parts, appearance);
    m_figures.emplace_back(&parts, appearance);
}

void ActorPainter::finish() {
    m_walls.finish();
    for (const auto& [parts, appearance] : m_figures) {
        const bool isBatched = hasBody(m_renderer, *parts, appearance) && opacityOf(*parts, appearance) == 1;
        (isBatched ? paintFigure : paintActor)(m_renderer, *parts, appearance);
    }
    m_figures.clear();
}

} // namespace kekkai
