#include "check.h"

#include "mode_analysis.h"

namespace kekkai {

void Shading::add(std::span<const Vec2> patch, bool trap) {
    patches.push_back({static_cast<int>(corners.size()), static_cast<int>(patch.size()), trap});
    corners.insert(corners.end(), patch.begin(), patch.end());
}

Phrase Report::outlookPhrase() const {
    switch (outlook) {
    case Outlook::Open:
        return Tr::later("No fixed wall keeps this level from being cleared.");
    case Outlook::Blocked:
        return Tr::later("This level cannot be cleared without a miss.");
    case Outlook::Sandbox:
        return Tr::later("This level has no goal, so it is a sandbox.");
    case Outlook::UpToMovingWalls:
        return Tr::later(
            "Whether this level can be cleared depends on what moves in it. The solver can look for a way.");
    case Outlook::UpToFlags:
        return Tr::later(
            "Whether this level can be cleared depends on its flags and portals. The solver can look for a way.");
    case Outlook::Unknown:
        break;
    }
    return Tr::later("The check could not tell whether this level can be cleared.");
}

Report check(const Scene& scene, Progress& progress) {
    Report report;
    const ModeAnalysis mode = analysisOf(scene.rules.mode);
    checkPlayer(scene, report.problems);
    if (scene.player && mode.checkStart)
        mode.checkStart(scene, report.problems);
    checkLeftovers(scene, report.problems);
    checkFlags(scene, report.problems);
    progress.percent = 10;
    checkGaps(scene, report.problems, progress);
    progress.percent = 30;
    if (scene.player)
        mode.checkReach(scene, report, progress);
    std::stable_sort(report.problems.begin(), report.problems.end(),
                     [](const Problem& a, const Problem& b) { return a.severity < b.severity; });
    progress.percent = 100;
    return report;
}

} // namespace kekkai
