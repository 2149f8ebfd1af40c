#include "hud.h"

#include "palette.h"
#include "world_painter.h"

namespace kekkai {

namespace {

void useFont(QPainter& painter, int pixels, bool bold, QRgb color) {
    QFont font = painter.font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
    painter.setPen(QColor(color));
}

void paintReading(QPainter& painter, double left, const QString& name, const QString& value,
                  QRgb color = palette::text) {
    QRectF room(left, -hudHeight, 170, hudHeight);
    QRectF used;
    useFont(painter, 10, false, palette::faintText);
    painter.drawText(room, Qt::AlignVCenter, name, &used);
    useFont(painter, 13, true, color);
    painter.drawText(room.adjusted(used.width() + 6, 0, 0, 0), Qt::AlignVCenter, value);
}

} // namespace

void paintHud(QPainter& painter, const World& world) {
    paintReading(painter, 8, Tr::tr("Score"), QString::number(world.score));
    paintReading(painter, 150, Tr::tr("Lives"), QString::number(world.lives),
                 world.lives <= 1 ? palette::harm : palette::text);
    paintReading(painter, 256, Tr::tr("Stage"), QString::number(world.stage));
    if (const EncloseState* enclose = world.enclose())
        paintReading(painter, 360, Tr::tr("Claimed"),
                     QStringLiteral("%1% / %2%").arg(enclose->lattice.percent()).arg(world.scene->header.targetPercent),
                     palette::checkpoint);
    else if (world.scene->gems > 0)
        paintReading(painter, 390, Tr::tr("Gems left"), QString::number(world.gemsLeft), palette::gem);
}

void paintMessage(QPainter& painter, const QString& text, Qt::Alignment side) {
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    const QRectF room(28, 0, screenSize.x - 56, screenSize.y - 48);
    // A long message gets smaller type. Far more than a screen holds is not laid out at all.
    const QString shownText = text.left(6000);
    double height = 0;
    for (int pixels = 14; pixels >= 6 && (height == 0 || height > room.height()); pixels -= 2) {
        useFont(painter, pixels, false, palette::text);
        height = std::max(40.0, painter.boundingRect(room, shownText, wrapping).height());
    }
    height = std::min(height, room.height());
    const QRectF words(room.left(), side == Qt::AlignTop ? 22 : screenSize.y - 26 - height, room.width(), height);
    painter.setPen(QPen(QColor(palette::npc), 1.2));
    painter.setBrush(palette::color(palette::outside, 0.93));
    painter.drawRoundedRect(words.adjusted(-14, -10, 14, 14), 6, 6);
    painter.setBrush(QColor(palette::npc));
    painter.drawPolygon(QPolygonF({{-3, 3}, {3, 3}, {0, 7}}).translated(words.bottomRight()));
    painter.setPen(QColor(palette::text));
    painter.drawText(words, shownText, wrapping);
}

void paintBanner(QPainter& painter, const QString& title, const QString& detail, Qt::Alignment side) {
    const QRectF band(0, side == Qt::AlignTop ? 44 : screenSize.y - 110, screenSize.x, detail.isEmpty() ? 44 : 66);
    painter.fillRect(band, palette::color(palette::outside, 0.72));
    useFont(painter, 22, true, palette::text);
    painter.drawText(QRectF(0, band.top(), band.width(), 44), Qt::AlignCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(title.left(200), Qt::ElideRight, 490));
    useFont(painter, 12, false, palette::ledge);
    painter.drawText(band.adjusted(0, 38, 0, -6), Qt::AlignCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(detail.left(300), Qt::ElideRight, 490));
}

QString timeText(std::int64_t ticks) {
    const std::int64_t tenths = ticks * 10 / ticksPerSecond;
    return QStringLiteral("%1:%2.%3").arg(tenths / 600).arg(tenths / 10 % 60, 2, 10, QChar(u'0')).arg(tenths % 10);
}

} // namespace kekkai
