#include "check.h"

#include "mode_analysis.h"

#include <future>

namespace kekkai {

void Shading::add(std::span<const Vec2> patch, Tone tone, double order) {
    patches.push_back({static_cast<int>(corners.size()), static_cast<int>(patch.size()), tone, order});
    corners.insert(corners.end(), patch.begin(), patch.end());
}

Phrase Report::outlookPhrase() const {
    switch (outlook) {
    case Outlook::Proven:
        return Tr::later("This level can be cleared, and the player can never get stuck.");
    case Outlook::Open:
        return Tr::later("This level can be cleared.");
    case Outlook::RoomEnough:
        return Tr::later("The walls and the harm leave enough ground to reach the target.");
    case Outlook::NeedsMiss:
        return Tr::later("This level cannot be cleared without a miss.");
    case Outlook::Blocked:
        return Tr::later("This level cannot be cleared.");
    case Outlook::Sandbox:
        return Tr::later("This level has no goal, so it is a sandbox.");
    case Outlook::UpToMotion:
        return Tr::later(
            "Whether this level can be cleared depends on what moves in it. The solver can look for a way.");
    case Outlook::UpToTiming:
        return Tr::later("This level can be cleared if its timers give enough time. The solver can look for a way.");
    case Outlook::UpToFlags:
        return Tr::later("Whether this level can be cleared depends on its flags. The solver can look for a way.");
    case Outlook::TrapsUnknown:
        return Tr::later(
            "Nothing fixed keeps this level from being cleared, but it has too many states to find every trap.");
    case Outlook::Unknown:
        break;
    }
    return Tr::later("The check could not tell whether this level can be cleared.");
}

void Report::giveNames(std::span<const Actor> actors) {
    for (Problem& problem : problems)
        kekkai::giveNames(problem.remarks, actors);
}

Report check(const ScenePtr& shared, Progress& progress, const Start& start) {
    const Scene& scene = *shared;
    Report report;
    const ModeAnalysis mode = analysisOf(scene.rules.mode);
    checkPlayer(scene, report.problems);
    if (scene.player && mode.checkStart)
        mode.checkStart(scene, report.problems);
    checkLeftovers(scene, report.problems);
    checkFlags(scene, report.problems);
    progress.percent = 10;
    constexpr size_t manyActors = 5000;
    auto gaps = std::async(scene.parts.size() > manyActors ? std::launch::async : std::launch::deferred, [&] {
        Problems found;
        checkGaps(scene, found, progress);
        return found;
    });
    const auto plain = std::ssize(report.problems);
    if (scene.player)
        mode.checkReach(shared, start, report, progress);
    progress.percent = 80;
    Problems found = gaps.get();
    report.problems.insert(report.problems.begin() + plain, std::move_iterator(found.begin()),
                           std::move_iterator(found.end()));
    std::ranges::stable_sort(report.problems,
                             [](const Problem& a, const Problem& b) { return a.severity < b.severity; });
    progress.percent = 100;
    return report;
}

} // namespace kekkai
