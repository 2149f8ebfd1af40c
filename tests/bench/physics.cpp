#include "physics.h"

#include "measure.h"

namespace kekkai {

namespace {

/// Closed rooms with three short walls in each, and a solid turning hexagram in every fourth.
Level ballRooms(int balls) {
    Random random(1);
    const int rooms = balls / ballsPerRoom;
    const int columns = static_cast<int>(std::ceil(std::sqrt(rooms)));
    Level level = fieldWithPlayer({20, 20}, Vec2{1, 1} * ((columns + 2) * roomSide));
    for (int room = 0; room < rooms; ++room) {
        const int row = room / columns;
        const Vec2 middle = Vec2{room % columns + 1.5, row + 1.5} * roomSide;
        const auto onRing = [&](double degrees, double radius) {
            return middle + Rotation::degrees(degrees)({radius, 0});
        };
        addWallsRound(level, Box::around(middle, roomSide / 2));
        for (int wall = 0; wall < 3; ++wall) {
            const Vec2 centre = onRing(120 * wall + random.between(0, 60), 78);
            const Vec2 half = someDirection(random) * 20;
            addWall(level, centre - half, centre + half);
        }
        if (room % 4 == 0)
            add<HexagramActor>(level, middle) = {{{true}, {0, 90}, {}, 40}};
        for (int ball = 0; ball < ballsPerRoom; ++ball)
            addBall(level, onRing(36 * ball, 112), 5, someDirection(random) * 120);
    }
    return level;
}

class Kekkai : public Engine {
public:
    explicit Kekkai(const Level& level) : m_world(worldOf(level)) {}
    void step() override { tick(m_world, {}); }
    std::vector<Vec2> balls() const override {
        std::vector<Vec2> places;
        for (const Body& body : m_world.bodySet.bodies())
            places.push_back(body.at);
        return places;
    }

private:
    World m_world;
};

int escapes(const std::vector<Vec2>& before, const std::vector<Vec2>& after) {
    const auto roomOf = [](Vec2 at) { return Vec2{std::floor(at.x / roomSide), std::floor(at.y / roomSide)}; };
    int count = 0;
    for (size_t i = 0; i < before.size(); ++i)
        count += i >= after.size() || roomOf(before[i]) != roomOf(after[i]) ? 1 : 0;
    return count;
}

} // namespace

void benchPhysics() {
    table("A tick of closed rooms", {"Balls", "Kekkai", "Chipmunk", "Box2D", "Chipmunk / Kekkai", "Escapes (K, C, B)"});
    for (const int balls : {20, 1000, 10'000}) {
        const Level level = ballRooms(balls);
        const std::array<std::unique_ptr<Engine>, 3> engines{std::make_unique<Kekkai>(level), chipmunkOn(level),
                                                             box2dOn(level)};
        const std::vector<Vec2> start = engines[0]->balls();
        const int ticks = std::max(60, 40'000 / balls);
        // The engines take turns, so that they meet the same conditions. The first rounds only warm up.
        std::array<std::vector<double>, 3> times;
        for (int round = -2; round < 11; ++round) {
            for (size_t i = 0; i < engines.size(); ++i) {
                const double time = cpuMilliseconds([&] {
                    for (int step = 0; step < ticks; ++step)
                        engines[i]->step();
                });
                if (round >= 0)
                    times[i].push_back(time * 1000 / ticks);
            }
        }
        QStringList lost;
        for (const auto& engine : engines)
            lost << QString::number(escapes(start, engine->balls()));
        row({QString::number(balls), figure(median(times[0]), "µs"), figure(median(times[1]), "µs"),
             figure(median(times[2]), "µs"), figure(median(times[1]) / median(times[0]), "x"), lost.join(", ")});
    }
}

} // namespace kekkai
