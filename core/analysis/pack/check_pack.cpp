#include "check_pack.h"

#include "pack_exits.h"
#include "solver.h"

namespace kekkai {

namespace {

using Outlook = Report::Outlook;

LevelVerdict verdictOf(const PackReport& report, int level, bool isProven) {
    LevelVerdict verdict = isProven ? LevelVerdict::Proven : LevelVerdict::Unproven;
    for (const PackReport::Finding& finding : report.findings)
        if (finding.about == Destination{Destination::Kind::Level, level})
            verdict = std::max(verdict, finding.problem.severity == Severity::Error ? LevelVerdict::Error
                                                                                    : LevelVerdict::Warning);
    return report.outlooks[level] == Outlook::Sandbox ? std::max(verdict, LevelVerdict::NoGoal) : verdict;
}

} // namespace

QString PackReport::Finding::textIn(const Pack& pack) const {
    const QString title = about ? PackExits(pack).titleOf(*about) : QString();
    return title.isEmpty() || problem.names.contains(title) ? problem.message()
                                                            : Tr::tr("%1: %2").arg(title, problem.message());
}

PackChecker::Known PackChecker::checkLevel(const std::shared_ptr<const Level>& level, const PlaceInPack& place,
                                           Progress& progress) const {
    const ScenePtr scene = sceneOf(*level);
    Report report = checkInPack(scene, place, progress);
    checkFiles(*scene, fileUsesOf(level->header, level->actors, true), level->files, m_faultIn, report.problems);
    if (report.outlook == Outlook::Sandbox)
        report.problems.push_back({Code::NoGoal,
                                   Severity::Warning,
                                   Tr::later("It has no goal, so the game cannot go on from it."),
                                   scene->start(),
                                   {}});
    const bool isShut =
        report.hasErrors() || report.outlook == Outlook::Sandbox || report.outlook == Outlook::NeedsMiss;
    bool isProven = !isShut && (m_solverSeconds > 0 || report.outlook <= Outlook::Open);
    constexpr size_t mostSolved = 8;
    for (size_t i = 0; i < std::min(mostSolved, place.arrivals.size()) && isProven && m_solverSeconds > 0; ++i) {
        Start start = place.start;
        start.flags = place.arrivals[i];
        const Solution solution = solve(scene, start, m_solverSeconds, progress);
        isProven = solution.verdict == Solution::Verdict::Solved;
        if (!isProven)
            report.problems.push_back(
                {.code = Code::NotSolved,
                 .phrase = Tr::later("The solver found no way to clear it."),
                 .at = solution.stuckAt.value_or(scene->start()),
                 .remarks = solution.remarks,
                 .onlyWith = place.arrivals.size() > 1 ? std::optional(start.flags) : std::nullopt});
    }
    report.giveNames(level->actors);
    return {level, place, std::move(report.problems), report.outlook, isProven};
}

PackReport PackChecker::check(const std::shared_ptr<const Pack>& pack, Progress& progress) {
    const Routes routes = m_routes.routesIn(pack, progress);
    std::erase_if(m_known, [](const Known& known) { return known.level.expired(); });
    PackReport report;
    std::vector<bool> proofs;
    for (const auto& art : {std::make_shared<const Level>(pack->cover()), pack->hero}) {
        Problems problems;
        if (art)
            checkFiles(*sceneOf(*art), fileUsesOf(art->header, art->actors, true), art->files, m_faultIn, problems);
        for (Problem& problem : problems)
            report.findings.emplace_back(PackReport::Finding{std::move(problem), {}}).problem.actors.clear();
    }
    for (int index = 0; index < std::ssize(pack->levels) && !progress.cancelled; ++index) {
        progress.level = index;
        const std::shared_ptr<const Level>& level = pack->levels[index].level;
        const PlaceInPack place = PlaceInPack::of(pack, routes, index);
        Known known{level,
                    place,
                    {{Code::MissingLevel,
                      Severity::Error,
                      Tr::later("The pack's level %1 has no file."),
                      {},
                      {},
                      {},
                      {index + 1.0}}}};
        const auto old = std::ranges::find_if(
            m_known, [&](const Known& other) { return other.level.lock() == level && other.place == place; });
        if (level)
            known = old == m_known.end() ? checkLevel(level, place, progress) : *old;
        if (level && old == m_known.end() && !progress.cancelled)
            m_known.push_back(known);
        for (Problem& problem : known.problems)
            report.findings.push_back({std::move(problem), Destination{Destination::Kind::Level, index}});
        report.outlooks.push_back(known.outlook);
        proofs.push_back(known.isProven);
    }
    checkExits(*pack, routes, report.findings);
    checkLastingFlags(*pack, report.findings);
    checkLanguages(*pack, report.findings);
    std::erase_if(report.findings, [&](const PackReport::Finding& finding) {
        const Level* level =
            finding.about && finding.about->isLevel() ? pack->levels[finding.about->index].level.get() : nullptr;
        return (level && finding.problem.isIntended(*level)) ||
               (finding.problem.severity == Severity::Warning &&
                pack->intended.contains(QLatin1String(keyOf(finding.problem.code)), Qt::CaseInsensitive));
    });
    std::ranges::stable_sort(report.findings,
                             [](const auto& a, const auto& b) { return a.problem.severity < b.problem.severity; });
    for (int index = 0; index < std::ssize(proofs); ++index)
        report.verdicts.push_back(verdictOf(report, index, proofs[index]));
    return report;
}

} // namespace kekkai
