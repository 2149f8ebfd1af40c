#include "check.h"
#include "overlap.h"
#include "transform.h"

#include <set>

namespace kekkai {

namespace {

constexpr double widestGap = 4;

/// In a clump of walls every end is near all the others. The search stops once it has looked at this many.
constexpr std::int64_t mostCandidates = 20'000'000;

struct LooseEnd {
    int owner = 0;
    bool last = false;
    Segment edge; ///< It ends at `edge.b`.
};

struct NearMiss {
    Vec2 at;
    Owner owner;
};

/// The point that the end should have been on: another wall's end if one is near, or else the nearest on a wall.
std::optional<NearMiss> nearMissOf(const Scene& scene, const LooseEnd& end, const std::vector<int>& candidates) {
    const Vec2 tip = end.edge.b;
    const Parts& own = scene.parts[end.owner];
    std::optional<NearMiss> best;
    double bestCost = infinity;
    const auto offer = [&](Vec2 at, Owner owner, double penalty) {
        const double gap = distance(at, tip);
        if (gap <= widestGap && gap < length(end.edge.delta()) - jointTolerance && gap + penalty < bestCost) {
            best = {at, owner};
            bestCost = gap + penalty;
        }
    };
    if (own.edges().size() > 2)
        offer(end.last ? own.edges().front().a : own.edges().back().b, Owner::ofActor(end.owner), 0);
    if (best && distance(best->at, tip) < jointTolerance)
        return std::nullopt;
    for (const int i : candidates) {
        const Obstacle& other = scene.solids.fixed()[i];
        if (other.owner.actor() == end.owner)
            continue;
        if (other.separationOf(Hull::disc(jointTolerance), tip).gap < 0)
            return std::nullopt;
        if (!other.isLine() || overlaps(end.edge, other.line))
            continue;
        offer(other.line.a, other.owner, 0);
        offer(other.line.b, other.owner, 0);
        offer(other.line.nearest(tip), other.owner, widestGap);
    }
    return best;
}

Problem::Cure closing(const LooseEnd& end, Vec2 to) {
    return {Tr::later("Close the gap"), [=](const Level& level) {
                Actor actor = level.actors[end.owner];
                if (!hasNodes(actor))
                    return Change{};
                std::vector<Vec2> nodes = nodesOf(actor);
                (end.last ? nodes.back() : nodes.front()) = to;
                setNodes(actor, nodes);
                Change change;
                change.replace(end.owner, actor);
                return change;
            }};
}

} // namespace

void checkGaps(const Scene& scene, Problems& problems, const Progress& progress) {
    std::set<std::array<double, 4>> reported;
    std::vector<int> candidates;
    std::int64_t lookedAt = 0;
    // From the front, so that it is the wall drawn later that a cure moves.
    for (int place = static_cast<int>(scene.parts.size()) - 1;
         place >= 0 && lookedAt < mostCandidates && !progress.cancelled; --place) {
        const Parts& parts = scene.parts[place];
        if (!parts.traits.hasEnds || parts.edges().empty() || !parts.traits.solid || parts.motion.moves())
            continue;
        const Segment first = parts.edges().front();
        for (const LooseEnd& end :
             {LooseEnd{place, false, {first.b, first.a}}, LooseEnd{place, true, parts.edges().back()}}) {
            const Vec2 tip = end.edge.b;
            scene.solids.fixedIndex().query(Box::around(tip, widestGap), candidates);
            lookedAt += std::ssize(candidates);
            const auto miss = nearMissOf(scene, end, candidates);
            if (!miss || reported.contains({miss->at.x, miss->at.y, tip.x, tip.y}))
                continue;
            reported.insert({tip.x, tip.y, miss->at.x, miss->at.y});
            std::vector<int> actors{place};
            if (const auto other = miss->owner.actor(); other && other != place)
                actors.push_back(*other);
            problems.push_back({Code::Gap,
                                Severity::Warning,
                                Tr::later("These walls miss each other by %1 px."),
                                (tip + miss->at) / 2,
                                actors,
                                closing(end, miss->at),
                                {distance(tip, miss->at)}});
        }
    }
}

} // namespace kekkai
