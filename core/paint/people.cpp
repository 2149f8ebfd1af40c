#include "people.h"

#include "palette.h"

namespace kekkai {

namespace {

using palette::shaded;

constexpr Color complexion = 0xffffdcb8;
constexpr Color eye = 0xff202230;
constexpr Color snow = 0xfff6f3ec;
constexpr Color straw = 0xffdcb868;
constexpr Color black = 0xff30334a;

struct Costume {
    Color robe;
    Color sash;
    Color skirt; ///< None where the robe reaches the ground.
    Color hair;
};

/// In the order of Person.
constexpr std::array<Costume, 9> costumes{{{palette::npc, palette::magic, 0, black},
                                           {palette::player, palette::goal, 0, 0xff3a3f5c},
                                           {snow, 0xffd8342c, 0xffd8342c, black},
                                           {0xff4f7fb8, 0xffe8d8a8, 0, 0xff4a3630},
                                           {0xff8c7a9c, 0xff4c4058, 0, 0xffdcdce4},
                                           {0xfff2a93c, 0xffd8484c, 0, 0xff553828},
                                           {0xff6c9060, 0xff54402c, 0xff54402c, black},
                                           {0xff3c4668, snow, 0xff74788c, black},
                                           {0xffec8c3c, 0xffd8342c, 0, 0xffec8c3c}}};

/// What is seen behind the body.
void drawBack(FigurePainter painter, Person person, Color robe, Pen outline, double side) {
    if (person == Person::Fox) {
        painter.polygon({{side * 4, 9}, {side * 11, 7}, {side * 13.5, 0}, {side * 11, -5}, {side * 7.5, 0}}, robe,
                        outline);
        painter.polygon({{side * 13.2, -0.6}, {side * 11, -5}, {side * 8.6, -1.5}}, snow);
    } else if (person == Person::Pedlar) {
        painter.box({{-8, -6}, {8, 5}}, 0xff9a6c40, outline);
    } else if (person == Person::Maiden) {
        painter.polygon({{-5.8, -6}, {5.8, -6}, {6.4, 2}, {-6.4, 2}}, black, outline);
    } else if (person == Person::Samurai) {
        painter.polyline({{side * 3, 4}, {side * 12, 9}}, {eye, 1.6});
    }
}

void drawFringe(FigurePainter painter, Color hair, double glance) {
    painter.polygon({{-5.9, -4.6},
                     {-5.4, -8.4},
                     {-2.8, -10.5},
                     {2.8, -10.5},
                     {5.4, -8.4},
                     {5.9, -4.6},
                     {3.6 + glance, -7},
                     {glance, -6.6},
                     {-3.6 + glance, -7}},
                    hair);
}

void drawHeadgear(FigurePainter painter, Person person, Color hair, Pen outline, Vec2 look) {
    switch (person) {
    case Person::Usual:
    case Person::Priest:
        return painter.polygon({{-5.4, -7.4}, {-2.6 - look.x, -14}, {2.6 - look.x, -14}, {5.4, -7.4}}, 0xff596296,
                               outline);
    case Person::Pedlar:
        return painter.polygon({{-10, -6.4}, {-look.x, -13.5}, {10, -6.4}, {0, -7.2}}, straw, outline);
    case Person::Fox:
        for (const double side : {-1.0, 1.0}) {
            painter.polygon({{side * 5.6, -6.5}, {side * 5.4 - look.x, -14}, {side * 1.2, -9.8}}, hair, outline);
            painter.polygon({{side * 4.6, -8.4}, {side * 4.7 - look.x, -11.8}, {side * 2.8, -9.7}}, black);
        }
        return;
    case Person::Elder:
        for (const double side : {-1.0, 1.0})
            painter.ellipse({side * 5.2, -5.6}, {1.4, 2.4}, hair);
        return;
    case Person::Maiden:
        drawFringe(painter, hair, look.x);
        return painter.polygon({{-4, -13}, {4, -9.6}, {4, -13}, {-4, -9.6}}, 0xffd8342c);
    case Person::Villager:
        drawFringe(painter, hair, look.x);
        return painter.polyline({{-5.5, -7.8}, {5.5, -7.8}}, {snow, 1.5});
    case Person::Child:
    case Person::Samurai:
        drawFringe(painter, hair, look.x);
        return painter.ellipse({-look.x * 1.5, -11.8}, {1.7, 2.2}, hair, outline);
    }
}

void drawFace(FigurePainter painter, Person person, Color hair, Vec2 look) {
    if (person == Person::Fox) {
        painter.polygon({{look.x * 2 - 4.4, -3.2}, {look.x * 2 + 4.4, -3.2}, {look.x * 4, 0.6}}, snow);
        painter.circle({look.x * 3.8, -1}, 0.8, eye);
    } else if (person == Person::Elder) {
        painter.polygon({{look.x * 2 - 3.4, -2.4}, {look.x * 2 + 3.4, -2.4}, {look.x * 2.6, 4}}, hair);
    }
    for (const double side : {-1.0, 1.0})
        painter.ellipse({side * (2.1 - std::abs(look.x) * 0.7) + look.x * 2.4, -4.6},
                        {0.85, person == Person::Elder ? 0.45 : 1.15}, eye);
}

} // namespace

Color usualRobeOf(Person person) {
    return costumes[static_cast<int>(person)].robe;
}

void drawPerson(FigurePainter painter, Person person, Color robe, Pen outline, Gait gait) {
    const Costume& costume = costumes[static_cast<int>(person)];
    const double swing = Rotation::degrees(gait.stride * 360 / walkCycle).sin;
    const Vec2 look = gait.facing;
    const bool back = look.y < -0.5;
    const Color hair = person == Person::Fox ? robe : costume.hair;
    if (person == Person::Child) {
        painter.shift({0, 2.5});
        painter.scale(0.82);
    }
    for (const double side : {-1.0, 1.0})
        painter.ellipse({side * 4 + look.x * swing * side * 2, 12 - std::max(0.0, swing * side) * 2.5}, {2.8, 2},
                        shaded(costume.sash, 1 / 1.3), outline);
    painter.shift({0, -std::abs(swing) * 0.8});
    const double behind = look.x > 0.3 ? -1 : 1;
    if (!back)
        drawBack(painter, person, robe, outline, behind);
    painter.polygon(
        {{-4, -3}, {4, -3}, {10, 5 + swing * 1.5}, {6.5, 7}, {7.5, 11}, {-7.5, 11}, {-6.5, 7}, {-10, 5 - swing * 1.5}},
        robe, outline);
    painter.polygon({{-6, 5}, {6, 5}, {7.2, 10.7}, {-7.2, 10.7}}, costume.skirt);
    painter.box({{-6, 4.5}, {6, 6.9}}, costume.sash);
    if (back)
        drawBack(painter, person, robe, outline, behind);
    else
        painter.polyline({{look.x * 2 - 2.6, -0.5}, {look.x * 2.4, 3.6}, {look.x * 2 + 2.6, -0.5}},
                         {shaded(robe, 0.72), 0.8});
    painter.ellipse({0, -5}, {5.6, 5.2}, (back && person != Person::Elder) || person == Person::Fox ? hair : complexion,
                    outline);
    drawHeadgear(painter, person, hair, outline, look);
    if (!back)
        drawFace(painter, person, hair, look);
    if (person == Person::Elder)
        painter.polyline({{-behind * 9.5, -3}, {-behind * 9.5, 13}}, {0xff8a6038, 1.4});
}

} // namespace kekkai
