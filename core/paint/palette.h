#pragma once

#include <QColor>

namespace kekkai::palette {

constexpr QRgb outside = 0xff07080c;
constexpr QRgb ground = 0xff10131b;
constexpr QRgb grid = 0xff181c27;
constexpr QRgb majorGrid = 0xff212737;
constexpr QRgb border = 0xff4a5470;
constexpr QRgb wall = 0xfff2f4f8;
constexpr QRgb ledge = 0xffffb020;
constexpr QRgb harm = 0xffff3d81;
constexpr QRgb passable = 0xff6fb7d6;
constexpr QRgb magic = 0xffa98bff;
constexpr QRgb touchedLine = 0xffff4040;
constexpr QRgb touchedPolygon = 0xff40e870;
constexpr QRgb lit = 0xfffff3a0;
constexpr QRgb block = 0xff97a3bf;
constexpr QRgb body = 0xff58b6ff;
constexpr QRgb player = 0xfff4f1e8;
constexpr QRgb npc = 0xff7fd6a8;
constexpr QRgb gem = 0xff3ff0d8;
constexpr QRgb checkpoint = 0xff8fc7ff;
constexpr QRgb goal = 0xffff6a45;
constexpr QRgb claimed = 0xff1d46b8;
constexpr QRgb trail = 0xffff4040;
constexpr QRgb selection = 0xff39a0ff;
constexpr QRgb ghost = 0xffb8ffb0;
constexpr QRgb reach = 0xff2fc27a;
constexpr QRgb text = 0xffe9ecf4;
constexpr QRgb faintText = 0xff8f98b0;

constexpr QRgb faded(QRgb color, double opacity) {
    return (color & 0xffffff) | static_cast<QRgb>(qAlpha(color) * opacity) << 24;
}
inline QColor color(QRgb rgba, double opacity = 1) {
    return QColor::fromRgba(faded(rgba, opacity));
}

} // namespace kekkai::palette
