#include "check.h"
#include "enclose_reach.h"

namespace kekkai {

void checkEnclose(const ScenePtr& scene, const Start& /*start*/, Report& report, const Progress& /*progress*/) {
    const EncloseReach reckless(*scene, EncloseReach::Harm::Ignored);
    const EncloseReach careful(*scene, EncloseReach::Harm::Avoided);
    const EncloseReach& shown = careful.startsInHarm() ? reckless : careful;
    const Vec2 start = Lattice::positionOf(reckless.start());
    Shading shading;
    const Lattice& lattice = shown.lattice();
    for (int row = 0; row < lattice.rows(); ++row)
        lattice.forEachClaimedRun(row, 0, lattice.columns(),
                                  [&](const Box& run) { shading.add(run.corners(), Shading::Tone::Open); });
    for (const Site point : shown.deadEnds()) {
        const Vec2 at = Lattice::positionOf(point);
        shading.add(Box::around(at, Lattice::pitch / 2.0).corners(), Shading::Tone::Trap);
        if (point != shown.start())
            report.problems.push_back({Code::Trap,
                                       Severity::Warning,
                                       Tr::later("The ship can get in here, and then has no way open."),
                                       at,
                                       {}});
    }
    report.reach = [shading](std::span<const std::string> /*flagsOn*/) { return shading; };

    const double target = scene->rules.targetPercent;
    if (std::ranges::contains(reckless.deadEnds(), reckless.start()))
        report.problems.push_back({Code::StartInWall,
                                   Severity::Error,
                                   Tr::later("The ship starts with no way open."),
                                   start,
                                   {*scene->player}});
    if (careful.startsInHarm())
        report.problems.push_back({Code::StartInWall,
                                   Severity::Warning,
                                   Tr::later("The ship starts so near to harm that it is a miss at once."),
                                   start,
                                   {*scene->player}});
    report.outlook = scene->circuit.playConditions == 0 ? Report::Outlook::RoomEnough : Report::Outlook::UpToFlags;
    if (reckless.lattice().percent() < target) {
        report.outlook = Report::Outlook::Blocked;
        report.problems.push_back({Code::Unreachable,
                                   Severity::Error,
                                   Tr::later("The walls leave at most %1% to claim, and the target is %2%."),
                                   start,
                                   {},
                                   {},
                                   {1.0 * reckless.lattice().percent(), target}});
    } else if (careful.lattice().percent() < target) {
        report.outlook = Report::Outlook::NeedsMiss;
        if (!careful.startsInHarm())
            report.problems.push_back(
                {Code::Unreachable,
                 Severity::Warning,
                 Tr::later("Harm leaves at most %1% to claim without a miss, and the target is %2%."),
                 start,
                 {},
                 {},
                 {1.0 * careful.lattice().percent(), target}});
    }
}

} // namespace kekkai
