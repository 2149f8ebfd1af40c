#include "figure_preview.h"

#include "figures.h"
#include "painter_surface.h"

namespace kekkai {

FigurePreview::FigurePreview(Workspace& workspace) : m_workspace(workspace) {
    setObjectName(QStringLiteral("figurePreview"));
    setAccessibleName(Tr::tr("How it looks in play"));
    setFixedHeight(64);
    m_clock.start();
    m_nextFrame.setSingleShot(true);
    m_nextFrame.setInterval(50);
    connect(&m_nextFrame, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void FigurePreview::paintEvent(QPaintEvent* /*event*/) {
    const LevelDocument& document = m_workspace.current();
    if (document.selection().empty())
        return;
    const Actor& actor = document.level().actors[document.selection().front()];
    Actor still = actor.type().prototype;
    copyStyle(actor, still);
    const Parts parts = still.parts();
    const Art art = m_workspace.art();
    const bool walks =
        std::max(parts.styled().frames, art.decor.hero && parts.traits.start ? art.decor.hero->frames : 1) > 1;
    const double time = walks ? 1 + static_cast<double>(m_clock.elapsed()) * ticksPerSecond / 1000 : 0;
    const double side = 2.5 * parts.hull.extent().y * std::max(1.0, 2 * parts.styled().spriteScale - 1);

    QImage image(size() * devicePixelRatioF(), QImage::Format_RGB32);
    image.fill(themeOf(art.decor.theme).ground);
    {
        QPainter painter(&image);
        PainterSurface surface(painter, art.files);
        Renderer renderer(surface, Camera::fitting(Box::around({}, {2 * side, side / 2}), toVec(QSizeF(size()))),
                          devicePixelRatioF());
        renderer.setDecor(art.decor);
        for (double x = -1.5; const Vec2 facing : {Vec2{0, 1}, Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}})
            paintActor(renderer, parts, {.time = time, .at = Vec2{side * x++, 0}, .facing = facing, .stride = time});
    }
    QPainter(this).drawImage(rect(), image);
    if (walks)
        m_nextFrame.start();
}

} // namespace kekkai
