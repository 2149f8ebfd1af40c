#include "art_files.h"

#include "building.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

namespace kekkai {

QByteArray pictureBytes(const QColor& color, QSize size, const char* format) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(color);
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

ImageActor& addImage(Level& level, const QString& file, const Box& box, const QByteArray& bytes) {
    if (!bytes.isEmpty())
        level.files.insert(file, {Asset::of(bytes)});
    auto& image = add<ImageActor>(level, box.centre());
    image.file = {file};
    image.size = box.size();
    return image;
}

namespace {

QByteArray painting(QSize size, const char* format, Random& random) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (int blot = 0; blot < 300; ++blot) {
        painter.setBrush(QColor::fromHsv(random.below(360), 90, 120 + random.below(100)));
        painter.drawEllipse(QPoint(random.below(size.width()), random.below(size.height())), size.width() / 20,
                            size.height() / 20);
    }
    painter.end();
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

} // namespace

Level paintedLevel(ThemeName theme, Vec2 size) {
    Random random(16);
    Level level = fieldWithPlayer({360, 200}, size);
    level.header.theme = theme;
    level.header.screen = Aspect::Wide;
    addImage(level, "map.jpg", {{}, size}, painting({4096, 4096}, "JPEG", random)).locked = true;
    level.files.insert("moss.jpg", {Asset::of(painting({256, 256}, "JPEG", random))});
    level.files.insert("folk.png", {Asset::of(painting({128, 128}, "PNG", random))});
    for (int shape = 0; shape < 200; ++shape) {
        Vec2 at = somewhereIn({{30, 30}, size - Vec2{30, 30}}, random);
        at.y += std::abs(at.y - 200) < 45 ? 90 : 0;
        if (shape % 2 == 0)
            add<RectActor>(level, at);
        else
            add<FloorActor>(level, at).points = {{-22, -14}, {6, -24}, {26, 4}, {-4, 22}};
        notesOfLast(level).texture = {shape % 3 == 0 ? "moss.jpg" : patternNames[shape % patternNames.size()]};
    }
    for (int sprite = 0; sprite < 200; ++sprite) {
        Vec2 at = somewhereIn({{30, 30}, size - Vec2{30, 30}}, random);
        at.y += std::abs(at.y - 200) < 30 ? 60 : 0;
        add<NpcActor>(level, at);
        notesOfLast(level).sprite = {"folk.png"};
        notesOfLast(level).frames = notesOfLast(level).facings = 4;
        moveLast(level, {24, 0});
    }
    return level;
}

} // namespace kekkai
