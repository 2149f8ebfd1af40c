#include "errand.h"

#include "field/action.h"
#include "field/field_mode.h"
#include "pilot.h"

namespace kekkai {

using Shuns = Errand::Shuns;
using Standing = Quest::Standing;

Course::Ways Courier::waysFor(const Errand& errand) const {
    const NavMesh& mesh = m_ground.mesh();
    const auto mayEnter = [&, this](int from, int to) {
        const int before = mesh.coverOf(from);
        const int after = mesh.coverOf(to);
        if (std::ranges::any_of(errand.ends, [&](const Course::End& end) { return end.cell == to; }) &&
            errand.kind != Errand::Kind::Act)
            return true;
        const auto own = mesh.marksIn(before);
        const auto marks = mesh.marksIn(after);
        const auto isShunned = [&](int place) {
            const Mark& mark = m_ground.marks()[place];
            const bool isThing =
                mark.kind == Mark::Kind::Goal ||
                (errand.shuns == Shuns::All &&
                 (mark.kind == Mark::Kind::Checkpoint || (mark.isNeeded && !m_run.world().isTaken(mark.actor))));
            return isThing && !mark.roams && m_machine.isPresent(place, m_setting) &&
                   !std::ranges::binary_search(own, place);
        };
        return m_machine.isUneventful(m_setting, before, after) &&
               (errand.shuns == Shuns::Nothing || std::ranges::none_of(marks, isShunned));
    };
    return {[&mesh, mayEnter, this](NavMesh::Crossing crossing) {
                const int from = mesh.from(crossing);
                const int to = mesh.to(crossing);
                return m_ground.canCross(crossing) &&
                       (mesh.coverOf(from) == mesh.coverOf(to) ||
                        (m_machine.canPass(m_setting, mesh.coverOf(from), mesh.coverOf(to), crossing) &&
                         mayEnter(from, to)));
            },
            [&mesh, mayEnter, this](int from, int to, Vec2 way) {
                return m_machine.canGo(m_setting, mesh.coverOf(from), mesh.coverOf(to), way) && mayEnter(from, to);
            }};
}

bool Courier::isAt(const World& world, const Errand& errand) const {
    const auto areas = m_ground.areasOf(m_ground.mesh().cellAt(world.player));
    if (const auto wedge = m_ground.areas()[errand.areas.front()].wedge)
        return distance(world.player, *wedge) < 0.1;
    return std::find_first_of(areas.begin(), areas.end(), errand.areas.begin(), errand.areas.end()) != areas.end();
}

Standing Courier::judge(const World& world, Events events, const Errand& errand) const {
    if (world.status == Status::Cleared)
        return errand.shuns == Shuns::Nothing ? Standing::Done : Standing::Spoilt;
    if (world.isAway())
        return errand.expectsMiss ? Standing::Done : Standing::Spoilt;
    const auto isMet = [&](int actor) { return std::ranges::binary_search(world.effects.touched, actor); };
    if (errand.kind != Errand::Kind::Act && std::ranges::any_of(errand.actors, isMet))
        return Standing::Done;
    const bool hasChanged =
        (world.flags.unread || events != Events{}) && m_ground.logic().settingOf(world) != m_setting;
    if (hasChanged || events.has(Event::Teleport)) {
        const bool mayHaveRunOut = hasChanged && !m_ground.logic().timers().empty() && world.effects.touched.empty();
        const bool isByChance =
            events.has(Event::Teleport) || std::ranges::any_of(world.effects.touched, [&](int actor) {
                return m_ground.logic().effectOf(actor) && !std::ranges::binary_search(m_inside, actor);
            });
        return (errand.kind == Errand::Kind::Enter && errand.actors.empty() && (!isByChance || errand.expectsMiss)) ||
                       errand.kind == Errand::Kind::Wait || (mayHaveRunOut && errand.shuns == Shuns::Nothing)
                   ? Standing::Done
                   : Standing::Spoilt;
    }
    if (errand.kind == Errand::Kind::Enter && !errand.expectsMiss && errand.actors.empty() && isAt(world, errand))
        return Standing::Done;
    return errand.shuns == Shuns::All && events.has(Event::Gem | Event::Checkpoint) ? Standing::Spoilt
                                                                                    : Standing::Going;
}

std::vector<Keys> Courier::finishWithAction(const World& world, const Errand& errand) const {
    const Scene& scene = *world.scene;
    const int first = errand.actors.front();
    const bool isThere = errand.goesAllTheWay
                             ? distance(world.player, errand.ends.front().at) < 4 * walkingSpeed * scene.rules.scale
                             : distance(world.player, world.centreOf(first)) < actionReachOf(scene, scene.parts[first]);
    if (!isThere || world.held.has(Key::Action) || !isAt(world, errand))
        return {};
    const Probe probe = probeOf(world);
    std::vector<int> worked = probe.levers;
    if (probe.speaker)
        worked.push_back(*probe.speaker);
    std::erase_if(worked, [&](int actor) { return !m_ground.logic().effectOf(actor); });
    if (!std::is_permutation(worked.begin(), worked.end(), errand.actors.begin(), errand.actors.end()))
        return {};
    World trial = world;
    std::vector<Keys> keys;
    do
        tick(trial, keys.emplace_back(keys.size() % 2 == 0 ? Keys(Key::Action) : Keys{}));
    while (trial.field()->speaker && !trial.isAway());
    return trial.isAway() || !canSurvive(trial) ? std::vector<Keys>() : keys;
}

Quest Courier::questFor(const Errand& errand) {
    Quest quest{
        [&, this](const World& world, Events events) { return judge(world, events, errand); },
        [&, this](const World& world, Vec2 at) {
            const std::optional<double> left = m_course.distanceFrom(at);
            // The course leads to all that a travelling thing ever covers, and not to where it is now.
            double nearest = infinity;
            for (const int actor : errand.actors)
                nearest = std::min(nearest,
                                   world.scene->parts[actor].motion.moves() ? distance(at, world.centreOf(actor)) : 0);
            return left && !errand.actors.empty() ? std::optional(*left / (nearest > 0 ? 2 : 1) + nearest) : left;
        }};
    if (errand.kind == Errand::Kind::Act)
        quest.finish = [&, this](const World& world) { return finishWithAction(world, errand); };
    return quest;
}

bool Courier::waitForReturn() {
    while (m_run.world().isAway() && !m_run.world().hasEnded())
        m_run.play({});
    return !m_run.world().hasEnded();
}

Found Courier::searchRound(Quest& quest, std::int64_t began, int zeal) {
    const bool isTimed = isRestless(m_run.world());
    const std::vector<Effort> efforts = isTimed ? std::vector<Effort>{{4, 4, 0.5, 1, true, 400},
                                                                      {6, 6, 0.05, 6, true, 1500},
                                                                      {1, 0.5, 0, 0.3, false, 300},
                                                                      {8, 8, 0, 20, true, 3000},
                                                                      {2, 2, 0.1, 2, true, 1000}}
                                                : std::vector<Effort>{{1, 0.5, 0.3, 0.2, false, 300},
                                                                      {4, 3, 0.1, 2, false, 2000},
                                                                      {1, 0.1, 0, 0.1, false, 2000}};
    const std::int64_t now = m_run.ticks();
    for (std::int64_t back = 36 << zeal; Effort effort : efforts) {
        effort.mostNodes <<= zeal;
        effort.boredom *= zeal == 0 ? 1 : m_random.between(0.4, 2.5);
        const Found found = searchOn(m_run, std::max(began, now - back), quest, effort, m_random, m_budget);
        if (found == Found::Progress || found == Found::Done || m_budget.isSpent())
            return found;
        back += back / 2;
    }
    return Found::Nothing;
}

Courier::Trip Courier::run(const Errand& errand, int zeal) {
    const World& world = m_run.world();
    const Vec2 start = world.player;
    Trip trip{false, start, start};
    if (errand.kind == Errand::Kind::GiveUp) {
        m_run.play(Key::GiveUp);
        trip.isDone = waitForReturn();
        return trip;
    }
    m_setting = m_ground.logic().settingOf(world);
    m_inside = world.field()->inside;
    m_course.lay(errand.ends, start, waysFor(errand));
    m_run.mark();
    const std::int64_t began = m_run.ticks();
    const double step = walkingSpeed * world.scene->rules.scale;
    Quest quest = questFor(errand);
    for (double frontier = infinity; !m_budget.isSpent();) {
        const std::vector<Vec2> path = m_course.pathFrom(world.player, 1.2 * step);
        if (m_run.ticks() == began && !path.empty())
            trip = {false, path.front(), path.size() > 1 ? path[path.size() - 2] : start};
        std::optional<Vec2> beyond;
        for (const int actor : path.empty() ? std::vector<int>() : errand.actors)
            if (!beyond || distance(world.centreOf(actor), path.back()) < distance(*beyond, path.back()))
                beyond = world.centreOf(actor);
        Standing standing = path.empty() ? Standing::Going : follow(m_run, m_course, path, beyond, quest);
        while (errand.kind == Errand::Kind::Wait && standing == Standing::Going && !world.flags.timers.empty() &&
               isAt(world, errand) && !m_budget.isSpent())
            standing = quest.judge(world, m_run.play({}));
        trip.isDone = standing == Standing::Done && canSurvive(world);
        if (!trip.isDone) {
            m_run.rewind(std::max(began, m_run.ticks() - (standing == Standing::Going ? 0 : 1)));
            m_run.mark();
            frontier = std::min(frontier, quest.distanceLeft(world, world.player).value_or(infinity));
            quest.enough = frontier = std::min(frontier, 1e9) - 16 * step;
            const Found found = searchRound(quest, began, zeal);
            trip.isDone = found == Found::Done;
            if (found == Found::Progress) {
                frontier = std::min(frontier, quest.distanceLeft(world, world.player).value_or(infinity));
                continue;
            }
        }
        trip.isDone = trip.isDone && (!errand.expectsMiss || waitForReturn());
        break;
    }
    return trip;
}

} // namespace kekkai
