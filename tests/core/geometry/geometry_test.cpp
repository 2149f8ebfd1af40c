#include "building.h"
#include "curves.h"
#include "overlap.h"
#include "suite.h"

namespace kekkai {

namespace {

// Shapes have small whole coordinates, so that touching, collinear and degenerate cases are common. The reference
// answers walk along each shape in exact integer arithmetic.

struct Point {
    std::int64_t x = 0;
    std::int64_t y = 0;
};

/// Lines here meet box sides at multiples of 1 / 60 of their length, so these steps fall both on and between them.
constexpr std::int64_t steps = 120;

Point scaled(Vec2 point, std::int64_t factor) {
    return {static_cast<std::int64_t>(point.x) * factor, static_cast<std::int64_t>(point.y) * factor};
}

/// The point `step / count` of the way along, times `count`.
Point along(const Segment& line, std::int64_t step, std::int64_t count) {
    return {scaled(line.a, count - step).x + scaled(line.b, step).x,
            scaled(line.a, count - step).y + scaled(line.b, step).y};
}

bool reference(const Segment& line, const Box& box) {
    for (std::int64_t step = 0; step <= steps; ++step) {
        const Point p = along(line, step, steps);
        if (p.x > scaled(box.low, steps).x && p.x < scaled(box.high, steps).x && p.y > scaled(box.low, steps).y &&
            p.y < scaled(box.high, steps).y)
            return true;
    }
    return false;
}

bool reference(const Segment& line, const Circle& circle) {
    // The nearest point is a multiple of 1 / length² of the way along.
    const auto count = std::max<std::int64_t>(1, static_cast<std::int64_t>(lengthSquared(line.delta())));
    const Point centre = scaled(circle.centre, count);
    const std::int64_t radius = static_cast<std::int64_t>(circle.radius) * count;
    for (std::int64_t step = 0; step <= count; ++step)
        if (const Point p = along(line, step, count);
            (p.x - centre.x) * (p.x - centre.x) + (p.y - centre.y) * (p.y - centre.y) < radius * radius)
            return true;
    return false;
}

bool reference(const Segment& first, const Segment& second) {
    // A shared point is a multiple of 1 / determinant along both. Parallel lines can only share an end of one.
    auto count = static_cast<std::int64_t>(std::abs(cross(first.delta(), second.delta())));
    if (count == 0)
        count = 60;
    for (std::int64_t i = 0; i <= count; ++i)
        for (std::int64_t j = 0; j <= count; ++j)
            if (along(first, i, count).x == along(second, j, count).x &&
                along(first, i, count).y == along(second, j, count).y)
                return true;
    return false;
}

template <class Test>
bool anyPointInside(const Box& box, Test test) {
    for (int x = 1; x < box.size().x * 16; ++x)
        for (int y = 1; y < box.size().y * 16; ++y)
            if (test(box.low + Vec2{x / 16.0, y / 16.0}))
                return true;
    return false;
}

struct Shapes {
    Random random{7};

    Vec2 point() { return {1.0 * random.below(7), 1.0 * random.below(7)}; }
    Segment line() { return {point(), point()}; }
    Circle circle() { return {point(), 1.0 + random.below(3)}; }
    Box box() {
        const Vec2 low = point();
        return {low, low + Vec2{1.0 + random.below(3), 1.0 + random.below(3)}};
    }
};

} // namespace

class GeometryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void linesAgreeWithExactArithmetic() {
        Shapes shapes;
        for (int i = 0; i < 5000; ++i) {
            const Segment line = shapes.line();
            const Segment other = shapes.line();
            const Box box = shapes.box();
            const Circle circle = shapes.circle();
            QCOMPARE(overlaps(line, other), reference(line, other));
            QCOMPARE(overlaps(other, line), reference(line, other));
            QCOMPARE(overlaps(box, line), reference(line, box));
            QCOMPARE(overlaps(circle, line), reference(line, circle));
        }
    }

    void filledShapesAgreeWithSampling() {
        Shapes shapes;
        const auto inCircle = [](const Circle& circle, Vec2 p) {
            return lengthSquared(p - circle.centre) < circle.radius * circle.radius;
        };
        for (int i = 0; i < 500; ++i) {
            const Box box = shapes.box();
            const Box other = shapes.box();
            const Circle circle = shapes.circle();
            const Circle second = shapes.circle();
            QCOMPARE(overlaps(box, other), anyPointInside(box, [&](Vec2 p) { return other.contains(p); }));
            QCOMPARE(overlaps(circle, box), anyPointInside(box, [&](Vec2 p) { return inCircle(circle, p); }));
            QCOMPARE(overlaps(circle, second), anyPointInside(Box::around(circle.centre, circle.radius), [&](Vec2 p) {
                         return inCircle(circle, p) && inCircle(second, p);
                     }));
        }
    }

    void polygonsReportTheEdgesHit() {
        Shapes shapes;
        for (int i = 0; i < 500; ++i) {
            const auto edges = joined(std::array{shapes.point(), shapes.point(), shapes.point(), shapes.point()}, true);
            const auto agrees = [&](const auto& shape, auto hits) {
                std::vector<int> expected;
                for (int edge = 0; edge < 4; ++edge)
                    if (hits(edges[edge], shape))
                        expected.push_back(edge);
                return edgesHit(Polygon{edges}, shape) == expected &&
                       overlaps(shape, Polygon{edges}) == !expected.empty();
            };
            const auto exact = [](const Segment& edge, const auto& shape) { return reference(edge, shape); };
            QVERIFY(agrees(shapes.line(), exact));
            QVERIFY(agrees(shapes.box(), exact));
            QVERIFY(agrees(shapes.circle(), exact));
            const std::array others{shapes.line(), shapes.line()};
            QVERIFY(agrees(Polygon{others}, [&](const Segment& edge, Polygon) {
                return reference(edge, others[0]) || reference(edge, others[1]);
            }));
        }
    }

    void sweepsStopAtTheSurfaceAndMissNothing() {
        Random random(3);
        const Box area = Box::around({}, 40);
        const auto someHull = [&] {
            return random.chance(0.5) ? Hull::disc(random.between(1, 12))
                                      : Hull::box(somewhereIn({{1, 1}, {12, 12}}, random));
        };
        int hits = 0;
        for (int i = 0; i < 6000; ++i) {
            const Segment line{somewhereIn(area, random), somewhereIn(area, random)};
            const Obstacle obstacle =
                i % 2 == 0 ? Obstacle::wall(line, false, {}) : Obstacle::block(line.a, someHull(), {});
            const Sweep sweep{someHull(), somewhereIn(area, random), somewhereIn(area, random)};
            const auto gapAt = [&](double time) {
                return obstacle.separationOf(sweep.hull, sweep.from + sweep.step * time).gap;
            };
            if (gapAt(0) < 0)
                continue;
            const auto hit = obstacle.hitBy(sweep);
            for (int step = 0; step <= 50; ++step)
                QVERIFY(gapAt((hit ? hit->time : 1) * step / 50) >= -deepest);
            if (!hit)
                continue;
            ++hits;
            QVERIFY(gapAt(hit->time) < 0.05);
        }
        QVERIFY(hits > 300);
    }

    void rotationIsAccurateAndExactOnTheAxes() {
        Random random(5);
        for (int i = 0; i < 5000; ++i) {
            const double degrees = random.between(-720, 720);
            QCOMPARE_NEAR(Rotation::degrees(degrees).sin, std::sin(degrees * radiansPerDegree), 4e-15);
            QCOMPARE_NEAR(Rotation::degrees(degrees).cos, std::cos(degrees * radiansPerDegree), 4e-15);
        }
        QVERIFY((Rotation::degrees(90 + 360e6)({3, 0}) == Vec2{0, 3}));
    }

    void curvesPassThroughTheirPointsAndSimplifyWithinTolerance() {
        const std::vector<Vec2> points{{0, 0}, {50, 10}, {60, 80}, {-10, 40}};
        const auto curve = smoothed(points, false);
        QCOMPARE(curve.size(), 3 * linesPerSpan + 1);
        for (size_t i = 0; i < points.size(); ++i)
            QVERIFY(curve[i * linesPerSpan] == points[i]);
        QVERIFY((curve[24] == (points[1] * 9 + points[2] * 9 - points[0] - points[3]) / 16));
        const auto edges = joined(simplified(curve, 1), false);
        QVERIFY(edges.size() < curve.size() / 2);
        for (const Vec2 point : curve)
            QVERIFY(overlaps(Polygon{edges}, Circle{point, 1.001}));
    }
};

KEKKAI_SUITE(GeometryTest)

} // namespace kekkai

#include "geometry_test.moc"
