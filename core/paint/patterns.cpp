#include "patterns.h"

#include "palette.h"
#include "random.h"
#include "renderer.h"

namespace kekkai {

namespace {

using palette::faded;
using palette::mixed;
using palette::shaded;

class Tile {
public:
    Tile(FigurePainter painter, double side, Color base) : m_painter(painter), m_side(side), m_base(base) {}

    void stone() {
        ground(0.72);
        constexpr double course = 32;
        for (int row = 0; row * course < m_side; ++row) {
            const double first = m_random.between(0, 40);
            for (double left = first; left < first + m_side;) {
                const double rest = first + m_side - left;
                const double width = rest < 76 ? rest : m_random.between(30, std::min(62.0, rest - 30));
                const double moss = m_random.between(0, 0.06);
                const Color color = mixed(shaded(m_base, m_random.between(0.9, 1.1)), 0xff3f7f78, moss);
                const Vec2 half{width / 2 - 0.9, course / 2 - 0.9};
                const std::vector<Vec2> slab = chipped(half);
                wrapped({left + width / 2, (row + 0.5) * course}, width, [&](FigurePainter at) {
                    at.polygon(slab, color);
                    at.polyline({{3 - half.x, 0.6 - half.y}, {half.x - 3, 0.6 - half.y}}, {shaded(color, 1.14), 0.9});
                });
                left += width;
            }
        }
        specks(220, 0.7, 0.07);
    }

    void planks() {
        ground(0.6);
        constexpr double breadth = 16;
        for (int row = 0; row * breadth < m_side; ++row) {
            const double first = m_random.between(0, m_side);
            for (const double middle : {first, first + m_side / 2}) {
                const Color color = shaded(m_base, m_random.between(0.9, 1.1));
                const Vec2 half{m_side / 4 - 0.4, breadth / 2 - 0.4};
                const Vec2 grain{m_random.between(-20, 0), m_random.between(-4, 4)};
                wrapped({middle, (row + 0.5) * breadth}, 2 * m_side, [&](FigurePainter at) {
                    at.box(Box::around({}, half), color);
                    at.polyline({grain, grain + Vec2{14, 0.8}, grain + Vec2{30, 0}}, {shaded(color, 0.88), 0.6});
                    for (const double side : {-4.0, 4.0})
                        at.circle({half.x - 3, side}, 0.6, shaded(color, 0.6));
                });
            }
        }
    }

    void tatami() {
        ground(0.74);
        const double span = m_side / 2;
        for (int mat = 0; mat < 8; ++mat) {
            const Vec2 block{span * (mat >> 1 & 1), span * (mat >> 2)};
            const bool lies = (mat >> 1 & 1) == mat >> 2;
            const auto place = [&](double along, double across) {
                across += span / 2 * (mat & 1);
                return block + (lies ? Vec2{along, across} : Vec2{across, along});
            };
            const Color color = shaded(m_base, lies ? 1.03 : 0.96);
            m_painter.box(Box::between(place(0.3, 1.5), place(span - 0.3, span / 2 - 1.5)), color);
            for (int rush = 1; rush < 10; ++rush)
                m_painter.polyline({place(1, 1.5 + rush * 2.9), place(span - 1, 1.5 + rush * 2.9)},
                                   {shaded(color, 0.93), 0.5});
        }
    }

    void grass() {
        ground(1);
        for (int patch = 0; patch < 46; ++patch)
            blot(m_random.between(14, 36), faded(shaded(m_base, patch % 2 == 0 ? 0.88 : 1.1), 0.13));
        for (int tuft = 0; tuft < 120; ++tuft) {
            const Pen pen{shaded(m_base, tuft % 3 == 0 ? 1.12 : 0.84), 0.8};
            wrapped(somewhere(), 6, [&](FigurePainter at) {
                for (const double lean : {-1.0, 0.0, 1.0})
                    at.polyline({{lean, 0}, {2 * lean, std::abs(lean) - 3.6}}, pen);
            });
        }
        for (int flower = 0; flower < 14; ++flower) {
            wrapped(somewhere(), 4, [&](FigurePainter at) {
                for (int petal = 0; petal < 5; ++petal)
                    at.circle(Rotation::degrees(72 * petal)({0, -1.2}), 0.85,
                              mixed(m_base, flower % 3 == 0 ? 0xffffe680 : white, 0.75));
                at.circle({}, 0.6, 0xffe8b030);
            });
        }
    }

    void sand() {
        ground(1);
        for (int furrow = -1; furrow <= 16; ++furrow) {
            for (const double side : {0.0, 1.3}) {
                std::vector<Vec2> wave;
                for (int step = -1; step <= 33; ++step)
                    wave.push_back({m_side * step / 32,
                                    m_side * furrow / 16 + side + 2.5 * Rotation::degrees(360.0 * step / 32).sin});
                m_painter.polyline(std::move(wave), {shaded(m_base, side == 0 ? 0.92 : 1.05), 1.2});
            }
        }
        specks(120, 0.45, 0.12);
    }

    void water() {
        ground(1);
        for (int patch = 0; patch < 16; ++patch)
            blot(m_random.between(10, 24), faded(shaded(m_base, patch % 2 == 0 ? 0.85 : 1.15), 0.15));
        for (int ripple = 0; ripple < 18; ++ripple) {
            const double size = m_random.between(0.7, 1.3);
            wrapped(somewhere(), 14, [&](FigurePainter at) {
                at.scale(size);
                at.polyline({{-8, 0}, {-5.5, 1.3}, {-2.5, 1.2}, {0, -0.6}, {2.5, 1.2}, {5.5, 1.3}, {8, 0}},
                            {mixed(m_base, white, 0.35), 0.8});
            });
        }
    }

    void tiles() {
        ground(1);
        for (int row = 7; row >= -2; --row)
            for (int column = -1; column <= 4; ++column)
                m_painter.ellipse({16.0 * column + 8 * (row & 1), m_side / 6 * row}, {8, 11},
                                  shaded(m_base, 0.94 + 0.04 * (((column & 3) * 3 + (row + 6) % 6 * 5) % 4)),
                                  {shaded(m_base, 0.62), 0.9});
    }

    void paper() {
        ground(1);
        for (int patch = 0; patch < 40; ++patch)
            blot(m_random.between(16, 44), faded(mixed(m_base, patch % 2 == 0 ? 0xffb8975a : white, 0.4), 0.045));
        for (int fibre = 0; fibre < 260; ++fibre) {
            const Rotation turn = Rotation::degrees(m_random.between(0, 360));
            const Vec2 way = turn({m_random.between(1.5, 6), 0});
            const Vec2 bend = leftOf(way) * m_random.between(-0.5, 0.5);
            wrapped(somewhere(), 8, [&](FigurePainter at) {
                at.polyline({-way, bend * 0.75 - way / 2, bend, bend * 0.75 + way / 2, way},
                            {fibre % 3 == 0 ? mixed(m_base, white, 0.6) : shaded(m_base, 0.94), 0.4});
            });
        }
    }

    void stars() {
        ground(1);
        for (int star = 0; star < 70; ++star)
            wrapped(somewhere(), 2, [&](FigurePainter at) {
                at.circle({}, star % 6 == 0 ? 1.1 : 0.7, mixed(m_base, palette::border, star % 6 == 0 ? 0.7 : 0.4));
            });
    }

private:
    void ground(double brightness) const {
        m_painter.box(Box{{}, {m_side, m_side}}.grown(4), shaded(m_base, brightness));
    }
    Vec2 somewhere() {
        const double x = m_random.between(0, m_side);
        return {x, m_random.between(0, m_side)};
    }

    /// Draws at each repeat of a point that is within `reach` of the tile.
    template <class Draw>
    void wrapped(Vec2 point, double reach, Draw draw) const {
        for (const double x : {-m_side, 0.0, m_side}) {
            for (const double y : {-m_side, 0.0, m_side}) {
                FigurePainter at = m_painter;
                at.shift(point + Vec2{x, y});
                if (Box{{}, {m_side, m_side}}.gapTo(point + Vec2{x, y}) < reach)
                    draw(at);
            }
        }
    }

    /// Rings, one on another, so that its edge is soft.
    void blot(double radius, Color color) {
        wrapped(somewhere(), radius, [&](FigurePainter at) {
            for (const double share : {1.0, 0.75, 0.5})
                at.ellipse({}, Vec2{radius, radius * 0.7} * share, color);
        });
    }

    void specks(int count, double radius, double contrast) {
        for (int speck = 0; speck < count; ++speck) {
            const double size = radius * m_random.between(0.5, 1.3);
            wrapped(somewhere(), 2, [&](FigurePainter at) {
                at.circle({}, size, faded(speck % 3 == 0 ? white : 0xff000000, contrast));
            });
        }
    }

    std::vector<Vec2> chipped(Vec2 half) {
        std::vector<Vec2> outline;
        for (int corner = 0; const Vec2 at : Box::around({}, half).corners()) {
            const Rotation turn = Rotation::degrees(90 * corner++);
            outline.push_back(at + turn({0, m_random.between(1, 3.5)}));
            outline.push_back(at + turn({m_random.between(1, 3.5), 0}));
        }
        return outline;
    }

    FigurePainter m_painter;
    double m_side;
    Color m_base;
    Random m_random{7};
};

struct Recipe {
    void (Tile::*draw)();
    double side;
    Color color;
};

constexpr std::array<Recipe, 9> recipes{{{&Tile::stone, 256, 0xff8d929c},
                                         {&Tile::planks, 128, 0xff8a6242},
                                         {&Tile::tatami, 128, 0xffc2bd7c},
                                         {&Tile::grass, 256, 0xff7fb35a},
                                         {&Tile::sand, 128, 0xffe3d5ae},
                                         {&Tile::water, 128, 0xff4a94c4},
                                         {&Tile::tiles, 64, 0xff4e5a70},
                                         {&Tile::paper, 256, 0},
                                         {&Tile::stars, 256, 0}}};

} // namespace

std::optional<Pattern> patternNamed(std::string_view name) {
    for (size_t i = 0; i < patternNames.size(); ++i)
        if (const std::string_view known = patternNames[i]; std::equal(
                known.begin(), known.end(), name.begin(), name.end(), [](char a, char b) { return a == (b | 0x20); }))
            return static_cast<Pattern>(i);
    return std::nullopt;
}

Color usualColorOf(Pattern pattern) {
    return recipes[static_cast<int>(pattern)].color;
}

double sideOf(Pattern pattern) {
    return recipes[static_cast<int>(pattern)].side;
}

void drawPattern(FigurePainter painter, Pattern pattern, Color base) {
    Tile tile(painter, sideOf(pattern), base);
    (tile.*recipes[static_cast<int>(pattern)].draw)();
}

} // namespace kekkai
