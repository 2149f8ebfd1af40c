#include "routes.h"

#include "flag_uses.h"
#include "pack_exits.h"

namespace kekkai {

namespace {

FlagSet both(const FlagSet& a, const FlagSet& b) {
    FlagSet flags;
    std::set_intersection(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(flags));
    return flags;
}

FlagSet afterClearing(const FlagSet& before, const FlagSet& watched, const WayOut& clearing) {
    FlagSet flags = clearing.flags;
    std::set_difference(before.begin(), before.end(), watched.begin(), watched.end(), std::back_inserter(flags));
    std::ranges::sort(flags);
    return flags;
}

/// A level begun with some flags.
struct Visit {
    int level = 0;
    FlagSet flags;
    std::vector<int> sources = {};
    bool leadsOut = false;
};

std::set<int> deadEndsAmong(std::vector<Visit>& visits) {
    std::vector<int> pending;
    for (int visit = 0; visit < std::ssize(visits); ++visit)
        if (visits[visit].leadsOut)
            pending.push_back(visit);
    for (size_t next = 0; next < pending.size(); ++next)
        for (const int source : visits[pending[next]].sources)
            if (!std::exchange(visits[source].leadsOut, true))
                pending.push_back(source);
    std::set<int> levels;
    for (const Visit& visit : visits)
        if (!visit.leadsOut && std::ranges::any_of(visit.sources, [&](int source) { return visits[source].leadsOut; }))
            levels.insert(visit.level);
    return levels;
}

} // namespace

RouteFinder::Known& RouteFinder::knownOf(const std::shared_ptr<const Level>& level) {
    const auto entry = m_known.try_emplace(level.get(), Known{level, {}, {}});
    Known& known = entry.first->second;
    const FlagUses uses = entry.second && level ? flagUsesIn(level->parts()) : FlagUses();
    for (auto use = uses.begin(); use != uses.end(); ++use) {
        known.flags.push_back(use.key().toStdString());
        if (!use->readers.empty())
            known.read.push_back(known.flags.back());
    }
    if (entry.second)
        std::ranges::sort(known.flags);
    return known;
}

Routes RouteFinder::routesIn(const std::shared_ptr<const Pack>& pack, const Progress& progress) {
    const std::lock_guard lock(m_mutex);
    std::erase_if(m_known, [](const auto& entry) { return entry.second.level.expired(); });
    const Stages stages = stagesOf(pack);
    // A flag that no level reads leads nowhere.
    std::set<std::string> read;
    for (const Pack::Entry& entry : pack->levels)
        for (const std::string& flag : knownOf(entry.level).read)
            if (std::ranges::contains(stages.lasting, flag))
                read.insert(flag);
    const FlagSet followed(read.begin(), read.end());
    Routes routes{std::vector<std::vector<FlagSet>>(pack->levels.size()), {}, {}};
    std::vector<Visit> visits(std::min(1, stages.count()));
    std::map<std::pair<int, FlagSet>, int> numbers{{{0, {}}, 0}};
    std::vector<std::set<FlagSet>> arrivals(pack->levels.size());
    constexpr int mostVisits = 100'000;
    constexpr size_t mostArrivals = 64;
    for (int next = 0; next < std::ssize(visits) && routes.isWhole; ++next) {
        const Visit visit = visits[next];
        const std::shared_ptr<const Level>& level = pack->levels[visit.level].level;
        Known& known = knownOf(level);
        const FlagSet watched = both(followed, known.flags);
        const std::pair key{both(visit.flags, watched), watched};
        arrivals[visit.level].insert(key.first);
        if (level && !known.clearings.contains(key))
            known.clearings[key] = clearingsOf(sceneOf(*level), {.flags = key.first}, watched, progress);
        std::set<WayOut> clearings = level ? known.clearings[key] : std::set<WayOut>();
        routes.isWhole = !progress.cancelled && next < mostVisits && arrivals[visit.level].size() <= mostArrivals;
        if (progress.cancelled)
            known.clearings.erase(key);
        // A level that cannot be cleared is reported itself, and all that follows it need not be.
        if (clearings.empty())
            clearings.insert({std::nullopt, key.first});
        for (const WayOut& clearing : clearings) {
            const Destination to = stages.levels[visit.level].destinationOf(clearing.goal);
            visits[next].leadsOut = visits[next].leadsOut || !to.isLevel() || to.wraps;
            if (!to.isLevel()) {
                routes.endings.insert(to.index);
                continue;
            }
            const auto number =
                numbers.try_emplace({to.index, afterClearing(visit.flags, watched, clearing)}, visits.size());
            if (number.second)
                visits.push_back({to.index, number.first->first.second});
            visits[number.first->second].sources.push_back(next);
        }
    }
    for (size_t level = 0; level < arrivals.size(); ++level) {
        std::vector<FlagSet>& own = routes.arrivals[level] = {arrivals[level].begin(), arrivals[level].end()};
        std::ranges::stable_sort(own, [](const FlagSet& a, const FlagSet& b) { return a.size() < b.size(); });
    }
    routes.deadEnds = routes.isWhole ? deadEndsAmong(visits) : std::set<int>();
    return routes;
}

} // namespace kekkai
