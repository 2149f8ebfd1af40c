#include "check_in_pack.h"

#include "pack_exits.h"

namespace kekkai {

namespace {

using Outlook = Report::Outlook;

bool isLasting(const PlaceInPack& place, const std::string& flag) {
    return std::ranges::binary_search(place.lasting, flag);
}

bool isLeftToPack(const Scene& scene, const PlaceInPack& place, const Problem& problem) {
    if (problem.code == Code::FlagNeverRead || problem.code == Code::FlagNeverSet)
        return isLasting(place, problem.names.front().toStdString());
    if (problem.code != Code::Skippable)
        return false;
    const Wiring& wiring = scene.parts[problem.actors.front()].wires();
    const auto lasts = [&](const auto& term) { return isLasting(place, term.flag); };
    return std::ranges::any_of(wiring.sets, lasts) || std::ranges::any_of(wiring.toggles, lasts);
}

/// The higher, the more it needs saying.
int weightOf(Outlook outlook) {
    return outlook == Outlook::Blocked ? 100 : (outlook == Outlook::NeedsMiss ? 99 : static_cast<int>(outlook));
}

} // namespace

PlaceInPack PlaceInPack::of(const std::shared_ptr<const Pack>& pack, const Routes& routes, int level) {
    const Stages stages = stagesOf(pack);
    PlaceInPack place{{}, stages.lasting, routes.arrivals[level], routes.isWhole};
    std::ranges::sort(place.lasting);
    // One that nothing leads to is given the benefit of every flag.
    if (place.arrivals.empty() || !routes.isWhole)
        place.arrivals.push_back(place.lasting);
    place.start = stages.startOf(level, place.arrivals.front());
    return place;
}

Start startInPack(const std::shared_ptr<const Pack>& pack, int level, int round) {
    const FlagSet flags = pack->lasting.empty()
                              ? FlagSet()
                              : PlaceInPack::of(pack, RouteFinder().routesIn(pack, Progress()), level).start.flags;
    return stagesOf(pack).startOf(level, flags, round);
}

Report checkInPack(const ScenePtr& scene, const PlaceInPack& place, Progress& progress) {
    struct Finding {
        Problem problem;
        size_t times = 0;
        bool stopsClearing = false;
    };
    std::vector<Finding> findings;
    std::map<std::tuple<Code, std::vector<int>, double, double, QStringList>, size_t> places;
    Report merged{.outlook = Outlook::Proven};
    for (const FlagSet& flags : place.arrivals) {
        Start start = place.start;
        start.flags = flags;
        Report report = check(scene, progress, start);
        const bool isShut = report.outlook == Outlook::Blocked || report.outlook == Outlook::NeedsMiss;
        std::set<size_t> found;
        for (Problem& problem : report.problems) {
            const Vec2 at = problem.code == Code::Trap || problem.code == Code::Softlock ? Vec2{} : problem.at;
            const auto known =
                places.try_emplace({problem.code, problem.actors, problem.actors.empty() ? problem.at.x : at.x,
                                    problem.actors.empty() ? problem.at.y : at.y, problem.names},
                                   findings.size());
            problem.onlyWith = flags;
            if (known.second)
                findings.push_back({problem});
            Finding& finding = findings[known.first->second];
            if (isShut && !std::exchange(finding.stopsClearing, true))
                finding.problem = problem;
            finding.times += found.insert(known.first->second).second ? 1 : 0;
        }
        merged.outlook = weightOf(report.outlook) > weightOf(merged.outlook) ? report.outlook : merged.outlook;
        merged.reach = std::move(report.reach);
    }
    for (Finding& finding : findings) {
        const Code code = finding.problem.code;
        if (finding.times == place.arrivals.size())
            finding.problem.onlyWith.reset();
        else if (code == Code::Skippable ||
                 ((code == Code::Unreachable || code == Code::SealedRoom) && !finding.stopsClearing))
            continue;
        if (!isLeftToPack(*scene, place, finding.problem))
            merged.problems.push_back(std::move(finding.problem));
    }
    std::ranges::stable_sort(merged.problems,
                             [](const Problem& a, const Problem& b) { return a.severity < b.severity; });
    if (!place.isWhole && merged.outlook <= Outlook::Open)
        merged.outlook = Outlook::TrapsUnknown;
    return merged;
}

} // namespace kekkai
