#include "signs.h"

#include "palette.h"

namespace kekkai {

namespace {

struct NamedColor {
    std::string_view en;
    std::string_view ja;
    Color color;
};

constexpr std::array<NamedColor, Sign::kinds> colors{{{"red", "赤", 0xffff5c4d},
                                                      {"blue", "青", 0xff4d9bff},
                                                      {"green", "緑", 0xff52d96b},
                                                      {"yellow", "黄", 0xffffe14d},
                                                      {"purple", "紫", 0xffc07bff},
                                                      {"orange", "橙", 0xffff9a3c},
                                                      {"cyan", "水色", 0xff55e6f0},
                                                      {"pink", "桃色", 0xffff9ccf}}};

bool beginsWith(std::string_view flag, std::string_view word) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return flag.size() >= word.size() &&
           std::equal(word.begin(), word.end(), flag.begin(), [&](char a, char b) { return a == lower(b); });
}

std::vector<Vec2> outlineOf(int shape) {
    const auto ring = [](int corners, double turn, double outer, double inner) {
        std::vector<Vec2> points(corners);
        for (int i = 0; i < corners; ++i)
            points[i] = Rotation::degrees(turn + 360.0 * i / corners)({0, i % 2 == 0 ? -outer : -inner});
        return points;
    };
    switch (shape) {
    case 0:
        return ring(20, 0, 0.9, 0.9);
    case 1:
        return ring(4, 45, 1.1, 1.1);
    case 2:
        return ring(3, 0, 1.15, 1.15);
    case 3:
        return ring(10, 0, 1.2, 0.55);
    case 4:
        return ring(4, 0, 1.15, 0.8);
    case 5:
        return ring(3, 180, 1.15, 1.15);
    case 6:
        return ring(8, 45, 1.25, 0.45);
    default:
        return ring(6, 30, 1.05, 1.05);
    }
}

} // namespace

Sign Sign::of(std::string_view flag) {
    // Names that differ only in a last digit get different signs.
    std::uint32_t hash = 0;
    for (const unsigned char byte : flag)
        hash = hash * 31 + byte;
    for (int index = 0; index < kinds; ++index) {
        for (const std::string_view word : {colors[index].en, colors[index].ja}) {
            if (!beginsWith(flag, word))
                continue;
            const int shift = flag.size() == word.size() ? 0 : 1 + static_cast<int>(hash % (kinds - 1));
            return {colors[index].color, (index + shift) % kinds};
        }
    }
    return {colors[hash % kinds].color, static_cast<int>((hash + hash / kinds) % kinds)};
}

bool Sign::isSecret(std::string_view flag) {
    return beginsWith(flag, "secret") || beginsWith(flag, "隠し");
}

std::string_view Sign::colorWord(int index, Language language) {
    return language == Language::Japanese ? colors[index].ja : colors[index].en;
}

void drawSign(FigurePainter painter, const Sign& sign, double radius, Color fill, Pen pen) {
    std::vector<Vec2> corners = outlineOf(sign.shape);
    for (Vec2& corner : corners)
        corner = corner * radius;
    painter.polygon(std::move(corners), fill, pen);
}

void paintBadge(Renderer& renderer, Vec2 at, const Sign& sign, double radius) {
    if (!renderer.area().grown(radius).contains(at))
        return;
    renderer.figure(at, {radius, radius}, sign.color, -16 - sign.shape, [&](FigurePainter painter) {
        painter.circle({}, radius * 0.93, palette::ground, {sign.color, radius * 0.14});
        drawSign(painter, sign, radius * 0.52, sign.color);
    });
}

void drawKey(FigurePainter painter, const Sign& sign) {
    painter.circle({}, 8, palette::faded(sign.color, 0.16));
    painter.polygon({{-1, -0.9},
                     {7.6, -0.9},
                     {7.6, 3.8},
                     {6, 3.8},
                     {6, 0.9},
                     {4.9, 0.9},
                     {4.9, 3},
                     {3.3, 3},
                     {3.3, 0.9},
                     {-1, 0.9}},
                    sign.color);
    painter.shift({-3.6, 0});
    drawSign(painter, sign, 4.1, sign.color);
    painter.circle({}, 1.1, palette::ground);
}

} // namespace kekkai
