#include "pilot.h"

#include "field/field_mode.h"

#include <numbers>

namespace kekkai {

namespace {

/// In pixels of walking.
double walkOf(Vec2 delta) {
    const Vec2 size = absolute(delta);
    return std::max(size.x, size.y) + (std::numbers::sqrt2 - 1) * std::min(size.x, size.y);
}

struct Leg {
    int way = 0;
    int ticks = 0;
};

class Pilot {
public:
    Pilot(DraftRun& run, const Course& course, const Quest& quest)
        : m_run(run), m_course(course), m_quest(quest), m_step(walkingSpeed * run.world().scene->rules.scale) {}

    Quest::Standing follow(const std::vector<Vec2>& path) {
        std::vector<double> rest(path.size());
        for (auto i = std::ssize(path) - 2; i >= 0; --i)
            rest[i] = rest[i + 1] + walkOf(path[i + 1] - path[i]);
        constexpr int patience = 8;
        double least = infinity;
        size_t next = 0;
        for (std::int64_t gainedAt = m_run.ticks(); m_run.ticks() < gainedAt + patience;) {
            const Vec2 at = m_run.world().player;
            // Within a step of a corner, or past it, the next one is the aim.
            while (next + 1 < path.size() &&
                   (distance(at, path[next]) < m_step * 0.75 || m_course.isClear(at, path[next + 1])))
                ++next;
            if (const Quest::Standing standing = fly(legTo(path[next]).value_or(Leg{-1, 1}), path[next]);
                standing != Quest::Standing::Going)
                return standing;
            if (const double left = walkOf(path[next] - m_run.world().player) + rest[next]; left < least - m_step / 4) {
                least = left;
                gainedAt = m_run.ticks();
            }
        }
        return Quest::Standing::Going;
    }

private:
    /// The way there is one straight run and one slanting, in either order, where the walls allow.
    std::optional<Leg> legTo(Vec2 target) const {
        const Vec2 at = m_run.world().player;
        const Vec2 delta = target - at;
        const Vec2 size = absolute(delta);
        const int straight = size.x > size.y ? (delta.x > 0 ? 0 : 4) : (delta.y > 0 ? 2 : 6);
        const int slanting = delta.y > 0 ? (delta.x > 0 ? 1 : 3) : (delta.x > 0 ? 7 : 5);
        const auto ticksFor = [&](double length) { return static_cast<int>(std::round(length / m_step)); };
        std::array legs{Leg{straight, ticksFor(std::abs(size.x - size.y))},
                        Leg{slanting, ticksFor(std::numbers::sqrt2 * std::min(size.x, size.y))}};
        const Keys held = m_run.lastKeys();
        if (held == keysFor(slanting) || (held != keysFor(straight) && legs[1].ticks > legs[0].ticks))
            std::swap(legs[0], legs[1]);
        std::optional<Leg> best;
        for (Leg leg : legs) {
            const int whole = leg.ticks;
            for (; leg.ticks > (best ? best->ticks : 0); leg.ticks = leg.ticks * 3 / 4)
                if (const Vec2 end = at + compass()[leg.way] * (m_step * leg.ticks);
                    m_course.isClear(at, end) && m_course.isClear(end, target))
                    break;
            if (leg.ticks == whole && whole > 0)
                return leg;
            if (leg.ticks > (best ? best->ticks : 0))
                best = leg;
        }
        return best;
    }

    /// In a ledge or a tight spot, each way is tried for a tick.
    int steerTo(Vec2 target) {
        int best = 0;
        double least = infinity;
        for (int way = 0; way < std::ssize(compass()); ++way) {
            m_trial = m_run.world();
            const Events events = tick(m_trial, keysFor(way));
            const Quest::Standing standing = m_quest.judge(m_trial, events);
            const double left =
                standing == Quest::Standing::Done
                    ? -1
                    : distance(m_trial.player, target) - (keysFor(way) == m_run.lastKeys() ? m_step / 10 : 0);
            if (standing != Quest::Standing::Spoilt && left < least) {
                least = left;
                best = way;
            }
        }
        return best;
    }

    Quest::Standing fly(Leg leg, Vec2 target) {
        leg.way = leg.way < 0 ? steerTo(target) : leg.way;
        for (int i = 0; i < leg.ticks; ++i) {
            if (const std::vector<Keys> ending = m_quest.finish ? m_quest.finish(m_run.world()) : std::vector<Keys>();
                !ending.empty()) {
                for (const Keys keys : ending)
                    m_run.play(keys);
                return Quest::Standing::Done;
            }
            const Vec2 expected = m_run.world().player + compass()[leg.way] * m_step;
            const Events events = m_run.play(keysFor(leg.way));
            if (const Quest::Standing standing = m_quest.judge(m_run.world(), events);
                standing != Quest::Standing::Going)
                return standing;
            if (distance(m_run.world().player, expected) > m_step / 8)
                break;
        }
        return Quest::Standing::Going;
    }

    DraftRun& m_run;
    const Course& m_course;
    const Quest& m_quest;
    double m_step;
    World m_trial;
};

} // namespace

Quest::Standing follow(DraftRun& run, const Course& course, const std::vector<Vec2>& path, std::optional<Vec2> beyond,
                       const Quest& quest) {
    Pilot pilot(run, course, quest);
    const Quest::Standing standing = pilot.follow(path);
    const bool hasArrived = standing == Quest::Standing::Going && distance(run.world().player, path.back()) <
                                                                      3 * walkingSpeed * run.world().scene->rules.scale;
    return hasArrived && beyond ? pilot.follow({*beyond}) : standing;
}

} // namespace kekkai
