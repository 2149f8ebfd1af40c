#include "physics.h"

#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>

namespace kekkai {

namespace {

/// A 64 px spatial hash and two iterations, with elastic, frictionless balls that do not spin.
class Chipmunk : public Engine {
public:
    explicit Chipmunk(const Level& level) : m_space(cpSpaceNew()) {
        cpSpaceSetIterations(m_space, 2);
        cpSpaceUseSpatialHash(m_space, 64, 10 * static_cast<int>(level.actors.size()));
        for (const Parts& parts : level.parts()) {
            cpBody* body = cpSpaceGetStaticBody(m_space);
            const bool moves = parts.traits.body || parts.motion.moves();
            if (moves) {
                body = m_bodies.emplace_back(
                    cpSpaceAddBody(m_space, parts.traits.body ? cpBodyNew(1, infinity) : cpBodyNewKinematic()));
                cpBodySetPosition(body, vector(parts.centre));
                cpBodySetVelocity(body, vector(parts.velocity));
                cpBodySetAngularVelocity(body, (parts.ownScript() ? parts.ownScript()->spin : 0) * radiansPerDegree);
            }
            if (parts.traits.body)
                addShape(cpCircleShapeNew(m_balls.emplace_back(body), parts.hull.radius, cpvzero));
            const Vec2 origin = moves ? parts.centre : Vec2{};
            for (const Segment& edge : parts.edges())
                addShape(cpSegmentShapeNew(body, vector(edge.a - origin), vector(edge.b - origin), 0));
        }
    }
    ~Chipmunk() override {
        cpSpaceFree(m_space);
        std::ranges::for_each(m_shapes, cpShapeFree);
        std::ranges::for_each(m_bodies, cpBodyFree);
    }

    void step() override { cpSpaceStep(m_space, 1.0 / ticksPerSecond); }
    std::vector<Vec2> balls() const override {
        std::vector<Vec2> places;
        places.reserve(m_balls.size());
        for (const cpBody* ball : m_balls)
            places.push_back({cpBodyGetPosition(ball).x, cpBodyGetPosition(ball).y});
        return places;
    }

private:
    static cpVect vector(Vec2 a) { return {a.x, a.y}; }
    void addShape(cpShape* shape) { cpShapeSetElasticity(m_shapes.emplace_back(cpSpaceAddShape(m_space, shape)), 1); }

    cpSpace* m_space;
    std::vector<cpShape*> m_shapes;
    std::vector<cpBody*> m_bodies;
    std::vector<cpBody*> m_balls;
};

/// In metres of 32 px, with two velocity iterations and one of position, and without its costly continuous step.
class Box2d : public Engine {
public:
    explicit Box2d(const Level& level) : m_world({0, 0}) {
        m_world.SetAllowSleeping(false);
        m_world.SetContinuousPhysics(false);
        for (const Parts& parts : level.parts()) {
            b2BodyDef definition;
            definition.type =
                parts.traits.body ? b2_dynamicBody : (parts.motion.moves() ? b2_kinematicBody : b2_staticBody);
            definition.position = vector(parts.centre);
            definition.linearVelocity = vector(parts.velocity);
            definition.angularVelocity =
                static_cast<float>((parts.ownScript() ? parts.ownScript()->spin : 0) * radiansPerDegree);
            definition.fixedRotation = parts.traits.body;
            b2Body* body = m_world.CreateBody(&definition);
            b2CircleShape disc;
            disc.m_radius = static_cast<float>(parts.hull.radius / metre);
            if (parts.traits.body)
                addShape(m_balls.emplace_back(body), disc);
            for (const Segment& edge : parts.edges()) {
                b2EdgeShape line;
                line.SetTwoSided(vector(edge.a - parts.centre), vector(edge.b - parts.centre));
                addShape(body, line);
            }
        }
    }

    void step() override { m_world.Step(1.0F / ticksPerSecond, 2, 1); }
    std::vector<Vec2> balls() const override {
        std::vector<Vec2> places;
        places.reserve(m_balls.size());
        for (const b2Body* ball : m_balls)
            places.push_back(Vec2{ball->GetPosition().x, ball->GetPosition().y} * metre);
        return places;
    }

private:
    static constexpr double metre = 32;
    static b2Vec2 vector(Vec2 a) { return {static_cast<float>(a.x / metre), static_cast<float>(a.y / metre)}; }
    static void addShape(b2Body* body, const b2Shape& shape) {
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.density = fixture.restitution = 1;
        fixture.friction = fixture.restitutionThreshold = 0;
        body->CreateFixture(&fixture);
    }

    b2World m_world;
    std::vector<b2Body*> m_balls;
};

} // namespace

std::unique_ptr<Engine> chipmunkOn(const Level& level) {
    return std::make_unique<Chipmunk>(level);
}

std::unique_ptr<Engine> box2dOn(const Level& level) {
    return std::make_unique<Box2d>(level);
}

} // namespace kekkai
